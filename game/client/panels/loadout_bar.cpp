#include "client/panels/loadout_bar.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/prizes.hpp"
#include "client/panels/seat_badges.hpp"
#include "client/ui/widgets.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr TextStyle setting_style = type::label.sized(16).elided();

/// Draws the face and the caption, and leaves in `box` the room for the value. True if it is pressed.
bool setting_button(Gui& gui, Rect& box, const std::string& caption, float picture = 0, bool marked = false) {
    const Touch touch = gui.touch(box);
    plate(gui, box, touch);
    if (marked) {
        gui.painter().rounded_outline(box, 8, 2, faded(colours::gold, 1 - touch.glow));
    }
    box = padded(box, 12, space::tight);
    cut_right(box, picture);
    gui.pen().text(cut_top(box, 15), caption, type::caption.sized(11));
    if (touch.activated) {
        gui.cue("confirm");
    }
    return touch.activated;
}

/// By name if there is one, and otherwise as many of their signs as fit.
void draw_modifiers(Pen& pen, Rect row, const std::vector<std::string>& modifiers, const Words& words) {
    constexpr float pitch = 23;
    if (modifiers.empty()) {
        pen.text(row, words("garage.none"), setting_style.in(colours::muted));
        return;
    }
    const auto room = static_cast<std::size_t>(row.width / pitch);
    const std::size_t shown = modifiers.size() <= room ? modifiers.size() : room - 1;
    for (const std::string& modifier : std::span(modifiers).first(shown)) {
        pen.painter().icon(modifier_icon(modifier, pen.painter().atlas()), cut_left(row, pitch - 3, 3), 0,
                           colours::gold);
    }
    if (modifiers.size() == 1) {
        pen.text(row, modifier_text(modifiers.front(), words), setting_style.in(colours::gold));
    } else if (shown < modifiers.size()) {
        pen.text(row, '+' + std::to_string(modifiers.size() - shown), setting_style.in(colours::gold));
    }
}

void show_hull_button(Gui& gui, const Screen& screen, Rect box, const std::string& hull) {
    const Words& words = screen.data().words;
    const Rect portrait = Rect::around({box.right() - 28, box.centre().y}, {42, 42});
    if (setting_button(gui, box, words("garage.hull"), 38)) {
        screen.go(to::Garage{to::Garage::Tab::hulls});
    }
    gui.pen().text(box, hull_text(hull, words), setting_style);
    draw_prize(gui.painter(), portrait, *screen.data().rules, {career::Prize::Kind::hull, hull});
}

/// A party's hulls are chosen with its seats.
void show_players_button(Gui& gui, const Screen& screen, Rect box) {
    if (setting_button(gui, box, screen.data().words("join.players"))) {
        screen.go(to::Join{});
    }
    for (const Player& player : screen.user().party().players) {
        draw_livery_badge(gui.painter(), cut_left(box, 20, space::small), screen, player.livery);
    }
}

} // namespace

void show_loadout_bar(Gui& gui, const Screen& screen, Rect box) {
    const Words& words = screen.data().words;
    const career::Category category = screen.chosen_category();
    const Loadout& loadout = category.loadout;

    Rect difficulty = column_of(box, 0, 3, space::small);
    if (setting_button(gui, difficulty, words("difficulty.title"))) {
        screen.go(to::DifficultyChoice{});
    }
    gui.pen().text(difficulty, difficulty_text(category, words),
                   setting_style.in(category.marked() ? colours::gold : colours::text));

    const Rect middle = column_of(box, 1, 3, space::small);
    screen.user().together() ? show_players_button(gui, screen, middle)
                             : show_hull_button(gui, screen, middle, loadout.hull);

    Rect modifiers = column_of(box, 2, 3, space::small);
    if (setting_button(gui, modifiers, words("garage.modifiers"), 0, !loadout.modifiers.empty())) {
        screen.go(to::Garage{to::Garage::Tab::modifiers});
    }
    draw_modifiers(gui.pen(), modifiers, loadout.modifiers, words);
}

} // namespace ib::client
