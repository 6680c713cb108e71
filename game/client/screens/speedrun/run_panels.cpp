#include "client/screens/speedrun/run_panels.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/hud/status_panels.hpp"
#include "client/shell/campaigns.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr float panel_line = 18;
constexpr std::size_t splits_in_view = 3;
constexpr Seconds defeat_notice_time = 2;
constexpr TextStyle panel_words = type::note.sized(13).elided();
constexpr TextStyle panel_figures = type::figure.sized(13).flush_right();

/// A segment still to come shows the personal best's split, and the one in hand its gap once it is behind.
void draw_split_line(Pen& pen, const Words& words, const speedrun::Course& course,
                     const speedrun::Attempt& attempt, std::size_t segment, Rect line) {

    const bool done = segment < attempt.done();
    const bool in_hand = segment == attempt.done();
    if (in_hand) {
        pen.painter().rounded_rect(padded(line, -5), 4, faded(colours::accent, 0.2F));
    }
    const std::string time =
        speedrun::time_text(done ? attempt.split(segment) : attempt.to_beat().segments[segment].split);
    const Colour ink = attempt.is_best_segment(segment) ? colours::gold : colours::text;
    pen.text(cut_right(line, pen.width(time, panel_figures), space::small), time,
             panel_figures.in(done ? ink : colours::muted));
    if (done || (in_hand && attempt.gap(segment) > speedrun::Time{})) {
        const std::string gap = split_gap_text(attempt, segment);
        pen.text(cut_right(line, pen.width(gap, panel_figures), space::tight), gap,
                 panel_figures.in(split_colour(attempt, segment)));
    }
    pen.text(line, words.level_text(course.legs[segment].name),
             panel_words.in(in_hand ? colours::text : colours::muted));
}

} // namespace

Colour split_colour(const speedrun::Attempt& attempt, std::size_t segment) {
    if (attempt.is_best_segment(segment)) {
        return colours::gold;
    }
    return attempt.gap(segment) > speedrun::Time{} ? colours::danger : colours::good;
}

std::string split_gap_text(const speedrun::Attempt& attempt, std::size_t segment) {
    const std::optional<speedrun::Time> gap = attempt.gap(segment);
    return gap ? gap_text(speedrun::nearest_ticks(*gap)) : "";
}

void draw_splits_panel(Pen& pen, const Words& words, const speedrun::Course& course,
                       const speedrun::Attempt& attempt, std::optional<bool> timer_connected, Rect& column,
                       const TankPlaces& under) {

    const std::size_t count = course.legs.size();
    const std::size_t shown = std::min(count, splits_in_view);
    const std::size_t in_hand = std::min(attempt.done(), count - 1);
    const std::size_t first = std::min(in_hand == 0 ? 0 : in_hand - 1, count - shown);
    const speedrun::Splits record = attempt.record();

    std::vector<std::pair<std::string, std::string>> figures;
    if (count > 1) {
        figures = {{words("speedrun.best_segment"), speedrun::time_text(record.segments[in_hand].best)},
                   {words("speedrun.sum_of_best"), speedrun::time_text(record.sum_of_best())}};
    }
    figures.emplace_back(words("speedrun.real_time"), speedrun::time_text(attempt.real_time()));
    figures.emplace_back(words("speedrun.tries"), std::to_string(attempt.to_beat().tries + 1));
    if (timer_connected) {
        figures.emplace_back("LiveSplit",
                             words(*timer_connected ? "speedrun.connected" : "speedrun.not_connected"));
    }

    const float height = static_cast<float>(shown + figures.size()) * panel_line + 18;
    const Rect box = cut_bottom(column, height, space::tight);
    hud_panel(pen, box, under);
    Rect inside = padded(box, 12, 7);
    for (std::size_t segment = first; segment < first + shown; ++segment) {
        draw_split_line(pen, words, course, attempt, segment, cut_top(inside, panel_line));
    }
    cut_top(inside, space::tight);
    for (const auto& [label, figure] : figures) {
        Rect line = cut_top(inside, panel_line);
        pen.text(cut_right(line, pen.width(figure, panel_figures), space::tight), figure, panel_figures);
        pen.text(line, label, panel_words);
    }
}

void draw_inputs_panel(Pen& pen, const Words& words, const Command& command, Rect& column,
                       const TankPlaces& under) {
    const Rect box = cut_bottom(column, 52, space::tight);
    hud_panel(pen, box, under);
    Rect inside = padded(box, space::small, 6);
    const Vec2 stick = cut_left(inside, 40, space::small).centre();
    pen.painter().ring(stick, 18, 2, colours::track);
    pen.painter().disc(stick + command.drive() * 12.0F, 7,
                       command.drive_x != 0 || command.drive_y != 0 ? colours::accent : colours::faint);

    const std::array<std::pair<std::string_view, bool>, 6> lamps{
        {{"speedrun.fire", command.fire},
         {"speedrun.missile", command.missile},
         {"speedrun.boost", command.boost},
         {"speedrun.lock", command.lock || command.lock_at},
         {"speedrun.mine", command.mine},
         {"speedrun.flare", command.flare}}};
    for (int index = 0; const auto& [key, lit] : lamps) {
        const Rect lamp = column_of(row_of(inside, index / 3, 2, 3), index % 3, 3, 3);
        pen.painter().rounded_rect(lamp, 4, lit ? colours::accent : faded(colours::track, 0.6F));
        pen.text(lamp, words(key), type::label.sized(12).centred().in(lit ? colours::night : colours::muted));
        ++index;
    }
}

void draw_defeat_notice(Pen& pen, const Words& words, Seconds age, Rect& column) {
    if (age >= defeat_notice_time) {
        return;
    }
    const Rect box = cut_bottom(column, 34, space::tight);
    pen.painter().set_opacity(eased(defeat_notice_time - age, 0.4F));
    pen.painter().rounded_rect(box, space::corner, colours::danger);
    pen.text(box, words("speedrun.defeat"), type::label.sized(15).centred().in(colours::night));
    pen.painter().set_opacity(1);
}

std::string course_text(const speedrun::Course& course, const GameData& data) {
    const bool whole = course.extent == speedrun::Extent::campaign;
    return joined_by(" · ", {campaign_title(data.campaign.name, data.words),
                             whole ? "" : data.words.level_text(course.title)});
}

} // namespace ib::client
