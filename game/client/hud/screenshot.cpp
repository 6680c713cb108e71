#include "client/hud/screenshot.hpp"

#include "base/core/game_folder.hpp"
#include "client/hud/abilities.hpp"
#include "client/hud/phrases.hpp"

namespace ib::client {

Screenshot::Screenshot(const match::Match& match, view::Looks looks, std::string number, int width,
                       int height, Diagnostics& diagnostics)
    : canvas_(width, height), atlas_(atlas_for(data_folder(), *match.setup().rules)), fonts_(ui::type_family),
      words_(data_folder() / "text", diagnostics), looks_(std::move(looks)),
      picture_(looks_, match.scene(), {}), idle_actions_(idle_actions_of(match, 0)) {
    platform::Painter painter(canvas_, atlas_);
    picture_.restart(match.setup().level->hints);
    picture_.fit(ui::Pen(painter, fonts_));
    picture_.captions.number = std::move(number);
    picture_.captions.medals = match.setup().level->medals;
    picture_.captions.remark = loadout_text(match::loadout_played(match.setup()), words_);
    picture_.captions.modifiers = match.setup().loadout.modifiers;
    picture_.advance(match.frame());
}

void Screenshot::advance(Frame frame, const Command& command) {
    aim_ = command.aim_point();
    picture_.advance(std::move(frame), aim_);
}

const platform::Image& Screenshot::draw() {
    atlas_.tidy();
    platform::Painter painter(canvas_, atlas_);
    ui::Pen pen(painter, fonts_);
    picture_.draw_field(pen, 1);
    const Prompts prompts{words_, controls_};
    const Hint* hint = picture_.hints().current();
    picture_.captions.hides_hint = hint != nullptr && !can_follow(hint->text, prompts, idle_actions_);
    picture_.draw_hud(pen, prompts);
    if (aim_) {
        painter.set_transform({});
        picture_.view().draw_crosshair(painter, picture_.view().camera().to_screen(*aim_));
    }
    painter.flush();
    return canvas_.image();
}

} // namespace ib::client
