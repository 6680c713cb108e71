#include "client/screens/editor/map_pane.hpp"

#include "client/screens/editor/actions.hpp"
#include "client/screens/editor/parts.hpp"

namespace ib::client::editing {
namespace {

constexpr float pan_rate = 1.1F; // window heights a second

void draw_banner(Pen& pen, Rect area, const std::string& text, Colour colour) {
    const std::array spans{Span{text}};
    const TextStyle style = TextStyle{.size = 15, .bold = true, .colour = colour}.centred().elided();
    const Vec2 size = pen.measure(spans, area.width - 64, style);
    const Rect inside = Rect::around({area.centre().x, area.y + size.y / 2}, size);
    pen.panel(padded(inside, -14, -6), 0.95F);
    pen.paragraph(inside, spans, style);
}

} // namespace

void MapPane::update(const platform::Input& input, Seconds elapsed, bool focused) {
    move_view(input, elapsed);
    const bool over = state_.viewpoint.window().contains(input.pointer());
    if (input.pointer_moved() || input.any_pressed({"mouse_left", "mouse_right"})) {
        follows_pointer_ = over || (button_ && button_->device == platform::Device::mouse);
    }
    if (follows_pointer_) {
        state_.cursor = tile_at(state_.viewpoint.transform().from_pixels(input.pointer()));
    }
    state_.editor.point(state_.cursor);
    mind_presses(input, focused);
}

void MapPane::move_view(const platform::Input& input, Seconds elapsed) {
    Viewpoint& viewpoint = state_.viewpoint;
    const bool over = viewpoint.window().contains(input.pointer());
    if (over && input.any_pressed({"wheel_up", "wheel_down"})) {
        viewpoint.zoom(input.pressed("wheel_up") ? 1 : -1, input.pointer());
    }
    if (hand_) {
        viewpoint.pan(*hand_ - input.pointer());
    }
    const bool left_pans = state_.editor.tool() == Tool::hand || input.held("Space");
    const bool grabbed =
        over && (input.pressed("mouse_middle") || (left_pans && input.pressed("mouse_left")));
    hand_ = (hand_ || grabbed) && input.any_held({"mouse_middle", "mouse_left"})
                ? std::optional(input.pointer())
                : std::nullopt;

    const auto amount = [&](std::string_view key, std::string_view stick) {
        return input.any_held({key, stick}) ? 1.0F : 0.0F;
    };
    const Vec2 way{amount("D", "pad_right_stick_right") - amount("A", "pad_right_stick_left"),
                   amount("S", "pad_right_stick_down") - amount("W", "pad_right_stick_up")};
    // The S of Ctrl+S may be let go after the Ctrl.
    const bool begun = input.any_pressed({"W", "A", "S", "D"}) || input.device() == platform::Device::pad;
    panning_ = way != Vec2{} && (panning_ || begun) && !input.ctrl_held();
    if (panning_) {
        viewpoint.pan(way * (viewpoint.window().height * pan_rate * std::min(elapsed, 0.1F)));
    }
}

void MapPane::mind_presses(const platform::Input& input, bool focused) {
    for (const platform::Control control : input.presses()) {
        const std::string name = platform::control_name(input.meaning_of(control));
        const bool other = name == "mouse_right" || name == "pad_x";
        const bool here = control.device == platform::Device::mouse ? follows_pointer_ : focused;
        if (here && !hand_ && !button_ &&
            (other || name == "mouse_left" || name == "Return" || name == "pad_a")) {
            button_ = control;
            state_.editor.press(state_.cursor, other || (name == "Return" && input.shift_held()));
        }
    }
    if (button_ && !input.held(*button_)) {
        button_.reset();
        state_.editor.release();
    }
}

void MapPane::show(Gui& gui, Rect area) {
    Pen& pen = gui.pen();
    const Touch touch = gui.touch(area);
    if (touch.focused && gui.input().step != Tile{}) {
        follows_pointer_ = false;
        state_.cursor = state_.draft().area().nearest(state_.cursor + gui.input().step);
        state_.viewpoint.reveal(state_.cursor);
        state_.editor.point(state_.cursor);
        gui.take_keys();
    }
    state_.viewpoint.frame(pen.painter().transform().to_pixels(area),
                           corner_of(state_.draft().area().size()));

    picture_.draw(pen.painter(), state_);
    draw_overlays(pen, state_, touch.focused && !hand_);

    if (!state_.note.text.empty()) {
        draw_banner(pen, padded(area, 0, 16), state_.note.text, state_.note.colour);
    } else if (state_.editor.errand()) {
        const LevelKey& key = state_.editor.asked_key();
        const std::string usual =
            state_.words("editor_point." + std::string(name_of(editor::meaning_of(key))));
        draw_banner(pen, padded(area, 0, 16), state_.words.phrase_or("editor_point." + key.name, usual),
                    colours::accent);
    } else if (state_.editor.wave() > 0) {
        draw_banner(pen, padded(area, 0, 16),
                    state_.words("hud.wave_of", {{"wave", state_.editor.wave()},
                                                 {"waves", static_cast<int>(state_.draft().waves.size())}}),
                    colours::gold);
    }
}

} // namespace ib::client::editing
