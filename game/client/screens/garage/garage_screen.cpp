#include "client/screens/garage/garage_screen.hpp"

#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "client/panels/prizes.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

/// Not a `pager`, which keeps left and right to itself, and so would cut off the rest of the footer.
void show_page_buttons(Gui& gui, Rect box, int& page, int pages) {
    constexpr float width = 44;
    for (const int step : {-1, 1}) {
        const Rect face = step < 0 ? cut_left(box, width) : cut_right(box, width);
        const Touch touch = gui.touch(face);
        button_face(gui, face, touch);
        gui.pen().chevron(face.centre(), step < 0 ? 180 : 0,
                          mix(colours::accent, colours::night, touch.glow));
        if (touch.activated) {
            page = (page + step + pages) % pages;
            gui.cue("toggle");
        }
    }
    gui.pen().text(box, fmt::format("{} / {}", page + 1, pages), type::label.sized(17).centred());
}

} // namespace

std::vector<career::Prize> GarageScreen::stock(Prize::Kind kind) const {
    const Rules& rules = *data().rules;
    std::vector<Prize> prizes;
    const auto add_if_free = [&](const std::string& name) {
        if (find_prize(rewards_.track(), kind, name) == nullptr) {
            prizes.push_back({kind, name});
        }
    };
    switch (kind) {
    case Prize::Kind::hull: std::ranges::for_each(rules.hulls, add_if_free, &Hull::name); break;
    case Prize::Kind::modifier: std::ranges::for_each(rules.modifiers, add_if_free, &Modifier::name); break;
    case Prize::Kind::trail: add_if_free(""); break;
    }
    std::ranges::copy_if(rewards_.track(), std::back_inserter(prizes),
                         [&](const Prize& prize) { return prize.kind == kind; });
    return prizes;
}

bool GarageScreen::is_open(const Prize& prize) const {
    return rewards_.is_open(prize.kind, prize.name, user().settings);
}

void GarageScreen::turn_to(int tab) {
    tab_ = tab;
    page_ = 0;
    gui_memory().focus = 0; // on the tabs, since the rest is about to change
}

void GarageScreen::show(Gui& gui) {
    using Tab = to::Garage::Tab;
    const Words& words = data().words;
    auto [header, body, footer] = page(gui, words("garage.title"), colours::gold);
    std::vector<std::string> names;
    for (const std::string_view name : names_of(Tab{})) {
        names.push_back(words(fmt::format("garage.{}", name)));
    }
    if (int tab = tab_; tabs(gui, header, tab, names)) {
        turn_to(tab);
    }

    pages_ = 1;
    const auto tab = static_cast<Tab>(tab_);
    help_ = words.phrase_or(fmt::format("garage.{}_help", name_of(tab)), "");
    switch (tab) {
    case Tab::hulls: show_hulls(gui, body); break;
    case Tab::modifiers: show_modifiers(gui, body); break;
    case Tab::trails: show_trails(gui, body); break;
    case Tab::track: show_track(gui, body); break;
    case Tab::feats: draw_feats(gui.pen(), body); break;
    case Tab::career: draw_career(gui.pen(), body); break;
    }

    draw_stars(gui.pen(), cut_right(footer, 290, space::medium));
    if (pages_ > 1) {
        page_ = std::clamp(page_ + gui.input().wheel, 0, pages_ - 1);
        show_page_buttons(gui, cut_right(footer, 150, space::medium), page_, pages_);
        if (gui.input().wheel != 0) {
            gui.keep_moving();
        }
    }
    if (Loadout loadout = user().loadout(*data().rules);
        tab == Tab::modifiers && !loadout.modifiers.empty() &&
        button(gui, cut_right(footer, 120, space::medium), words("garage.all_off"), {.sound = "toggle"})) {
        loadout.modifiers.clear();
        user().choose_loadout(std::move(loadout));
    }
    if (page_footer(gui, prompts(), footer, help_)) {
        close();
    }
}

/// How many there are, and how far it is to the next prize.
void GarageScreen::draw_stars(Pen& pen, Rect box) const {
    const Words& words = data().words;
    const int stars = rewards_.stars();
    draw_star_count(pen, box, std::to_string(stars), type::figure.sized(24).in(colours::gold));
    cut_right(box, space::tight);
    const Prize* next = rewards_.next_prize();
    if (next == nullptr || user().settings.open_everything) {
        pen.text(box, words(next == nullptr ? "garage.all_earned" : "stars.all_open"),
                 type::note.flush_right());
        return;
    }
    int last = 0;
    for (const Prize& prize : rewards_.track()) {
        last = prize.stars <= stars ? prize.stars : last;
    }
    pen.text(cut_top(box, 28), next_prize_text(*next, words), type::note.sized(14).elided());
    pen.meter(cut_top(box, 6), static_cast<float>(stars - last) / static_cast<float>(next->stars - last),
              colours::gold);
}

} // namespace ib::client
