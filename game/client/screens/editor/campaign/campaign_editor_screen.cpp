#include "client/screens/editor/campaign/campaign_editor_screen.hpp"

#include "client/screens/editor/campaign/campaign_orders.hpp"
#include "client/screens/editor/campaign/campaign_sheets.hpp"

namespace ib::client {

using namespace ui;

void CampaignEditorScreen::came_to_top() {
    sound().set_paused(false);
    sound().choose_music("title");
    std::vector paths{state_.file.path()};
    for (const std::vector<editor::ListedLevel>& world : state_.checked().levels()) {
        std::ranges::transform(world, std::back_inserter(paths), &editor::ListedLevel::file);
    }
    std::erase(paths, std::filesystem::path());
    watch_ = Watch(std::move(paths));
    state_.follow_the_disk();
    state_.look_again();
}

bool CampaignEditorScreen::look_at_files() {
    if (!on_top() || !watch_.changed()) {
        return false;
    }
    came_to_top();
    return true;
}

void CampaignEditorScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (!input.presses().empty()) {
        state_.note = {};
    }
    keys_taken_ = input.ctrl_held() || (input.shift_held() && !input.pressed("Tab"));
    // With no pointer, a shortcut acts on whatever has the focus.
    const std::optional<editing::Pick> focused = grid_.focused();
    const bool by_focus = focused && focused_by_keys_;
    const editing::Pick picked = std::exchange(state_.picked, by_focus ? *focused : state_.picked);
    const std::vector<std::string_view> orders = editing::orders_in(input, state_);
    if (orders.empty()) {
        state_.picked = picked;
        return;
    }
    grid_.drop_drag();
    for (const std::string_view order : orders) {
        editing::give_order(state_, order);
    }
    if (focused) {
        grid_.focus_on_picked();
    }
}

void CampaignEditorScreen::show(Gui& gui) {
    constexpr float sheet_width = 250;
    if (std::exchange(keys_taken_, false)) {
        gui.take_keys();
    }
    focused_by_keys_ =
        (focused_by_keys_ || gui.input().step != Tile{}) && !gui.input().pointer_moved && !gui.input().click;
    if (gui.input().back && !grid_.drop_drag()) {
        state_.later([this] { editing::give_order(state_, "leave"); });
    }
    Rect middle = gui.pen().screen();
    gui.painter().rect(middle, colours::night);
    const Rect bar = cut_top(middle, editing::bar_height);
    Rect status = cut_bottom(middle, editing::status_height);
    editing::draw_backing(gui.pen(), status);
    status = padded(status, 10, space::tight);
    const Rect advice = cut_top(status, 24, 2);

    state_.help.clear();
    std::vector<int> zones{0};
    editing::show_campaign_bar(gui, state_, bar);
    zones.push_back(gui.widget_count());
    editing::show_campaign_story(gui, state_, cut_left(middle, sheet_width));
    zones.push_back(gui.widget_count());
    editing::show_picked(gui, state_, cut_right(middle, sheet_width));
    zones.push_back(gui.widget_count());
    editing::show_campaign_problems(gui, state_, status, first_problem_);
    zones.push_back(gui.widget_count());
    draw_advice(gui.pen(), advice);
    grid_.show(gui, gui_memory(), middle);

    if (gui.input().page != 0) {
        turn_to_zone(gui.input().page, zones);
    }
    if (state_.catch_up() || gui.input().page != 0) {
        gui.keep_moving();
    }
}

/// The grid is the last, and is entered at whatever is picked.
void CampaignEditorScreen::turn_to_zone(int way, std::vector<int> first_widgets) {
    first_widgets.erase(std::unique(first_widgets.begin(), first_widgets.end()), first_widgets.end());
    const auto count = std::ssize(first_widgets);
    const auto present =
        std::ranges::upper_bound(first_widgets, gui_memory().focus) - first_widgets.begin() - 1;
    const auto next = (present + way + count) % count;
    gui_memory().focus = first_widgets[next];
    if (next + 1 == count) {
        grid_.focus_on_picked();
    }
}

void CampaignEditorScreen::draw_advice(Pen& pen, Rect line) const {
    const TextStyle style = editing::small_type.sized(13).in(colours::muted).elided();
    if (!state_.note.text.empty()) {
        pen.text(line, state_.note.text, editing::strong_type.in(state_.note.colour).elided());
    } else if (!state_.help.empty()) {
        pen.paragraph(padded(line, 0, 2), state_.help, style.in(colours::text));
    } else if (user().device == platform::Device::mouse) {
        pen.text(line, data().words("campaign_editor.by_mouse"), style);
    } else {
        const bool by_pad = user().device == platform::Device::pad;
        pen.text(line, data().words(by_pad ? "campaign_editor.by_pad" : "campaign_editor.by_keys"), style);
    }
}

} // namespace ib::client
