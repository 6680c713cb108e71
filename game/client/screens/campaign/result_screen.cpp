#include "client/screens/campaign/result_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds tally_time = 0.45F;
constexpr int tip_count = 6;

} // namespace

ResultScreen::ResultScreen(Context context, to::Result result)
    : Screen(std::move(context)), result_(std::move(result)) {
    if (won()) {
        sound().play("tally");
    }
}

void ResultScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (won() && gui_memory().age >= tally_time && !std::exchange(medal_sounded_, true)) {
        sound().play(result_.verdict.new_best && result_.verdict.previous_best ? "record" : "medal");
    }
    if (user().controls().pressed(input, Action::restart)) {
        result_.battle.restart();
    }
}

void ResultScreen::show(Gui& gui) {
    const Words& words = data().words;
    Pen& pen = gui.pen();

    const bool has_medals = !medal_times(result_.level->medals).empty();
    Rect inside = dialogue(gui, {620, won() ? (has_medals ? 392.0F : 324.0F) : 330.0F});

    Rect caption = cut_top(inside, 18);
    const std::string& number = result_.number;
    const career::Category& category = result_.category;
    pen.text(cut_right(caption, 220), category_text(category, words),
             type::caption.in(category.marked() ? colours::gold : colours::muted).flush_right());
    pen.text(caption, (number.empty() ? "" : number + "   ") + words.level_text(result_.level->name),
             type::caption.elided());
    pen.text(cut_top(inside, 60, space::small), words(won() ? "result.won" : "result.lost"),
             type::banner.in(won() ? colours::accent : colours::danger));

    const Rect choices = cut_bottom(inside, 52, 20);
    if (!won()) {
        show_defeat(pen, inside);
    } else {
        if (has_medals) {
            show_medal_times(pen, cut_bottom(inside, 56, 12));
        }
        show_time(gui, inside);
    }
    show_choices(gui, choices);
}

void ResultScreen::show_time(Gui& gui, Rect area) const {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    const Ticks time = result_.last_frame.tick;
    const float revealed = gui.entrance(tally_time, 0.3F);
    const Rect stage = Rect::around({area.right() - 76, area.y + 26}, {140, 140});
    if (result_.verdict.medal != career::Medal::none) {
        platform::Painter& painter = pen.painter();
        const std::string icon = medal_icon(result_.verdict.medal);
        painter.disc(stage.centre(), 50, faded(colours::gold, 0.16F * revealed), 70);
        painter.sprite(painter.atlas().sprite(icon, stage.width * pen.scale()), stage.centre(),
                       stage.size() * mix(1.6F, 1, revealed), -30 * (1 - revealed),
                       faded(platform::white, revealed));
    }
    cut_right(area, stage.width + space::medium);

    const auto tallied =
        static_cast<Ticks>(std::lround(static_cast<float>(time) * gui.entrance(0, tally_time)));
    pen.text(cut_top(area, 64), clock_text(tallied), type::figure.sized(58));
    std::string remark = words(result_.counted ? "result.first_win" : "reload.not_counted");
    if (result_.verdict.previous_best) {
        remark = words(result_.verdict.new_best ? "result.new_best" : "result.best",
                       {{"gap", gap_text(time - *result_.verdict.previous_best)},
                        {"best", clock_text(*result_.verdict.previous_best)}});
    }
    pen.text(cut_top(area, 30), remark,
             type::label.in(faded(result_.verdict.new_best ? colours::good : colours::muted, revealed)));
}

void ResultScreen::show_medal_times(Pen& pen, Rect area) const {
    for (int column = 0; const auto& [medal, limit] : medal_times(result_.level->medals)) {
        const bool earned = result_.verdict.medal >= medal;
        Rect cell = column_of(area, column++, 3, space::small);
        pen.painter().rounded_rect(cell, 8, faded(colours::night, 0.6F));
        cell = padded(cell, 12, space::small);
        pen.painter().icon(medal_icon(medal), cut_left(cell, 36, 10), 0,
                           faded(platform::white, earned ? 1 : 0.45F));
        if (earned) {
            const Vec2 tick = cut_right(cell, 18).centre();
            pen.painter().polyline({tick + Vec2{-7, 0}, tick + Vec2{-2, 5}, tick + Vec2{7, -5}}, 3,
                                   colours::good);
        }
        pen.text(cut_top(cell, 18), data().words(fmt::format("medal.{}", name_of(medal))), type::caption);
        pen.text(cell, clock_text(limit), type::figure.in(earned ? colours::text : colours::muted));
    }
}

void ResultScreen::show_defeat(Pen& pen, Rect area) const {
    constexpr auto causes =
        name_list("result.destroyed", "result.destroyed", "result.base_lost", "result.convoy_escaped");
    const Frame& frame = result_.last_frame;
    pen.text(cut_top(area, 28, space::medium),
             data().words(causes[static_cast<std::size_t>(frame.objective.defeat)]), type::body.sized(21));
    pen.painter().rounded_rect(area, 8, faded(colours::night, 0.6F));
    area = padded(area, space::medium);
    const std::vector<Span> tip = prompts().phrase(fmt::format("tip.{}", 1 + frame.tick % tip_count));
    const TextStyle style = type::body.sized(16).in(colours::muted);
    pen.paragraph(Rect::around(area.centre(),
                               {area.width, std::min(pen.measure(tip, area.width, style).y, area.height)}),
                  tip, style);
}

void ResultScreen::show_choices(Gui& gui, Rect row) {
    const Words& words = data().words;
    const int count = won() && !result_.next_level ? 2 : 3;
    int column = 0;
    const auto choice = [&](std::string_view key, std::string_view shortcut = "") {
        const bool first = column == 0;
        return button(gui, column_of(row, column++, count, space::small), words(key),
                      {.primary = first,
                       .align = Align::left,
                       .detail = shortcut.empty() ? "" : prompts().cap(shortcut),
                       .sound = first ? "start" : "confirm"});
    };
    if (result_.next_level && choice("result.next")) {
        result_.next_level();
    }
    if (choice("result.retry", "{restart}")) {
        result_.battle.restart();
    }
    if (!won() && choice("difficulty.title")) {
        go(to::DifficultyChoice{.in_battle = true});
    }
    if (choice("result.leave", "{back}") || gui.input().back) {
        result_.battle.leave();
    }
}

} // namespace ib::client
