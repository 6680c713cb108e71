#include "client/screens/title/title_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "client/panels/prizes.hpp"
#include "records/replay/game_version.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds attention_span = 45;
constexpr float title_menu_width = 400;
constexpr float tallest_logo = 172;
constexpr float campaign_button_height = 76;
constexpr float entry_height = 62;

/// A button with a picture, a name, and a line under that.
struct TitleEntry {
    bool chosen = false;
    Colour ink;
    Rect picture;
    Rect beside_name; ///< what the name leaves of its row
};

TitleEntry title_entry(Gui& gui, Rect box, const std::string& name, const std::string& line,
                       bool primary = false) {
    const Touch touch = gui.touch(box);
    button_face(gui, box, touch, primary);
    Rect inside = padded(box, 14, (box.height - (primary ? 54.0F : 46.0F)) / 2);
    const Rect picture = Rect::around(cut_left(inside, 44, 14 + 4 * touch.glow).centre(), {44, 44});
    gui.pen().text(cut_bottom(inside, 21), line,
                   type::note.in(mix(colours::muted, colours::night, touch.glow)).elided());
    const TextStyle style =
        type::label.sized(primary ? 26 : 20)
            .in(mix(primary ? colours::accent : colours::text, colours::night, touch.glow));
    gui.pen().text(cut_left(inside, gui.pen().width(name, style), space::medium), name, style);
    if (touch.activated) {
        gui.cue(primary ? "start" : "confirm");
    }
    return {touch.activated, mix(colours::accent, colours::night, touch.glow), picture, inside};
}

} // namespace

void TitleScreen::came_to_top() {
    user().disband(); // one from the command line has no join screen to end it
    sound().choose_music("title");
    watched_for_ = attention_span;
    go(to::Unlocked{});
}

void TitleScreen::update(const platform::Input& input, Seconds elapsed) {
    const bool touched = input.pointer_moved() || !input.presses().empty();
    watched_for_ = input.interrupted() ? 0 : (touched ? attention_span : watched_for_ - elapsed);
    // It never stops in the dark between two battles.
    watched_for_ =
        !input.interrupted() && demonstration_.cutting() ? std::max(watched_for_, elapsed) : watched_for_;
    demonstration_.run(elapsed);
}

void TitleScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    constexpr float menu_height = space::medium + campaign_button_height + space::medium +
                                  3 * (entry_height + space::small) + space::small + space::row;
    const float logo_height = std::min(tallest_logo, pen.screen().height - menu_height - 2 * space::large);
    const float height = logo_height + menu_height;
    Rect column{menu_margin(pen), (pen.screen().height - height) / 2, title_menu_width, height};

    demonstration_.draw(pen, column.right());
    const float arrived = gui.entrance(0, 0.4F);
    pen.resume({-24 * (1 - arrived), 0});
    pen.painter().set_opacity(arrived);

    pen.painter().icon("ui/logo", padded(cut_top(column, logo_height, space::medium), -14));
    show_campaign_button(gui, cut_top(column, campaign_button_height, space::medium));
    show_hub_button(gui, cut_top(column, entry_height, space::small), to::Hub::Page::battles);
    show_garage_button(gui, cut_top(column, entry_height, space::small));
    show_hub_button(gui, cut_top(column, entry_height, space::medium), to::Hub::Page::workshop);
    show_last_row(gui, column);
    pen.text({column.x, column.bottom() + 3, column.width, 18},
             data().words("about.version", {{"version", replay::game_version()}}),
             type::note.sized(13).in(colours::faint));
}

void TitleScreen::show_campaign_button(Gui& gui, Rect box) {
    Context in_hand = context();
    in_hand.data = campaign_in_hand(campaigns_, career_.progress());
    const Campaign& campaign = in_hand.data->campaign;
    const Words& words = data().words;
    const std::optional<std::size_t> next = career::next_level(career_.progress(), campaign);
    const std::size_t index = next.value_or(0);
    const LoadedLevel* level = in_hand.campaign_level(index);
    const std::string_view key = !next ? "title.again" : (index == 0 ? "title.play" : "title.continue");
    const std::string place =
        fmt::format("{} {}  {}", campaign_title(campaign.name, words), level_number(campaign, index),
                    level != nullptr ? words.level_text(level->level->name) : "");
    const TitleEntry entry = title_entry(gui, box, words(key), place, true);
    const Vec2 sign = entry.picture.centre();
    gui.painter().polygon({sign + Vec2{-11, -16}, sign + Vec2{16, 0}, sign + Vec2{-11, 16}}, entry.ink);

    const career::Category category = chosen_category();
    if (const std::string remark = remark_on(category, words); !remark.empty()) {
        draw_tag(gui.pen(), remark, {box.right() - 12, box.y - 7}, box.width - 2 * space::medium);
    } else {
        const Colour ink = gui.last_is_focused() ? colours::night : colours::muted;
        gui.pen().text(entry.beside_name, difficulty_text(category, words),
                       type::caption.in(ink).flush_right().elided());
    }
    if (entry.chosen) {
        go(to::Continue{});
    }
}

void TitleScreen::show_hub_button(Gui& gui, Rect box, to::Hub::Page page) {
    const Words& words = data().words;
    const std::string name(name_of(page));
    const TitleEntry entry = title_entry(gui, box, words("title." + name), words("title." + name + "_about"));
    gui.painter().icon("ui/" + name, entry.picture.inset(3), 0, entry.ink);
    if (std::ranges::any_of(modes_.all(),
                            [&](const Mode& mode) { return mode.page == page && modes_.is_new(mode); })) {
        draw_tag(gui.pen(), words("map.new"), {box.right() - 12, entry.beside_name.centre().y});
    }
    if (entry.chosen) {
        go(to::Hub{page});
    }
}

void TitleScreen::show_garage_button(Gui& gui, Rect box) {
    const Words& words = data().words;
    const int stars = rewards_.stars();
    const career::Prize* next =
        stars > 0 && !user().settings.open_everything ? rewards_.next_prize() : nullptr;
    TitleEntry entry = title_entry(gui, box, words("garage.title"),
                                   next != nullptr ? next_prize_text(*next, words) : words("garage.about"));
    draw_prize(gui.painter(), entry.picture.inset(-3), *data().rules,
               {career::Prize::Kind::hull, user().loadout(*data().rules).hull});
    if (stars > 0) {
        draw_star_count(gui.pen(), entry.beside_name, std::to_string(stars),
                        type::figure.in(gui.last_is_focused() ? colours::night : colours::gold));
    }
    if (entry.chosen) {
        go(to::Garage{});
    }
}

void TitleScreen::show_last_row(Gui& gui, Rect row) {
    const Words& words = data().words;
    if (button(gui, column_of(row, 0, 2, space::small), words("options.title"), {.align = Align::left})) {
        go(to::Options{});
    }
    const bool can_quit = user().browser == nullptr; // a page cannot
    if (!button(gui, column_of(row, 1, 2, space::small),
                words(can_quit ? "title.quit" : "options.fullscreen"), {.align = Align::left})) {
        return;
    }
    if (can_quit) {
        quit();
    } else {
        user().toggle_full_screen();
    }
}

} // namespace ib::client
