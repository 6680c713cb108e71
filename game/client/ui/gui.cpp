#include "client/ui/gui.hpp"

#include <limits>

namespace ib::ui {
namespace {

constexpr Seconds glow_time = 0.11F;

/// How far it is from one widget to another that lies along `way`. Straying sideways counts for more, and
/// a widget that lies behind is reached only by wrapping round.
float focus_distance(Rect from, Rect to, Vec2 way) {
    constexpr float wrap = 100'000;
    const Vec2 offset = to.centre() - from.centre();
    const Vec2 reach = (from.size() + to.size()) / 2;
    const float ahead = dot(offset, way);
    const float aside = std::abs(cross(offset, way));
    const float gap_aside = std::max(0.0F, aside - std::abs(cross(reach, way)) + 1);
    const bool level = std::abs(ahead) < std::abs(dot(reach, way)) - 1;
    if (level || (gap_aside > 0 && (ahead < 0 || way.x != 0) && gap_aside > std::abs(ahead))) {
        return std::numeric_limits<float>::infinity();
    }
    const float gap_ahead = ahead - std::abs(dot(reach, way));
    return (ahead < 0 ? wrap : 0) + gap_ahead + gap_aside * 3 + aside / 100;
}

} // namespace

Gui::Gui(Pen& pen, GuiMemory& memory, MenuInput input, Seconds elapsed)
    : pen_(pen), memory_(memory), input_(std::move(input)), elapsed_(elapsed) {
    if (!input_.dragging) {
        memory_.dragged = -1;
    }
}

Touch Gui::touch(Rect box, bool takes_nudges) {
    const int widget = static_cast<int>(widgets_.size());
    widgets_.push_back(box);
    const bool hovered = box.contains(pointer());
    if (hovered && (input_.click || (input_.pointer_moved && memory_.dragged < 0))) {
        move_focus(widget);
    }

    Touch touch{.focused = memory_.focus == widget, .clicked = hovered && input_.click};
    touch.activated = touch.clicked || (touch.focused && std::exchange(input_.confirm, false));
    if (touch.clicked) {
        memory_.dragged = widget;
    }
    touch.dragged = memory_.dragged == widget;
    if (touch.focused && takes_nudges) {
        touch.nudge = std::exchange(input_.step.x, 0);
    }

    memory_.glows.resize(std::max(memory_.glows.size(), widgets_.size()));
    float& glow = memory_.glows[widget];
    glow = std::clamp(glow + (touch.focused ? elapsed_ : -elapsed_) / glow_time, 0.0F, 1.0F);
    touch.glow = glow;
    moving_ = moving_ || touch.activated || touch.nudge != 0 || glow != (touch.focused ? 1.0F : 0.0F);
    return touch;
}

void Gui::take_keys() {
    input_.step = {};
    input_.page = 0;
    input_.confirm = input_.back = false;
}

void Gui::focus_next_at_first() {
    if (memory_.widgets.empty()) {
        focus_next();
    }
}

float Gui::entrance(Seconds delay, Seconds duration) {
    moving_ = moving_ || memory_.age < delay + duration;
    return eased(memory_.age - delay, duration);
}

void Gui::move_focus(int widget) {
    if (widget != memory_.focus) {
        memory_.focus = widget;
        cue_ = "move";
        moving_ = true;
    }
}

void Gui::finish() {
    memory_.age += elapsed_;
    memory_.widgets = widgets_;
    if (widgets_.empty()) {
        return;
    }
    memory_.focus = std::min(memory_.focus, static_cast<int>(widgets_.size()) - 1);
    if (input_.step == Tile{}) {
        return;
    }
    const auto cost = [&](Rect other) {
        return focus_distance(widgets_[memory_.focus], other, corner_of(input_.step));
    };
    const auto nearest = std::ranges::min_element(widgets_, {}, cost);
    if (std::isfinite(cost(*nearest))) {
        move_focus(static_cast<int>(nearest - widgets_.begin()));
    }
}

} // namespace ib::ui
