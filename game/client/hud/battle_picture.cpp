#include "client/hud/battle_picture.hpp"

#include "content/kinds/read_rules.hpp"

namespace ib::client {

platform::Atlas atlas_for(const std::filesystem::path& data_folder, const Rules& rules) {
    platform::Atlas atlas(data_folder / "sprites");
    for (SourceFile& sprite : mod_sprites(rules)) {
        atlas.substitute(std::move(sprite.name), std::move(sprite.bytes));
    }
    return atlas;
}

BattlePicture::BattlePicture(const view::Looks& looks, const Scene& scene, const view::Options& options)
    : captions{.name = scene.name}, view_(looks, scene, options) {}

void BattlePicture::restart(std::vector<Hint> hints) {
    view_.restart();
    hud_ = Hud(std::move(hints));
    frame_ = {};
}

void BattlePicture::advance(Frame frame, std::optional<Vec2> aim) {
    const bool goes_on = !frame_.tanks.empty() && frame_.cockpits.size() == frame.cockpits.size();
    players_before_.clear();
    for (const TankState& player : (goes_on ? frame_ : frame).players()) {
        players_before_.push_back(player.position);
    }
    frame_ = std::move(frame);
    view_.advance(frame_, aim);
    hud_.advance(frame_, view_.options().bots);
}

void BattlePicture::fit(const ui::Pen& pen) {
    view_.camera().set_viewport(pen.painter().size(), hud_.insets_with_hints(pen));
}

void BattlePicture::draw_field(ui::Pen& pen, float blend) {
    fit(pen);
    view_.draw(pen.painter(), blend);
    pen.resume();
}

void BattlePicture::draw_hud(ui::Pen& pen, const Prompts& prompts) {
    hud_.draw(pen, prompts, captions, frame_, view_);
}

} // namespace ib::client
