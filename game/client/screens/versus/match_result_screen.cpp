#include "client/screens/versus/match_result_screen.hpp"

#include "client/panels/page.hpp"

#include <numeric>

namespace ib::client {

using namespace ui;

namespace {

constexpr float standing_height = 46;
constexpr float count_column = 96;

} // namespace

MatchResultScreen::MatchResultScreen(Context context, to::VersusResult result)
    : Screen(std::move(context)), result_(std::move(result)) {
    sound().play("record");
}

void MatchResultScreen::show(Gui& gui) {
    const ScoreMarks marks(*this, gui.pen(), result_.score, result_.liveries);
    const float rows = (standing_height + space::tight) * static_cast<float>(result_.score.lines().size());
    Rect inside = dialogue(gui, {780, 284 + rows});
    show_champion(gui, cut_top(inside, 124, space::small), marks);
    const Rect choices = cut_bottom(inside, 52, space::medium);
    show_choices(gui, choices);
    show_table(gui, inside, marks);
    clip_key_.show_under(gui, choices);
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
    Rect head = padded(cut_top(area, 20, space::tight), space::medium);
    pen.text(cut_right(head, count_column), words("result.bends"), type::caption.centred());
    pen.text(cut_right(head, count_column), words("versus.kills"), type::caption.centred());
    cut_left(head, 194);
    pen.text(head, words("versus.rounds_won"), type::caption);

    std::vector<Seat> ranked(lines.size());
    std::iota(ranked.begin(), ranked.end(), Seat{0});
    std::ranges::sort(ranked, {},
                      [&](Seat seat) { return std::tuple(-lines[seat].wins, lines[seat].team, seat); });
    for (const Seat seat : ranked) {
        Rect row = cut_top(area, standing_height, space::tight);
        pen.painter().rounded_rect(row, 8, faded(colours::night, 0.6F));
        row = padded(row, space::medium);
        marks.badge(Rect::around(cut_left(row, 30, 12).centre(), {30, 30}), seat);
        pen.text(cut_left(row, 150), marks.name_of_seat(seat), type::label.elided());
        for (const auto count : {&match::VersusScore::Line::bends, &match::VersusScore::Line::kills}) {
            const int most = std::ranges::max(lines, {}, count).*count;
            const bool leads = most > 0 && lines[seat].*count == most;
            pen.text(cut_right(row, count_column), std::to_string(lines[seat].*count),
                     type::figure.sized(22).in(leads ? colours::gold : colours::text).centred());
        }
        marks.lamps(row, seat);
    }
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
