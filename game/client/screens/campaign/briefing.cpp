#include "client/screens/campaign/briefing.hpp"

#include "client/hud/clock_text.hpp"
#include "client/screens/common/phrases.hpp"
#include "client/screens/common/portrait.hpp"

#include <fmt/core.h>

namespace ib::screens {

using namespace ui;

namespace {

void draw_opposition(Pen& pen, Rect row, const Level& level, const career::Progress& progress) {
    std::vector<EnemyPlacement> enemies = level.enemies;
    for (const Wave& wave : level.waves) {
        enemies.insert(enemies.end(), wave.enemies.begin(), wave.enemies.end());
    }
    std::set<std::string> shown;
    for (const EnemyPlacement& enemy : enemies) {
        const std::string& sprite = enemy.kind->sprite;
        if (row.width >= row.height && shown.insert(sprite).second) {
            const Rect cell = cut_left(row, row.height, space::tight);
            pen.painter().rounded_rect(cell, 6, colours::track);
            draw_tank_portrait(pen.painter(), cell.inset(2), sprite, progress.enemies_met.contains(sprite));
        }
    }
}

void draw_medal_limits(Pen& pen, Rect row, const Medals& medals) {
    for (int column = 0; const auto& [medal, limit] : medal_times(medals)) {
        Rect cell = column_of(row, column++, 3);
        pen.painter().icon(medal_icon(medal), cut_left(cell, 26, space::tight));
        const std::string time = clock_text(limit);
        pen.text(cell, time.substr(0, time.size() - 2), type::figure.sized(15));
    }
}

/// The chosen difficulty's first, and then as many of the others as fit.
void draw_best_times(Pen& pen, Rect area, const Game& game, const std::string& record_name) {
    const career::Category current = game.category();
    std::vector<const career::LevelRecord*> records;
    for (const career::LevelRecord& record : game.career.records().levels) {
        if (record.level == record_name) {
            records.insert(record.category == current ? records.begin() : records.end(), &record);
        }
    }
    pen.painter().rect(cut_top(area, 1, space::small), colours::track);
    pen.text(cut_top(area, 20, 2), game.words("map.bests"), type::caption);
    if (records.empty()) {
        pen.text(cut_top(area, 24), game.words("map.no_bests"), type::note.in(colours::faint));
    }
    for (const career::LevelRecord* record : records) {
        if (area.height < 22) {
            break;
        }
        Rect row = cut_top(area, 23);
        const Colour ink = record->category == current ? colours::text : colours::muted;
        pen.painter().icon(medal_icon(record->medal), cut_right(row, 22, 6));
        pen.text(cut_right(row, 84), clock_text(record->time), type::figure.sized(15).in(ink).flush_right());
        pen.text(row, category_text(record->category, game.words),
                 type::note.in(record->category.marked() ? colours::gold : ink));
    }
}

} // namespace

void draw_briefing(Pen& pen, Rect area, Game& game, std::size_t index) {
    const std::shared_ptr<const Level> level = game.campaign_level(index);
    if (!level) {
        return;
    }
    const Words& words = game.words;
    pen.text(cut_top(area, 28), words.level_text(level->name), type::heading.sized(22).elided());
    pen.text(cut_top(area, 22, 6), words(fmt::format("goal.{}", name_of(level->objective.goal))), type::note);
    draw_opposition(pen, cut_top(area, 41, space::small), *level, game.career.progress());
    if (!career::is_unlocked(game.career.progress(), game.campaign, index)) {
        pen.paragraph(area, words("map.locked", {{"level", level_number(game.campaign, index - 1)}}),
                      type::body.in(colours::gold));
        return;
    }
    draw_times(pen, area, game, level->medals, game.campaign.levels[index].record);
}

void draw_times(Pen& pen, Rect area, const Game& game, const Medals& medals, const std::string& record_name) {
    if (!medal_times(medals).empty()) {
        draw_medal_limits(pen, cut_top(area, 28, 6), medals);
    }
    draw_best_times(pen, area, game, record_name);
}

} // namespace ib::screens
