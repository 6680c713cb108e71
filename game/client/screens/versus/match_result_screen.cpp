#include "client/screens/versus/match_result_screen.hpp"

#include "client/panels/honours.hpp"
#include "client/panels/page.hpp"
#include "client/view/liveries.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr float standing_height = 46;
constexpr float count_column = 96;
constexpr float standing_name_width = 190;
constexpr float standing_team_width = 110;

} // namespace

MatchResultScreen::MatchResultScreen(Context context, to::VersusResult result)
    : Screen(std::move(context)), result_(std::move(result)) {
    sound().play("record");
}

void MatchResultScreen::show(Gui& gui) {
    const ScoreMarks marks(*this, gui.pen(), result_.score, result_.party.liveries());
    const float rows = (standing_height + space::tight) * static_cast<float>(result_.score.lines().size());
    Rect inside = dialogue(gui, {820, 284 + rows});
    show_champion(gui, cut_top(inside, 124, space::small), marks);
    const Rect choices = cut_bottom(inside, 52, space::medium);
    show_choices(gui, choices);
    show_table(gui, inside, marks);
    clip_key_.show_under(gui, choices, ClipKey::Beside::watch);
}

void MatchResultScreen::show_champion(Gui& gui, Rect area, const ScoreMarks& marks) const {
    constexpr float side = 56;
    const Seat champion = result_.score.champion().value();
    const std::vector<std::vector<Seat>> sides = result_.score.sides();
    const std::vector<Seat>& winners =
        *std::ranges::find(sides, champion, [](const std::vector<Seat>& seats) { return seats.front(); });
    const float width = (side + space::small) * static_cast<float>(winners.size());
    Rect badges = Rect::around(cut_top(area, 64).centre(), {width, side});
    const float arrival = gui.entrance(0.1F, 0.7F);
    for (const float outwards : {-1.0F, 1.0F}) {
        gui.painter().icon(
            "ui/trophy",
            Rect::around(badges.centre() + Vec2{outwards * (width / 2 + 36 * arrival), 0}, {44, 44}), 0,
            faded(platform::white, arrival));
    }
    for (const Seat seat : winners) {
        marks.badge(padded(cut_left(badges, side + space::small), space::tight), seat);
    }
    gui.pen().text(area, marks.side_phrase("versus.wins", champion),
                   type::banner.sized(winners.size() > 2 ? 30 : 40).in(marks.colour_of(champion)).centred());
}

void MatchResultScreen::show_table(Gui& gui, Rect area, const ScoreMarks& marks) const {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const std::vector<match::VersusScore::Line>& lines = result_.score.lines();
    std::vector<std::vector<Seat>> sides = result_.score.sides();
    std::ranges::sort(sides, {}, [&](const std::vector<Seat>& side) {
        int kills = 0;
        for (const Seat seat : side) {
            kills += lines[seat].kills;
        }
        return std::tuple(-lines[side.front()].wins, -kills, side.front());
    });
    const float names_width = standing_name_width + (sides.size() < lines.size() ? standing_team_width : 0);

    Rect head = padded(cut_top(area, 20, space::tight), space::large);
    pen.text(cut_right(head, count_column), words("result.bends"), type::caption.centred());
    pen.text(cut_right(head, count_column), words("versus.kills"), type::caption.centred());
    cut_left(head, names_width);
    pen.text(head, words("versus.rounds_won"), type::caption);

    for (const std::vector<Seat>& side : sides) {
        const auto count = static_cast<int>(side.size());
        Rect block = cut_top(
            area, (standing_height + space::tight) * static_cast<float>(count) - space::tight, space::tight);
        for (int row = 0; const Seat seat : side) {
            draw_seat_row(pen, row_of(block, row++, count, space::tight), *this, result_.party.players[seat]);
        }
        block = padded(block, space::large);
        const Rect names = cut_left(block, names_width);
        show_names(pen, names, side);
        for (int row = 0; const Seat seat : side) {
            show_figures(pen, row_of(block, row++, count, space::tight), seat, marks);
        }
    }
}

/// Partners stand on one plate, as they did in the arena.
void MatchResultScreen::show_names(Pen& pen, Rect area, std::span<const Seat> side) const {
    const std::vector<Player>& players = result_.party.players;
    const Rect names = cut_left(area, standing_name_width - space::small, space::small);
    const view::Pairing pairing = view::pairing_of(result_.party.teams(), side.front());
    view::draw_pairing_plate(pen.painter(), {names.x - 4, names.y + 5, 34, names.height - 10}, pairing);
    for (int row = 0; const Seat seat : side) {
        draw_name_plate(pen, row_of(names, row, static_cast<int>(side.size()), space::tight), *this,
                        players[seat], seat);
        if (pairing != view::Pairing::none) {
            pen.text(row_of(area, row, static_cast<int>(side.size()), space::tight),
                     data().words(fmt::format("join.{}", name_of(players[seat].side))), type::note.elided());
        }
        ++row;
    }
}

void MatchResultScreen::show_figures(Pen& pen, Rect row, Seat seat, const ScoreMarks& marks) const {
    const std::vector<match::VersusScore::Line>& lines = result_.score.lines();
    for (const auto count : {&match::VersusScore::Line::bends, &match::VersusScore::Line::kills}) {
        const int most = std::ranges::max(lines, {}, count).*count;
        const bool leads = most > 0 && lines[seat].*count == most;
        pen.text(cut_right(row, count_column), std::to_string(lines[seat].*count),
                 type::figure.sized(22).in(leads ? colours::gold : colours::text).centred());
    }
    marks.lamps(row, seat);
}

void MatchResultScreen::show_choices(Gui& gui, Rect row) const {
    const Words& words = data().words;
    const int columns = result_.change_players ? 3 : 2;
    if (button(gui, column_of(row, 0, columns, space::small), words("versus.rematch"),
               {.primary = true, .align = Align::left, .sound = "start"})) {
        result_.battle.restart();
    }
    if (result_.change_players && button(gui, column_of(row, 1, columns, space::small), words("join.players"),
                                         {.align = Align::left})) {
        result_.change_players();
    }
    if (button(gui, column_of(row, columns - 1, columns, space::small), words("result.leave"),
               {.align = Align::left, .detail = prompts().cap("{back}")}) ||
        gui.input().back) {
        result_.battle.leave();
    }
}

} // namespace ib::client
