#include "client/screens/speedrun/splits_table.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/screens/speedrun/run_panels.hpp"
#include "client/ui/widgets.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr int splits_to_a_page = 12;
constexpr int most_page_tabs = 3;
constexpr TextStyle table_head = type::caption.sized(12);
constexpr TextStyle table_figures = type::figure.sized(15).flush_right();

struct SplitCells {
    Rect name;
    Rect gap;
    Rect split;
    Rect best;
};

SplitCells split_cells(Rect line, bool with_gap) {
    line = padded(line, space::small);
    const Rect best = cut_right(line, 124, space::small);
    const Rect split = cut_right(line, 88);
    const Rect gap = cut_right(line, with_gap ? 72 : 0);
    return {line, gap, split, best};
}

struct TryCells {
    Rect number;
    Rect date;
    Rect ending;
    Rect real;
};

TryCells try_cells(Rect line) {
    line = padded(line, space::small);
    const Rect number = cut_left(line, 50);
    const Rect date = cut_left(line, 136);
    const Rect real = cut_right(line, 108);
    return {number, date, line, real};
}

Rect striped_row(Pen& pen, Rect area, int row) {
    const Rect line = row_of(area, row, splits_to_a_page);
    if (row % 2 == 0) {
        pen.painter().rounded_rect(line, 4, faded(colours::raised, 0.5F));
    }
    return line;
}

/// Of one that was reset, only the dates tell, and so only to the second.
std::string real_length_text(const speedrun::PastAttempt& attempt) {
    if (attempt.finish.real || !attempt.started || attempt.ended < attempt.started) {
        return speedrun::time_text(attempt.finish.real);
    }
    return speedrun::time_text(
        std::min<std::chrono::seconds>(*attempt.ended - *attempt.started, speedrun::longest_run), 0);
}

/// Of a try that was reset, only the levels that it won are timed. Nothing if there are none, or one lacks a
/// time.
std::optional<speedrun::Time> last_split_of(const speedrun::PastAttempt& attempt) {
    speedrun::Time sum{};
    for (const speedrun::Times& segment : attempt.segments) {
        if (!segment.game) {
            return std::nullopt;
        }
        sum = std::min<speedrun::Time>(sum + *segment.game, speedrun::longest_run);
    }
    return attempt.segments.empty() ? std::nullopt : std::optional(sum);
}

} // namespace

void draw_run_figure(Pen& pen, Rect box, const std::string& caption, const std::string& figure,
                     Colour colour) {
    pen.painter().rounded_rect(box, 8, faded(colours::raised, 0.55F));
    box = padded(box, 10, space::small);
    pen.text(cut_top(box, 18), caption, type::caption.sized(12));
    pen.text(box, figure, type::figure.in(colour).elided());
}

void SplitsTable::show(Gui& gui, const GameData& data, Rect area, const speedrun::Course& course,
                       const speedrun::Splits& record, const speedrun::Attempt* attempt) {
    const Words& words = data.words;
    const std::array views{words("speedrun.game_time"), words("speedrun.real_time"),
                           words("speedrun.history")};
    Rect controls = cut_top(area, 36, space::small);
    const bool showed_tries = view() == View::tries;
    choice(gui, cut_left(controls, 204, space::small), "", view_,
           std::span(views).first(attempt == nullptr ? views.size() : views.size() - 1));
    page_ = showed_tries == (view() == View::tries) ? page_ : 0;
    show_pages(gui, data, controls, course, record.history.size());

    gui.painter().rounded_rect(area, space::corner, faded(colours::night, 0.6F));
    area = padded(area, space::small, space::small);
    if (view() == View::tries) {
        draw_tries(gui.pen(), data, area, course, record);
    } else {
        draw_splits(gui.pen(), data, area, course, record, attempt);
    }
}

void SplitsTable::show_pages(Gui& gui, const GameData& data, Rect row, const speedrun::Course& course,
                             std::size_t tries) {
    const int pages = pages_for(view() == View::tries ? tries : course.legs.size(), splits_to_a_page);
    page_ = std::min(page_, pages - 1);
    if (view() == View::tries || pages == 1 || pages > most_page_tabs) {
        pager(gui, cut_right(row, 160), page_, pages);
        return;
    }
    std::vector<std::string> names;
    for (std::size_t first = 0; first < course.legs.size(); first += splits_to_a_page) {
        const std::size_t last = std::min(first + splits_to_a_page, course.legs.size()) - 1;
        names.push_back(level_number(data.campaign, course.legs[first].index) + "…" +
                        level_number(data.campaign, course.legs[last].index));
    }
    tabs(gui, row, page_, names);
}

