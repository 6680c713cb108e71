#include "client/screens/title/mode_pictures.hpp"

#include "client/view/liveries.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr Vec2 scene_size{480, 120};
/// In pixels. The atlas has no room for more, so a larger scene is stretched.
constexpr float widest_scene = 1920;

void draw_scene(Pen& pen, Rect box, const Mode& mode, const view::Looks& looks, Colour tint) {
    platform::Painter& painter = pen.painter();
    const float zoom = std::max(box.width / scene_size.x, box.height / scene_size.y);
    const Rect whole = Rect::around(box.centre(), scene_size * zoom);
    const float pixels_per_tile = std::min(whole.width * pen.scale(), widest_scene) * 64 / scene_size.x;
    painter.set_clip(box);
    if (const platform::Sprite scene = painter.atlas().sprite("modes/" + mode.name, pixels_per_tile)) {
        painter.sprite(scene, whole, tint);
    }
    for (const Mode::Figure& figure : mode.figures) {
        const Rect place = Rect::around(whole.top_left() + figure.at * zoom, Vec2{1, 1} * figure.size * zoom);
        const Colour ink = faded(tint, figure.opacity);
        if (figure.sprite.starts_with("tanks/")) {
            // The scene's trails are painted in the standard palette.
            const view::Livery* livery = find_named(looks.liveries, figure.livery);
            draw_posed_tank(painter, place,
                            livery != nullptr
                                ? view::in_livery(figure.sprite, *livery, view::Palette::standard)
                                : figure.sprite,
                            {figure.heading, figure.aim, ink});
        } else {
            painter.icon(figure.sprite, place, figure.heading, ink);
        }
    }
    painter.set_clip(std::nullopt);
}

/// Null if it has no enemies at the start.
const TankKind* largest_enemy(const Level& level) {
    const auto found =
        std::ranges::max_element(level.enemies, {}, [](const auto& enemy) { return enemy.kind->radius; });
    return found != level.enemies.end() ? &*found->kind : nullptr;
}

} // namespace

void ModePictures::draw(Pen& pen, Rect box, const Mode& mode, Colour tint) {
    if (!mode.campaign) {
        draw_scene(pen, box, mode, context_.data->looks, tint);
        return;
    }
    const std::vector<CampaignWorld>& worlds = mode.campaign->campaign.worlds;
    const float lettering = box.width < 140 * static_cast<float>(worlds.size()) ? 10 : 12;
    for (int column = 0; const CampaignWorld& world : worlds) {
        Rect part = column_of(box, column++, static_cast<int>(worlds.size()), 3);
        draw_world(pen, part, mode, world, tint);
        pen.text(padded(cut_bottom(part, 24), space::tight), context_.data->words.level_text(world.name),
                 type::caption.sized(lettering).in(mix(tint, colours::text, 0.5F)).centred().elided());
    }
}

void ModePictures::draw_badge(Pen& pen, Rect box, const Mode& mode) {
    if (mode.campaign) {
        draw_world(pen, box, mode, mode.campaign->campaign.worlds.front(), platform::white);
    } else {
        draw_scene(pen, box, mode, context_.data->looks, platform::white);
    }
}

/// Its first level, under the boss that waits in its last.
void ModePictures::draw_world(Pen& pen, Rect box, const Mode& mode, const CampaignWorld& world, Colour tint) {
    platform::Painter& painter = pen.painter();
    Context reader = context_;
    reader.data = mode.campaign;
    painter.set_clip(box);
    if (const LoadedLevel* first = reader.campaign_level(world.first)) {
        const float width = std::max(box.width, 2 * box.height) * 1.3F;
        thumbnails_[&mode].draw(pen, Rect::around(box.centre(), {width, width * 0.6F}), world.first,
                                *reader.data, *first->level, tint);
    }
    Rect stage = box;
    painter.gradient(cut_bottom(stage, box.height / 2), faded(colours::night, 0),
                     faded(colours::night, 0.92F));
    const LoadedLevel* last = reader.campaign_level(world.first + world.count - 1);
    if (const TankKind* boss = last != nullptr ? largest_enemy(*last->level) : nullptr) {
        draw_posed_tank(
            painter, Rect::around(box.centre() - Vec2{0, box.height / 12}, Vec2{1, 1} * box.height * 0.86F),
            "tanks/" + boss->sprite, {145, 145, tint});
    }
    painter.set_clip(std::nullopt);
}

} // namespace ib::client
