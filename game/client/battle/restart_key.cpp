#include "client/battle/restart_key.hpp"

#include "client/ui/layout.hpp"

namespace ib::client {
namespace {

constexpr Seconds restart_hold = 0.35F;
constexpr Seconds restart_lesson = 0.9F;

} // namespace

bool RestartKey::held_out(const User& user, const platform::Input& input, Seconds elapsed) {
    const bool pressed = user.pressed(input, Action::restart);
    shown_ = pressed ? restart_lesson : shown_ - elapsed;
    if (!user.controls().held(input, Action::restart)) {
        held_.reset();
    } else if (pressed) {
        held_ = 0;
    } else if (held_) {
        *held_ += elapsed;
    }
    return held_ >= restart_hold;
}

void RestartKey::draw(ui::Pen& pen, const Prompts& prompts) const {
    if (shown_ <= 0) {
        return;
    }
    const std::vector<ui::Span> spans = prompts.phrase("hud.hold_to_restart");
    const Vec2 size = pen.measure(spans, 500, ui::type::label);
    const ui::Rect box = ui::Rect::around({pen.screen().centre().x, 150}, {size.x + 76, 48});
    pen.painter().set_opacity(ui::eased(shown_, 0.25F));
    pen.panel(box, 0.94F);
    ui::Rect inside = ui::padded(box, ui::space::medium, (box.height - size.y) / 2);
    const Vec2 ring = ui::cut_left(inside, 28, 12).centre();
    pen.painter().ring(ring, 12, 4, ui::colours::track);
    pen.painter().arc(ring, 12, -90, 360 * held_.value_or(0) / restart_hold, 4, ui::colours::accent);
    pen.paragraph(inside, spans, ui::type::label);
    pen.painter().set_opacity(1);
}

} // namespace ib::client
