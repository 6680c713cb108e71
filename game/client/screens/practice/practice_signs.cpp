#include "client/screens/practice/practice_signs.hpp"

#include "client/battle/marker.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/status_panels.hpp"
#include "client/panels/page.hpp"

namespace ib::client {

using namespace ui;

namespace {

/// Of an action, as a phrase spells it. The restart key returns too, and serves where the other is not bound.
std::string return_blank(const Prompts& prompts) {
    return is_at_hand(prompts, Action::go_to_mark) ? "{go_to_mark}" : "{restart}";
}

void draw_key_line(Pen& pen, Rect row, const std::vector<Span>& key, const std::string& label) {
    const TextStyle style = type::note.sized(13).elided();
    const Vec2 size = pen.measure(key, row.width, style);
    pen.paragraph(Rect::around(cut_right(row, size.x, space::tight).centre(), size), key, style);
    pen.text(row, label, style);
}

} // namespace

void draw_practice_border(Pen& pen) {
    constexpr float thickness = 3;
    Rect rest = pen.screen();
    for (const Rect edge : {cut_top(rest, thickness), cut_bottom(rest, thickness), cut_left(rest, thickness),
                            cut_right(rest, thickness)}) {
        pen.painter().rect(edge, colours::gold);
    }
}

void draw_practice_panel(Pen& pen, const Prompts& prompts, Ticks mark, int tries, Rect column,
                         const TankPlaces& under) {
    constexpr float line = 25;
    const Words& words = prompts.words;
    const bool can_mark = is_at_hand(prompts, Action::set_mark);
    const Rect box = cut_bottom(column, 42 + (can_mark ? 3 : 2) * line);
    hud_panel(pen, box, under);
    Rect inside = box.inset(6);
    const Rect sign = cut_top(inside, 26, space::tight);
    const float opacity = under.opacity_for(sign);
    const Colour ink = opacity > 0.6F ? colours::night : colours::gold; // dark letters need their plate
    pen.painter().rounded_rect(sign, 6, faded(colours::gold, opacity));
    pen.text(sign, words("rehearsal.sign"), type::label.sized(16).in(ink).centred().elided());

    inside = padded(inside, 6);
    Rect row = cut_top(inside, line);
    draw_mark_flag(pen.painter(), cut_left(row, 16, 6).centre(), colours::gold);
    pen.text(cut_left(row, 86), clock_text(mark), type::figure.sized(14));
    pen.text(row, words("rehearsal.try", {{"number", tries}}), type::note.sized(13).flush_right().elided());
    draw_key_line(pen, cut_top(inside, line), prompts.spans(return_blank(prompts)),
                  words("rehearsal.return"));
    if (can_mark) {
        draw_key_line(pen, inside, prompts.spans("{set_mark}"), words("rehearsal.move_mark"));
    }
}

void draw_count_in(Pen& pen, const LiveBattle& battle, float beats_left) {
    const view::Camera& camera = battle.picture().view().camera();
    const float number = std::ceil(beats_left);
    const float of_beat = 1 - (number - beats_left);
    for (Seat seat = 0; seat < battle.party().players.size(); ++seat) {
        if (battle.party().players[seat].hands) {
            pen.painter().ring(camera.to_screen(battle.picture().player_position(1, seat)) / pen.scale(),
                               camera.pixels_per_tile() / pen.scale() * (0.65F + 0.4F * beats_left), 3,
                               faded(colours::gold, 0.9F));
        }
    }
    const Rect box = Rect::around({pen.screen().centre().x, 124}, {68, 68});
    pen.painter().set_opacity(std::max(TankPlaces(battle.frame(), camera, pen).opacity_for(box), 0.6F));
    pen.painter().disc(box.centre(), 34, faded(colours::night, 0.9F));
    pen.painter().arc(box.centre(), 31, -90, 360 * of_beat, 4, colours::gold);
    pen.text(box, std::to_string(std::lround(number)), type::figure.sized(38).in(colours::gold).centred());
    pen.painter().set_opacity(1);
}

void draw_practice_ending(Pen& pen, const Prompts& prompts, const LiveBattle& battle) {
    const Frame& frame = battle.frame();
    const std::vector<Team>& teams = battle.match().setup().teams;
    const std::optional<Seat> winner = frame.round ? frame.round->winner : std::nullopt;
    const bool won = frame.round ? winner && (*winner == battle.host() ||
                                              (!teams.empty() && teams[*winner] == teams[battle.host()]))
                                 : frame.outcome == Outcome::won;
    const std::string verdict =
        prompts.words(won ? "result.won" : (frame.round && !winner ? "versus.draw" : "result.lost"));
    const std::vector<Span> again =
        prompts.spans(prompts.words("rehearsal.again", {{"key", return_blank(prompts)}}));
    const TextStyle heading = type::banner.sized(32).in(won ? colours::good : colours::danger).centred();
    const TextStyle style = type::body.sized(16).centred();
    const Vec2 size = pen.measure(again, 640, style);
    Rect box = Rect::around({pen.screen().centre().x, 140},
                            {std::max(size.x, pen.width(verdict, heading)) + 56, size.y + 68});
    pen.painter().set_opacity(eased(battle.aftermath(), 0.3F));
    pen.panel(box, 0.92F);
    box = padded(box, space::medium, 10);
    pen.text(cut_top(box, 42, space::tight), verdict, heading);
    pen.paragraph(box, again, style);
    pen.painter().set_opacity(1);
}

void draw_rewinding(Pen& pen, const Words& words, Ticks mark, Ticks to_go) {
    backdrop(pen, colours::gold);
    draw_practice_border(pen);
    Rect box = Rect::around(pen.screen().centre(), {520, 60});
    pen.text(cut_top(box, 36, space::medium), words("rehearsal.rewinding", {{"time", clock_text(mark)}}),
             type::label.centred().elided());
    pen.meter(box, 1 - share_of(to_go, mark), colours::gold);
}

} // namespace ib::client
