#include "client/screens/pause/pause_screen.hpp"

#include "client/battle/marker.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/panels/portraits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ib::client {

using namespace ui;

PauseScreen::PauseScreen(Context context, to::Pause pause, Over over, const LiveBattle* battle)
    : Screen(std::move(context)), pause_(std::move(pause)), over_(over) {
    if (battle != nullptr) {
        progress_.emplace(*this, *battle);
    }
    sound().set_paused(true);
    sound().play("pause");
}

void PauseScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (user().pressed(input, Action::pause)) {
        close();
    }
}

void PauseScreen::show(Gui& gui) {
    constexpr float loadout_height = 64;
    const bool plain = user().together() ? pause_.loadout.modifiers.empty() : pause_.loadout.plain();
    constexpr float practice_width = 250;
    const bool has_practice = over_ != Over::arena;
    const KeyTable keys(*this, over_ != Over::taken_over, pause_.idle_actions);
    const float height = (offers_seats() ? 468.0F : 440.0F) + (plain ? 0 : loadout_height + space::medium) +
                         (has_progress() && keys.is_wide() ? space::row : 0);
    Rect inside = dialogue(gui, {720 + (has_practice || keys.is_wide() ? practice_width + space::large : 0),
                                 std::min(height, page_size.y)});
    if (!plain) {
        show_loadout(gui.pen(), cut_bottom(inside, loadout_height, space::medium));
    }
    show_menu(gui, cut_left(inside, 300, 32));
    if (has_practice) {
        show_practice(gui, keys.is_wide() ? cut_bottom(inside, 112, space::small)
                                          : cut_right(inside, practice_width, space::large));
    }
    show_pages(gui, inside, keys);
    if (gui.input().back) {
        close();
    }
}

void PauseScreen::show_pages(Gui& gui, Rect area, const KeyTable& keys) {
    if (has_progress()) {
        tabs(gui, cut_top(area, 38, 6), page_,
             std::array{progress_->title(), data().words("pause.controls")});
    }
    if (has_progress() && page_ == 0) {
        progress_->show(gui, area);
    } else {
        keys.draw(gui.pen(), area);
    }
}

void PauseScreen::show_menu(Gui& gui, Rect area) {
    const Words& words = data().words;

    gui.pen().text(cut_top(area, 18), words.level_text(pause_.level_name), type::caption.elided());
    gui.pen().text(cut_top(area, 44, 12), words("pause.title"), type::heading);

    const int rows = (offers_difficulty() ? 6 : 5) + (offers_seats() ? 1 : 0) + (pause_.reset_run ? 1 : 0);
    int row = 0;
    const auto item = [&](std::string_view key, std::string detail = "") {
        const bool first = row == 0;
        return button(gui, row_of(area, row++, rows, space::small), words(key),
                      {.primary = first, .align = Align::left, .detail = std::move(detail)});
    };
    if (item("pause.resume")) {
        close();
    }
    if (item(over_ == Over::practice ? "rehearsal.play_for_real" : "pause.restart")) {
        pause_.battle.restart();
    }
    if (pause_.reset_run && item("pause.reset_run")) {
        pause_.reset_run();
    }
    if (offers_seats() && item("join.players")) {
        go(to::Join{.then = pause_.battle.restart});
    }
    if (offers_difficulty() && item("difficulty.title", difficulty_text(chosen_category(), words))) {
        go(to::DifficultyChoice{.in_battle = true});
    }
    if (item("guide.title")) {
        go(to::FieldGuide{});
    }
    if (item("options.title")) {
        go(to::Options{});
    }
    if (item("pause.leave")) {
        pause_.battle.leave();
    }
}

void PauseScreen::show_practice(Gui& gui, Rect area) {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    const int count = pause_.next_seat ? 3 : 2;
    const bool is_strip = area.width > area.height;
    const Rect buttons =
        is_strip ? padded(cut_right(area, 210, space::medium), 0, space::small)
                 : cut_bottom(area, static_cast<float>(count) * (space::row + space::small) - space::small);
    Rect heading = cut_top(area, 28, is_strip ? 0 : space::small);
    draw_mark_flag(pen.painter(), cut_left(heading, 18, space::small).centre(), colours::gold);
    pen.text(heading, words("rehearsal.title"), type::label.in(colours::gold).elided());

    const Prompts keys = mark_prompts(*this);
    const bool has_keys = is_at_hand(keys, Action::set_mark) && is_at_hand(keys, Action::go_to_mark);
    const TextStyle style = type::note.sized(is_strip ? 13 : 15);
    if (has_keys) {
        cut_top(area, pen.paragraph(area, keys.phrase("rehearsal.keys"), style.in(colours::text)),
                is_strip ? 0 : space::small);
    }
    const std::string_view cost = pause_.reset_run ? "rehearsal.help_in_run" : "rehearsal.help";
    pen.paragraph(area, words(over_ >= Over::practice ? "rehearsal.earns_nothing" : cost), style);

    const auto item = [&](int row, std::string_view key, const std::function<void()>& act) {
        const Rect box = row_of(buttons, row, count, space::small);
        if (!act) {
            pen.painter().rounded_rect(box, space::corner, faded(colours::raised, 0.35F));
            pen.text(box, words(key), type::label.in(colours::faint).centred().elided());
        } else if (button(gui, box, words(key))) {
            close();
            act();
        }
    };
    item(0, "action.set_mark", pause_.set_mark);
    item(1, "action.go_to_mark", pause_.go_to_mark);
    if (pause_.next_seat) {
        item(2, "rehearsal.next_seat", pause_.next_seat);
    }
}

void PauseScreen::show_loadout(Pen& pen, Rect area) const {
    const Loadout& loadout = pause_.loadout;
    pen.painter().rect(cut_top(area, 1, 11), colours::track);
    // Each of a party has a hull of their own.
    const Hull* hull = user().together() ? nullptr : find_named(data().rules->hulls, loadout.hull);
    if (hull != nullptr) {
        draw_tank_portrait(pen.painter(), cut_left(area, area.height, 12), hull->tank.sprite);
    }
    std::vector<std::string> names;
    names.reserve(loadout.modifiers.size());
    for (const std::string& modifier : loadout.modifiers) {
        names.push_back(modifier_text(modifier, data().words));
    }
    const std::string about = names.empty() ? data().words.phrase_or("hull." + loadout.hull + "_about", "")
                                            : fmt::format("{}", fmt::join(names, " · "));
    Rect name = padded(cut_left(area, 170, space::small), 0, 4);
    if (!user().party().versus) { // which has its own row of them
        pen.text(cut_bottom(name, 18), data().words("pause.garage"), type::note.sized(13).elided());
    }
    pen.text(name,
             user().together() ? data().words("garage.modifiers") : hull_text(loadout.hull, data().words),
             type::label.elided());
    const TextStyle style = type::note.sized(14);
    const std::vector<Span> spans{{pen.fitted(about, 2.5F * area.width, style)}};
    pen.middle_paragraph(area, spans, style);
}

} // namespace ib::client
