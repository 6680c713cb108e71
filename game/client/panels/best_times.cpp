#include "client/panels/best_times.hpp"

#include "client/hud/phrases.hpp"
#include "client/ui/widgets.hpp"
#include "content/library/record_name.hpp"

namespace ib::client {

using namespace ui;

namespace {

void draw_medal_limits(Pen& pen, Rect row, const Medals& medals) {
    for (int column = 0; const auto& [medal, limit] : medal_times(medals)) {
        Rect cell = column_of(row, column++, 3);
        pen.painter().icon(medal_icon(medal), cut_left(cell, 26, space::tight));
        const std::string time = clock_text(limit);
        pen.text(cell, time.substr(0, time.size() - 2), type::figure.sized(15));
    }
}

/// As many as fit.
void draw_record_list(Pen& pen, Rect& area, const Words& words, const std::string& heading,
                      std::span<const career::LevelRecord* const> records, const career::Category& current) {
    constexpr float row_height = 22;
    if (records.empty() || area.height < 20 + row_height) {
        return;
    }
    pen.text(cut_top(area, 20), heading, type::caption);
    for (const career::LevelRecord* record : records) {
        if (area.height < row_height) {
            break;
        }
        Rect row = cut_top(area, row_height);
        const Colour ink = record->category == current ? colours::text : colours::muted;
        pen.painter().icon(medal_icon(record->medal), cut_right(row, 22, 6));
        pen.text(cut_right(row, 84), clock_text(record->time), type::figure.sized(15).in(ink).flush_right());
        pen.text(row, category_text(record->category, words),
                 type::note.in(record->category.marked() ? colours::gold : ink).elided());
    }
}

/// This version's, and then those of earlier ones. In each list the chosen difficulty's come first.
void draw_best_times(Pen& pen, Rect area, const Words& words, const Bests& bests,
                     const std::string& version) {
    std::vector<const career::LevelRecord*> present;
    std::vector<const career::LevelRecord*> earlier;
    for (const career::LevelRecord& record : bests.records.levels) {
        if (level_of_record(record.level) == level_of_record(version)) {
            auto& list = record.level == version ? present : earlier;
            list.insert(record.category == bests.category ? list.begin() : list.end(), &record);
        }
    }
    pen.painter().rect(cut_top(area, 1, space::small), colours::track);
    if (present.empty() && earlier.empty()) {
        pen.text(cut_top(area, 20, 2), words("map.bests"), type::caption);
        pen.text(cut_top(area, 24), words("map.no_bests"), type::note.in(colours::faint));
    }
    // However many there are of this version, one of an earlier is seen.
    const float kept = earlier.empty() ? 0 : 44;
    area.height -= kept;
    draw_record_list(pen, area, words, words("map.bests"), present, bests.category);
    area.height += kept;
    draw_record_list(pen, area, words, words("earlier.bests"), earlier, bests.category);
}

} // namespace

void draw_times(Pen& pen, Rect area, const Words& words, const Bests& bests, const LoadedLevel& level) {
    if (!medal_times(level.level->medals).empty()) {
        draw_medal_limits(pen, cut_top(area, 28, 6), level.level->medals);
    }
    draw_best_times(pen, area, words, bests, level.record);
}

CampaignStanding standing_over(const Bests& bests, std::span<const CampaignLevel> levels) {

    CampaignStanding standing{.levels = static_cast<int>(levels.size())};
    for (const CampaignLevel& level : levels) {
        if (const std::optional<career::LevelBest> record = bests.of(level.record)) {
            ++standing.won;
            ++standing.medals[static_cast<std::size_t>(record->medal)];
            standing.time += record->time;
            standing.earlier = standing.earlier || record->earlier;
        }
    }
    return standing;
}

void draw_best_time(Pen& pen, Rect& row, const Words& words, const career::LevelBest& best) {
    const std::string time = clock_text(best.time);
    const TextStyle figure = type::figure.sized(14).in(best.earlier ? colours::faint : colours::muted);
    pen.text(cut_right(row, pen.width(time, figure), space::tight), time, figure);
    if (best.earlier) {
        const TextStyle mark = type::caption.sized(10).in(colours::gold);
        pen.text(cut_right(row, pen.width(words("earlier.mark"), mark), space::tight), words("earlier.mark"),
                 mark);
    }
}

void draw_award(platform::Painter& painter, Vec2 at, career::Medal medal) {
    if (medal != career::Medal::none) {
        painter.icon(medal_icon(medal), Rect::around(at, {40, 40}));
        return;
    }
    painter.disc(at, 13, colours::night);
    draw_check_mark(painter, at, colours::good);
}

void draw_medal_counts(Pen& pen, Rect row, const CampaignStanding& standing) {
    using career::Medal;
    for (int column = 0; const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
        Rect cell = column_of(row, column++, 3);
        pen.painter().icon(medal_icon(medal), cut_left(cell, 30, 6));
        pen.text(cell, std::to_string(standing.medals[static_cast<std::size_t>(medal)]), type::figure);
    }
}

} // namespace ib::client
