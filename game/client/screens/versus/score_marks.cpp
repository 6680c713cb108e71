#include "client/screens/versus/score_marks.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr float widest_lamp = 26;

} // namespace

ScoreMarks::ScoreMarks(const Screen& screen, Pen& pen, const match::VersusScore& score,
                       const Liveries& liveries)
    : screen_(screen), pen_(pen), score_(score), liveries_(liveries) {}

std::string ScoreMarks::side_phrase(std::string_view key, Seat seat) const {
    std::vector<std::string> names;
    for (Seat other = 0; other < score_.lines().size(); ++other) {
        if (score_.lines()[other].team == score_.lines()[seat].team) {
            names.push_back(name_of_seat(other));
        }
    }
    if (names.size() == 1) {
        return screen_.data().words(key, {{"name", names.front()}});
    }
    const std::string all_but_last = joined_by(", ", {names.begin(), names.end() - 1});
    return screen_.data().words(fmt::format("{}_together", key),
                                {{"one", all_but_last}, {"other", names.back()}});
}

void ScoreMarks::badge(Rect box, Seat seat) const {
    draw_livery_badge(pen_.painter(), box, screen_, liveries_[seat]);
}

void ScoreMarks::lamps(Rect row, Seat seat, float arrival) const {
    const float pitch = std::min(widest_lamp, row.width / static_cast<float>(score_.target()));
    const float radius = pitch * 0.36F;
    const int wins = score_.lines()[seat].wins;
    for (int lamp = 1; lamp <= score_.target(); ++lamp) {
        const Vec2 centre = cut_left(row, pitch).centre();
        const float lit = lamp < wins ? 1 : (lamp == wins ? arrival : 0);
        pen_.painter().ring(centre, radius - 1, 2, colours::faint);
        if (lit > 0) {
            pen_.painter().disc(centre, radius * mix(2.4F, 1, lit), faded(colour_of(seat), lit));
        }
        if (lit > 0 && lit < 1) {
            pen_.painter().ring(centre, radius * mix(1, 3.5F, lit), 3, faded(colours::text, 1 - lit));
        }
    }
}

void ScoreMarks::strip(Rect row, std::optional<Seat> scorer, float arrival) const {
    constexpr float badge_side = 32;
    const std::vector<std::vector<Seat>> sides = score_.sides();
    const auto count = static_cast<int>(sides.size());
    const float needed = 2 * badge_side + widest_lamp * static_cast<float>(score_.target()) + 36;
    row = Rect::around(row.centre(), {std::min(row.width, needed * static_cast<float>(count)), row.height});
    for (int column = 0; const std::vector<Seat>& side : sides) {
        const float badges = badge_side * static_cast<float>(side.size());
        Rect cell = column_of(row, column++, count, 12);
        cell = Rect::around(cell.centre(),
                            {std::min(cell.width, needed - 2 * badge_side + badges - 6), cell.height});
        const bool scored = scorer == side.front();
        pen_.painter().rounded_rect(cell, space::corner, colours::raised);
        if (scored) {
            pen_.painter().rounded_outline(cell, space::corner, 2, colour_of(side.front()));
        }
        cell = padded(cell, 12);
        for (const Seat seat : side) {
            badge(Rect::around(cut_left(cell, badge_side).centre(), {28, 28}), seat);
        }
        cut_left(cell, 6);
        lamps(cell, side.front(), scored ? arrival : 1);
    }
}

} // namespace ib::client
