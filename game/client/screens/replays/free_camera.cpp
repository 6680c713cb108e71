#include "client/screens/replays/free_camera.hpp"

#include <utility>

namespace ib::client {
namespace {

constexpr float free_camera_speed = 18; // tiles a second

} // namespace

void FreeCamera::steer(view::BattleView& view, const platform::Input& input, const Controls& controls,
                       Seconds elapsed) {
    if (const int notches = controls.zoom_notches(input); notches != 0) {
        view.camera().zoom_at_once_by(static_cast<float>(notches));
    }
    const auto axis = [&](Action less, Action more) {
        return (controls.held(input, more) ? 1.0F : 0.0F) - (controls.held(input, less) ? 1.0F : 0.0F);
    };
    const Vec2 way{axis(Action::aim_left, Action::aim_right), axis(Action::aim_up, Action::aim_down)};
    if (std::exchange(steering_, way != Vec2{})) {
        pan_by(view, way * (free_camera_speed * elapsed));
    }
}

void FreeCamera::drag(view::BattleView& view, const ui::Gui& gui, std::span<const ui::Rect> panels) {
    const ui::MenuInput& input = gui.input();
    if (dragged_from_ && input.dragging && input.pointer != *dragged_from_) {
        pan_by(view, (*dragged_from_ - input.pointer) / view.camera().pixels_per_tile());
    }
    const bool on_panel =
        std::ranges::any_of(panels, [&](ui::Rect panel) { return panel.contains(gui.pointer()); });
    const bool holds_field = (input.click && !on_panel) || (dragged_from_ && input.dragging);
    dragged_from_ = holds_field ? std::optional(input.pointer) : std::nullopt;
}

void FreeCamera::pan_by(view::BattleView& view, Vec2 tiles) {
    view::Camera& camera = view.camera();
    subject_ = camera.to_world(camera.clear_area().centre()) + tiles;
    view.look_at(subject_);
    camera.jump_to(*subject_);
}

} // namespace ib::client
