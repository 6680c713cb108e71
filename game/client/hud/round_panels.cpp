#include "client/hud/round_panels.hpp"

#include "client/hud/phrases.hpp"
#include "client/hud/seat_panels.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr int last_seconds = 5;

void draw_arena_name(Pen& pen, const Words& words, const Captions& captions, const Frame& frame, Rect strip,
                     const TankPlaces& under) {
    const std::string name = words.level_text(captions.name);
    const std::string line = captions.match ? words("hud.round", {{"round", captions.match->round}}) + " · " +
                                                  words("hud.first_to", {{"wins", captions.match->to_win}})
                                            : goal_text(frame.objective.goal, frame.objective.text, words);
    const float needed = std::max(pen.width(name, type::caption), pen.width(line, type::label));
    const Rect box = cut_left(strip, std::min(needed, strip.width / 2 - 190) + 2 * space::medium);
    hud_panel(pen, box, under);
    Rect inside = padded(box, space::medium, 6);
    pen.text(cut_top(inside, 18), name, type::caption.elided());
    pen.text(inside, line, type::label.elided());
}

void draw_countdown(Pen& pen, const Words& words, int seconds, Rect strip, const TankPlaces& under) {
    const Rect box = Rect::around(strip.centre(), {170, strip.height});
    const Colour colour = seconds > last_seconds ? colours::text : colours::danger;
    hud_panel(pen, box, under);
    if (seconds <= last_seconds) {
        pen.painter().rounded_outline(box, space::corner, 2.5F, colour);
    }
    Rect inside = padded(box, space::small, 4);
    if (seconds <= 0) {
        pen.text(inside, words("hud.closing"), type::label.sized(24).in(colour).centred());
        return;
    }
    pen.text(cut_top(inside, 16), words("hud.closes_in"), type::caption.sized(12).centred());
    pen.text(inside, fmt::format("{}:{:02}", seconds / 60, seconds % 60),
             type::figure.sized(26).in(colour).centred());
}

/// For each side, its badges and its wins. One that needs only one more is in gold.
void draw_match_score(Pen& pen, const Captions::MatchScore& score, const Frame& frame,
                      const view::BattleView& view, Rect strip, const TankPlaces& under) {
    constexpr float badge = 28;
    constexpr float figure = 42;
    std::vector<std::vector<Seat>> sides;
    for (const Seat seat : seats_by_side(frame, view.seats().size())) {
        if (sides.empty() || frame.player(sides.back().front()).team != frame.player(seat).team) {
            sides.emplace_back();
        }
        sides.back().push_back(seat);
    }
    const Rect box = cut_right(strip, badge * static_cast<float>(view.seats().size()) +
                                          figure * static_cast<float>(sides.size()) + space::medium);
    hud_panel(pen, box, under);
    Rect row = padded(box, 0, (box.height - badge) / 2).moved({14, 0});
    for (const std::vector<Seat>& side : sides) {
        Rect badges = cut_left(row, badge * static_cast<float>(side.size()));
        draw_pairing_plate(pen.painter(), badges.inset(-2), view.seats()[side.front()].pairing);
        for (const Seat seat : side) {
            pen.painter().icon(view.seats()[seat].badge, cut_left(badges, badge), 0,
                               view.seats()[seat].colour());
        }
        const int wins = score.wins[side.front()];
        pen.text(
            padded(cut_left(row, figure), 5), std::to_string(wins),
            type::figure.sized(24).in(wins > 0 && wins + 1 >= score.to_win ? colours::gold : colours::text));
    }
}

} // namespace

void draw_round_strip(Pen& pen, const Words& words, const Captions& captions, const Frame& frame,
                      const view::BattleView& view, Rect strip, const TankPlaces& under) {
    draw_arena_name(pen, words, captions, frame, strip, under);
    if (frame.round->closes_in && frame.outcome == Outcome::running) {
        draw_countdown(pen, words, *frame.round->closes_in, strip, under);
    } else {
        draw_clock(pen, captions, frame, strip, under);
    }
    if (captions.match) {
        draw_match_score(pen, *captions.match, frame, view, strip, under);
    }
}

} // namespace ib::client
