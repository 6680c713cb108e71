#include "client/screens/survival/bests_table.hpp"

#include "client/hud/scoreboard.hpp"
#include "client/shell/today.hpp"

namespace ib::client {

using namespace ui;

namespace {

struct BestsRow {
    std::string place;
    std::string score;
    std::string wave;
    std::string seed;
    std::string date;
};

void draw_bests_row(Pen& pen, Rect row, const BestsRow& cells, const TextStyle& strong,
                    const TextStyle& weak) {
    row = padded(row, space::small);
    pen.text(cut_left(row, 22), cells.place, weak.flush_right());
    pen.text(cut_left(row, 104), cells.score, strong.flush_right().elided());
    pen.text(cut_left(row, 62, space::small), cells.wave, weak.flush_right());
    pen.text(cut_right(row, 104), cells.date, weak.flush_right().elided());
    pen.text(row, cells.seed, weak.flush_right().elided());
}

} // namespace

void draw_survival_bests(Pen& pen, const Words& words, const career::Career& career, Rect area,
                         const career::Category& category, std::optional<int> place, int rows) {
    const std::vector<career::SurvivalRun> runs = career.survival_table(category);
    pen.painter().rounded_rect(area, space::corner, faded(colours::night, 0.6F));
    area = area.inset(space::small);
    if (runs.empty()) {
        pen.text(area, words("survival.no_runs"), type::note.centred());
        return;
    }
    draw_bests_row(
        pen, cut_top(area, 26),
        {"", words("survival.score"), words("survival.wave"), words("survival.seed"), words("survival.date")},
        type::caption, type::caption);

    const int first = std::max(place.value_or(0) - rows, 0); // so that the place is among them
    TextStyle weak = type::note;
    weak.tabular = true;
    for (int index = first; index < first + rows; ++index) {
        const Rect row = row_of(area, index - first, rows, 2);
        const bool picked_out = place == index + 1;
        if (picked_out || index % 2 == 0) {
            pen.painter().rounded_rect(
                row, 6, picked_out ? faded(colours::gold, 0.22F) : faded(colours::raised, 0.5F));
        }
        if (index >= std::ssize(runs)) {
            draw_bests_row(pen, row, {std::to_string(index + 1)}, weak, weak.in(colours::faint));
            continue;
        }
        const career::SurvivalRun& run = runs[index];
        draw_bests_row(
            pen, row,
            {std::to_string(index + 1), score_text(run.score), std::to_string(run.wave),
             date_of_daily(run.seed) == run.date ? words("survival.daily") : std::to_string(run.seed),
             run.date},
            type::figure.sized(17).in(picked_out ? colours::gold : colours::text),
            picked_out ? weak.in(colours::text) : weak);
    }
}

} // namespace ib::client
