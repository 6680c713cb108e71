#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "client/panels/prizes.hpp"
#include "client/screens/garage/garage_screen.hpp"

// The garage's tabs on which something is chosen.

namespace ib::client {

using namespace ui;

namespace {

constexpr int choices_across = 4;
constexpr float choice_gap = 10;

Rect choice_at(Rect area, int index, int rows) {
    return column_of(row_of(area, index / choices_across, rows, choice_gap), index % choices_across,
                     choices_across, choice_gap);
}

struct HullFigure {
    std::string_view key;
    float (*of)(const TankKind&);
};

constexpr std::array hull_figures{
    HullFigure{"hud.armour", [](const TankKind& tank) { return static_cast<float>(tank.health); }},
    HullFigure{"guide.speed", [](const TankKind& tank) { return tank.speed; }},
    HullFigure{"garage.missiles",
               [](const TankKind& tank) {
                   return tank.launcher ? static_cast<float>(tank.launcher->magazine) : 0.0F;
               }},
    HullFigure{"garage.cannon",
               [](const TankKind& tank) { return tank.gun ? 1 / std::max(tank.gun->reload, 0.01F) : 0.0F; }},
};

/// Each bar is full for the best of the hulls, and has a notch for the standard one.
void draw_hull_figures(Pen& pen, Rect area, const Words& words, const Rules& rules, const TankKind& tank,
                       float grown) {
    for (int index = 0; const HullFigure& figure : hull_figures) {
        float best = 0.01F;
        for (const Hull& hull : rules.hulls) {
            best = std::max(best, figure.of(hull.tank));
        }
        Rect row = row_of(area, index++, hull_figures.size());
        pen.text(cut_left(row, 104), words(figure.key), type::caption);
        row = middle_strip(row, 10);
        pen.meter(row, grown * figure.of(tank) / best, colours::accent);
        const float notch = row.x + row.width * figure.of(rules.player) / best;
        pen.painter().rect({notch - 1, row.y - 3, 2, row.height + 6}, colours::text);
    }
}

} // namespace

Touch GarageScreen::show_choice(Gui& gui, Rect card, const Prize& prize) {
    const Rules& rules = *data().rules;
    const bool in_use = is_equipped(user(), rules, prize);
    if (in_use || (prize.kind == Prize::Kind::modifier && gui.widget_count() == 1)) {
        gui.focus_next_at_first();
    }
    const Touch touch = gui.touch(card);
    plate(gui, card, touch);
    if (in_use) {
        gui.painter().rounded_rect(card, 8, faded(colours::accent, 0.13F));
    }
    // One that came from the command line can always be taken off.
    const bool usable = in_use || is_open(prize);
    if (touch.focused && !usable) {
        help_ = data().words("garage.locked", {{"stars", prize.stars}});
    }
    if (touch.activated) {
        gui.cue(usable ? "toggle" : "denied");
    }
    if (touch.activated && usable) {
        equip(user(), rules, prize, !in_use);
    }
    return touch;
}

void GarageScreen::draw_state(Pen& pen, Rect& row, const Prize& prize) const {
    const bool in_use = is_equipped(user(), *data().rules, prize);
    if (!in_use && !is_open(prize)) {
        draw_star_count(pen, row, std::to_string(prize.stars), type::figure.sized(15).in(colours::gold));
    } else if (prize.kind == Prize::Kind::modifier) {
        draw_switch(pen.painter(), cut_right(row, 44, space::tight).centre(), in_use);
    } else if (in_use) {
        const Vec2 at = cut_right(row, 24, space::tight).centre();
        pen.painter().disc(at, 12, colours::accent);
        draw_check_mark(pen.painter(), at, colours::night);
    }
}

void GarageScreen::show_hulls(Gui& gui, Rect body) {
    constexpr int hulls_to_a_page = 5;
    Pen& pen = gui.pen();
    const std::vector<Prize> hulls = stock(Prize::Kind::hull);
    const Rect list = cut_left(body, 264, space::medium);
    std::string viewed = user().loadout(*data().rules).hull;
    for (int row = 0; const Prize& hull : on_page(hulls, hulls_to_a_page)) {
        Rect card = row_of(list, row++, hulls_to_a_page, space::small);
        viewed = show_choice(gui, card, hull).focused ? hull.name : viewed;
        card = padded(card, 12, space::small);
        draw_prize(pen.painter(), cut_left(card, card.height, 12), *data().rules, hull, is_open(hull));
        draw_state(pen, card, hull);
        pen.text(card, prize_title(hull, data().words),
                 type::label.sized(19).in(is_open(hull) ? colours::text : colours::muted).elided());
    }
    if (std::exchange(viewed_, viewed) != viewed) {
        viewed_at_ = gui.age();
    }
    if (const Prize* hull = find_named(hulls, viewed)) {
        draw_hull_sheet(gui, body, *hull);
    }
}

void GarageScreen::draw_hull_sheet(Gui& gui, Rect box, const Prize& hull) const {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const Rules& rules = *data().rules;
    const float arrived = gui.entrance(viewed_at_, 0.5F);
    pen.panel(box);
    box = padded(box, space::large, 28);
    const Rect stage = cut_left(box, 340, 20);
    draw_on_show(pen.painter(), stage, rules, hull, is_open(hull), arrived);
    if (!is_open(hull)) {
        const Vec2 at{stage.centre().x, stage.bottom() - 36};
        pen.painter().disc(at, 26, colours::night);
        draw_padlock(pen.painter(), at);
    }

    if (const Hull* kind = find_named(rules.hulls, hull.name)) {
        draw_hull_figures(pen, cut_bottom(box, 124, space::medium), words, rules, kind->tank, arrived);
    }
    pen.text(cut_top(box, 48, space::tight), prize_title(hull, words), type::heading.sized(38).elided());
    pen.paragraph(cut_top(box, 100, space::small), prize_about(hull, words), type::body.in(colours::muted));
    draw_merits(pen, box, hull.name, words);
}

void GarageScreen::show_modifiers(Gui& gui, Rect body) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const std::vector<Prize> modifiers = stock(Prize::Kind::modifier);
    for (int index = 0; const Prize& modifier : on_page(modifiers, 12)) {
        Rect card = choice_at(body, index++, 3);
        show_choice(gui, card, modifier);
        const bool open = is_open(modifier);
        card = padded(card, 12, 10);
        Rect head = cut_top(card, 46, space::small);
        const Rect badge = cut_left(head, head.height, space::small);
        pen.painter().rounded_rect(badge, 8, faded(colours::night, 0.7F));
        draw_prize(pen.painter(), badge, *data().rules, modifier, open);
        draw_state(pen, head, modifier);
        pen.text(head, prize_title(modifier, words),
                 type::label.sized(16).in(open ? colours::text : colours::muted).elided());
        pen.paragraph(card, prize_about(modifier, words),
                      type::note.sized(14).in(open ? colours::muted : locked_ink));
    }
}

void GarageScreen::show_trails(Gui& gui, Rect body) {
    Pen& pen = gui.pen();
    const std::vector<Prize> trails = stock(Prize::Kind::trail);
    for (int index = 0; const Prize& trail : on_page(trails, 12)) {
        Rect card = choice_at(body, index++, trails.size() > 8 ? 3 : 2);
        show_choice(gui, card, trail);
        const bool open = is_open(trail);
        card = card.inset(6);
        Rect label = padded(cut_bottom(card, 32, space::tight), space::small);
        pen.painter().rounded_rect(card, 5, colours::night);
        draw_trail_sample(pen.painter(), Rect::around(card.centre(), {card.width - 36, 74}), trail.colours,
                          open ? 1 : 0.4F);
        draw_state(pen, label, trail);
        pen.text(label, prize_title(trail, data().words),
                 type::label.in(open ? colours::text : colours::muted).elided());
    }
}

} // namespace ib::client
