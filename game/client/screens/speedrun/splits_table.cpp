#include "client/screens/speedrun/splits_table.hpp"

#include "client/hud/phrases.hpp"
#include "client/screens/speedrun/run_panels.hpp"
#include "client/ui/widgets.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr int splits_to_a_page = 12;

struct SplitCells {
    Rect name;
    Rect gap;
    Rect split;
    Rect best;
};

SplitCells split_cells(Rect line, bool with_gap) {
    line = padded(line, space::small);
    const Rect best = cut_right(line, 124);
    const Rect split = cut_right(line, 88);
    const Rect gap = cut_right(line, with_gap ? 72 : 0);
    return {line, gap, split, best};
}

} // namespace

void draw_run_figure(Pen& pen, Rect box, const std::string& caption, const std::string& figure,
                     Colour colour) {
    pen.painter().rounded_rect(box, 8, faded(colours::raised, 0.55F));
    box = padded(box, 12, space::small);
    pen.text(cut_top(box, 18), caption, type::caption.sized(12).elided());
    pen.text(box, figure, type::figure.in(colour).elided());
}

void SplitsTable::show(Gui& gui, const GameData& data, Rect area, const speedrun::Course& course,
                       const speedrun::Splits& record, const speedrun::Attempt* attempt) {
    Pen& pen = gui.pen();
    const Words& words = data.words;
    const auto count = static_cast<int>(course.legs.size());
    std::vector<std::string> pages;
    for (int first = 0; first < count; first += splits_to_a_page) {
        const int last = std::min(first + splits_to_a_page, count) - 1;
        pages.push_back(level_number(data.campaign, course.legs[first].index) + " … " +
                        level_number(data.campaign, course.legs[last].index));
    }
    page_ = std::min(page_, static_cast<int>(pages.size()) - 1);
    if (pages.size() > 1) {
        tabs(gui, cut_top(area, 36, space::small), page_, pages);
    }

    pen.painter().rounded_rect(area, space::corner, faded(colours::night, 0.6F));
    area = padded(area, space::small, space::small);
    const SplitCells heads = split_cells(cut_top(area, 24), attempt != nullptr);
    const TextStyle head = type::caption.sized(12);
    pen.text(heads.name, words("speedrun.level"), head);
    pen.text(heads.split, words("speedrun.split"), head.flush_right());
    pen.text(heads.best, words("speedrun.best_segment"), head.flush_right());

    const TextStyle figures = type::figure.sized(15).flush_right();
    for (int row = 0; row < std::min(splits_to_a_page, count - page_ * splits_to_a_page); ++row) {
        const int segment = page_ * splits_to_a_page + row;
        const Rect line = row_of(area, row, splits_to_a_page);
        if (row % 2 == 0) {
            pen.painter().rounded_rect(line, 4, faded(colours::raised, 0.5F));
        }
        SplitCells cells = split_cells(line, attempt != nullptr);
        const speedrun::Leg& leg = course.legs[segment];
        pen.text(cut_left(cells.name, 42), level_number(data.campaign, leg.index), type::note.sized(14));
        pen.text(cells.name, words.level_text(leg.name), type::body.sized(15).elided());
        std::optional<speedrun::Time> split = record.segments[segment].split;
        Colour best_ink = colours::muted;
        if (attempt != nullptr) {
            split = attempt->split(segment);
            best_ink = attempt->is_best_segment(segment) ? colours::gold : best_ink;
            pen.text(cells.gap, split_gap_text(*attempt, segment),
                     figures.in(split_colour(*attempt, segment)));
        }
        pen.text(cells.split, speedrun::time_text(split), figures);
        pen.text(cells.best, speedrun::time_text(record.segments[segment].best), figures.in(best_ink));
    }
}

} // namespace ib::client