void SplitsTable::draw_splits(Pen& pen, const GameData& data, Rect area, const speedrun::Course& course,
                              const speedrun::Splits& record, const speedrun::Attempt* attempt) const {
    const Words& words = data.words;
    const bool real = view() == View::real_time;
    const bool compared = attempt != nullptr && !real; // a run is ranked by game time alone
    const SplitCells heads = split_cells(cut_top(area, 24), compared);
    pen.text(heads.name, words("speedrun.level"), table_head);
    pen.text(heads.split, words("speedrun.split"), table_head.flush_right());
    pen.text(heads.best, words("speedrun.best_segment"), table_head.flush_right());

    const int left = static_cast<int>(course.legs.size()) - page_ * splits_to_a_page;
    for (int row = 0; row < std::min(splits_to_a_page, left); ++row) {
        const int segment = page_ * splits_to_a_page + row;
        SplitCells cells = split_cells(striped_row(pen, area, row), compared);
        const speedrun::Leg& leg = course.legs[segment];
        pen.text(cut_left(cells.name, 42), level_number(data.campaign, leg.index), type::note.sized(14));
        pen.text(cells.name, words.level_text(leg.name), type::body.sized(15).elided());
        const speedrun::Segment& saved = record.segments[segment];
        std::optional<speedrun::Time> split = real ? saved.real_split : saved.split;
        if (attempt != nullptr) {
            split = real ? attempt->real_split(segment) : attempt->split(segment);
        }
        if (compared) {
            pen.text(cells.gap, split_gap_text(*attempt, segment),
                     table_figures.in(split_colour(*attempt, segment)));
        }
        pen.text(cells.split, speedrun::time_text(split), table_figures);
        pen.text(
            cells.best, speedrun::time_text(real ? saved.real_best : saved.best),
            table_figures.in(compared && attempt->is_best_segment(segment) ? colours::gold : colours::muted));
    }
}

void SplitsTable::draw_tries(Pen& pen, const GameData& data, Rect area, const speedrun::Course& course,
                             const speedrun::Splits& record) const {
    const Words& words = data.words;
    if (record.history.empty()) {
        pen.text(area, words("speedrun.no_history"), type::note.centred().elided());
        return;
    }
    const TryCells heads = try_cells(cut_top(area, 24));
    pen.text(heads.number, "#", table_head);
    pen.text(heads.date, words("speedrun.started"), table_head);
    pen.text(heads.ending, words("speedrun.game_time"), table_head.flush_right());
    pen.text(heads.real, words("speedrun.real_time"), table_head.flush_right());

    const TextStyle quiet = type::note.sized(14).elided();
    const int left = static_cast<int>(record.history.size()) - page_ * splits_to_a_page;
    for (int row = 0; row < std::min(splits_to_a_page, left); ++row) {
        const speedrun::PastAttempt& past = record.history[left - 1 - row];
        const TryCells cells = try_cells(striped_row(pen, area, row));
        pen.text(cells.number, std::to_string(past.number), quiet);
        pen.text(cells.date, past.started ? date_text(*past.started, speedrun::DateStyle::brief) : "–",
                 quiet);
        if (past.finish.empty()) {
            const speedrun::Leg& leg = course.legs[std::min(past.segments.size(), course.legs.size() - 1)];
            const std::optional<speedrun::Time> reached = last_split_of(past);
            const std::string time = speedrun::time_text(reached, 1) + (reached ? "+" : "");
            const TextStyle style = table_figures.in(colours::muted);
            Rect cell = cells.ending;
            pen.text(cut_right(cell, pen.width(time, style) + 1, space::small), time, style);
            pen.text(cell, words("speedrun.reset_in", {{"level", level_number(data.campaign, leg.index)}}),
                     quiet);
        } else {
            const bool best = past.finish.game && past.finish.game == record.personal_best();
            pen.text(cells.ending, speedrun::time_text(past.finish.game),
                     table_figures.in(best ? colours::gold : colours::text));
        }
        pen.text(cells.real, real_length_text(past), table_figures.in(colours::muted).elided());
    }
}

} // namespace ib::client
