#include "client/screens/editor/editor_screen.hpp"

#include "client/panels/mistakes.hpp"
#include "client/screens/editor/actions.hpp"
#include "client/screens/editor/file_actions.hpp"
#include "client/screens/editor/parts.hpp"

namespace ib::client {
namespace {

constexpr float editor_palette_width = 212;
constexpr float editor_settings_width = 256;

} // namespace

EditorScreen::EditorScreen(Context context, editor::Document document, const std::filesystem::path& path)
    : Screen(std::move(context)), state_(*this, std::move(document), path) {
    state_.save_elsewhere = [this](const editing::Callback& then) { editing::save_as(state_, then); };
}

void EditorScreen::came_to_top() {
    sound().set_paused(false);
    sound().choose_music("title");
}

bool EditorScreen::look_at_files() {
    return on_top() && !state_.editor.pressed() && !state_.editor.pasting() && state_.follow_the_disk();
}

void EditorScreen::update(const platform::Input& input, Seconds elapsed) {
    if (!input.presses().empty()) {
        state_.note = {};
    }
    map_.update(input, elapsed, gui_memory().focus == 0);
    mind_zone_keys(input);
    keys_taken_ = editing::run_shortcuts(state_, input) || map_.panning();
    state_.follow_the_editor();
}

void EditorScreen::mind_zone_keys(const platform::Input& input) {
    if (!input.any_pressed({"Tab", "pad_left_bumper", "pad_right_bumper"})) {
        return;
    }
    const bool backwards = input.pressed("pad_left_bumper") || input.shift_held();
    Zone present = Zone::map;
    for (const auto& [zone, first] : first_widgets_) {
        present = first <= gui_memory().focus ? zone : present;
    }
    constexpr int zones = static_cast<int>(Zone::palette) + 1;
    const auto next = [&](Zone zone) {
        return static_cast<Zone>((static_cast<int>(zone) + (backwards ? zones - 1 : 1)) % zones);
    };
    const bool nothing_there = next(present) == Zone::problems && state_.editor.document.problems().empty();
    wanted_zone_ = nothing_there ? next(next(present)) : next(present);
}

void EditorScreen::enter(ui::Gui& gui, Zone zone) {
    first_widgets_[zone] = gui.widget_count();
    if (wanted_zone_ == zone) {
        gui.focus_next();
        gui.keep_moving();
        wanted_zone_.reset();
    }
}

void EditorScreen::show(ui::Gui& gui) {
    if (std::exchange(keys_taken_, false)) {
        gui.take_keys();
    }
    if (gui.input().back && state_.menu) {
        state_.menu.reset();
    } else if (gui.input().back && !state_.editor.cancel()) {
        state_.later([this] { editing::leave(state_); });
    }
    ui::Rect middle = gui.pen().screen();
    const ui::Rect bar = ui::cut_top(middle, editing::bar_height);
    const ui::Rect palette = ui::cut_left(middle, editor_palette_width);
    const ui::Rect settings = ui::cut_right(middle, editor_settings_width);
    const ui::Rect status = ui::cut_bottom(middle, editing::status_height);

    state_.tip.reset();
    const bool had_errand = state_.editor.errand().has_value();
    enter(gui, Zone::map);
    map_.show(gui, middle);
    enter(gui, Zone::problems);
    editing::show_status(gui, state_, status);
    enter(gui, Zone::settings);
    editing::show_settings(gui, state_, settings, settings_scroll_);
    enter(gui, Zone::bar);
    editing::show_bar(gui, state_, bar);
    enter(gui, Zone::palette);
    editing::show_palette(gui, state_, palette, palette_scroll_);
    if (on_top()) {
        editing::show_tip(gui.pen(), state_);
    }
    if (state_.catch_up()) {
        gui.keep_moving();
    }
    // Keys and pads are spared the way back to the map.
    if (!had_errand && state_.editor.errand()) {
        wanted_zone_ = Zone::map;
    }
}

} // namespace ib::client
