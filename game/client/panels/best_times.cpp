#include "client/panels/best_times.hpp"

#include "client/hud/phrases.hpp"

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

/// The chosen difficulty's first, and then as many of the others as fit.
void draw_best_times(Pen& pen, Rect area, const Words& words, const Bests& bests,
                     const std::string& record_name) {
    const career::Category& current = bests.category;
    std::vector<const career::LevelRecord*> records;
    for (const career::LevelRecord& record : bests.records.levels) {
        if (record.level == record_name) {
            records.insert(record.category == current ? records.begin() : records.end(), &record);
        }
    }
    pen.painter().rect(cut_top(area, 1, space::small), colours::track);
    pen.text(cut_top(area, 20, 2), words("map.bests"), type::caption);
    if (records.empty()) {
        pen.text(cut_top(area, 24), words("map.no_bests"), type::note.in(colours::faint));
    }
    for (const career::LevelRecord* record : records) {
        if (area.height < 22) {
            break;
        }
        Rect row = cut_top(area, 23);
        const Colour ink = record->category == current ? colours::text : colours::muted;
        pen.painter().icon(medal_icon(record->medal), cut_right(row, 22, 6));
        pen.text(cut_right(row, 84), clock_text(record->time), type::figure.sized(15).in(ink).flush_right());
        pen.text(row, category_text(record->category, words),
                 type::note.in(record->category.marked() ? colours::gold : ink));
    }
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
        if (const career::LevelRecord* record = bests.of(level.record)) {
            ++standing.won;
            ++standing.medals[static_cast<std::size_t>(record->medal)];
            standing.time += record->time;
        }
    }
    return standing;
}

void draw_award(platform::Painter& painter, Vec2 at, career::Medal medal) {
    if (medal != career::Medal::none) {
        painter.icon(medal_icon(medal), Rect::around(at, {40, 40}));
        return;
    }
    painter.disc(at, 13, colours::night);
    painter.polyline({at + Vec2{-6, 0}, at + Vec2{-2, 5}, at + Vec2{6, -5}}, 3, colours::good);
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
