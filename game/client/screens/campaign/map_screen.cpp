#include "client/screens/campaign/map_screen.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/best_times.hpp"
#include "client/panels/loadout_bar.hpp"
#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "client/screens/campaign/worlds.hpp"
#include "client/shell/campaigns.hpp"

#include <fmt/format.h>

#include <set>

namespace ib::client {

using namespace ui;

namespace {

constexpr int stops_across = 4;
constexpr float road_gap = 22;

/// The road runs to the right along one row, and back along the next.
Rect stop_at(Rect area, int stop, int stops) {
    const int row = stop / stops_across;
    const int column = row % 2 == 0 ? stop % stops_across : stops_across - 1 - stop % stops_across;
    const int rows = std::max((stops + stops_across - 1) / stops_across, 3);
    return column_of(row_of(area, row, rows, road_gap), column, stops_across, road_gap);
}

void draw_opposition(Pen& pen, Rect row, const Level& level, const career::Progress& progress) {
    std::vector<EnemyPlacement> enemies = level.enemies;
    for (const Wave& wave : level.waves) {
        enemies.insert(enemies.end(), wave.enemies.begin(), wave.enemies.end());
    }
    for (const then::Bring* things : all_among<then::Bring>(level.triggers)) {
        enemies.insert(enemies.end(), things->tanks.begin(), things->tanks.end());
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

/// One for a medal, if it has any, and one for each challenge.
std::vector<bool> stars_of(const Level& level, const career::LevelAwards& awards) {
    std::vector<bool> stars;
    if (!medal_times(level.medals).empty()) {
        stars.push_back(awards.medal != career::Medal::none);
    }
    std::ranges::copy(std::span(awards.challenges).first(level.challenges.size()), std::back_inserter(stars));
    return stars;
}

} // namespace

void MapScreen::came_to_top() {
    sound().choose_music("title");
    const std::size_t frontier =
        career::next_level(career_.progress(), data().campaign).value_or(data().campaign.levels.size() - 1);
    if (std::exchange(frontier_, frontier) != frontier) {
        chosen_ = frontier;
        world_ = static_cast<int>(data().campaign.levels[frontier].world);
        focus_on_chosen_ = true;
    }
    go(to::Unlocked{});
}

bool MapScreen::is_open(std::size_t level) const {
    return user().settings.open_everything || career_.has_opened(data().campaign, level);
}

void MapScreen::show(Gui& gui) {
    const Words& words = data().words;
    const std::vector<CampaignWorld>& worlds = data().campaign.worlds;
    auto [header, body, footer] =
        page(gui, campaign_title(data().campaign.name, words), glow_of(data(), world_));
    const bool has_side_door = !is_own_ && !career_.is_coop();
    const Rect side_door = has_side_door ? cut_right(header, 220, space::medium) : Rect{};
    std::vector<std::string> names(worlds.size());
    std::ranges::transform(worlds, names.begin(),
                           [&](const auto& world) { return words.level_text(world.name); });
    if (tabs(gui, header, world_, names)) {
        chosen_ = worlds[world_].first;
    }

    const Rect briefing = cut_right(body, 300, road_gap);
    show_road(gui, body);
    show_briefing(gui.pen(), briefing);

    draw_standing(gui.pen(), cut_right(footer, briefing.width, road_gap));
    show_loadout_bar(gui, *this, cut_right(footer, footer.width - 176));
    if (page_footer(gui, prompts(), footer)) {
        close();
    }
    if (has_side_door && button(gui, side_door, words("speedrun.title"))) {
        go(to::SpeedrunChoice{});
    }
}

/// Of this world: its medals in the chosen category, and its stars.
void MapScreen::draw_standing(Pen& pen, Rect box) const {
    const CampaignWorld& world = data().campaign.worlds[world_];
    int earned = 0;
    int all = 0;
    for (std::size_t index = world.first; gives_stars() && index < world.first + world.count; ++index) {
        if (const LoadedLevel* level = context().campaign_level(index)) {
            const std::vector<bool> stars = stars_of(*level->level, rewards_.awards_on(level->id));
            earned += static_cast<int>(std::ranges::count(stars, true));
            all += static_cast<int>(stars.size());
        }
    }
    if (all > 0) {
        draw_star_count(pen, box, fmt::format("{} / {}", earned, all), type::figure.in(colours::gold));
    }
    draw_medal_counts(
        pen, box,
        standing_over(bests(), std::span(data().campaign.levels).subspan(world.first, world.count)));
}

std::string MapScreen::why_locked() const {
    const Words& words = data().words;
    const Campaign& campaign = data().campaign;
    if (const auto& earlier = campaign.opens_after; earlier && !career_.has_opened(campaign)) {
        return words("map.after",
                     {{"level", earlier->number}, {"campaign", campaign_title(earlier->campaign, words)}});
    }
    return words("map.locked", {{"level", level_number(campaign, chosen_ - 1)}});
}

void MapScreen::show_road(Gui& gui, Rect area) {
    const CampaignWorld& world = data().campaign.worlds[world_];
    const int stops = static_cast<int>(world.count);
    for (int stop = 1; stop < stops; ++stop) {
        const Vec2 from = stop_at(area, stop - 1, stops).centre();
        const Vec2 to = stop_at(area, stop, stops).centre();
        const bool open = is_open(world.first + stop);
        gui.painter().line(from, to, 22, open ? glow_of(data(), world_) : colours::raised);
        gui.pen().chevron(mix(from, to, 0.5F), bearing(from, to), open ? colours::night : colours::faint);
    }
    for (int stop = 0; stop < stops; ++stop) {
        if (world.first + stop == chosen_ && std::exchange(focus_on_chosen_, false)) {
            gui.focus_next();
        }
        show_stop(gui, stop_at(area, stop, stops), world.first + stop);
    }
}

void MapScreen::show_stop(Gui& gui, Rect card, std::size_t level) {
    Pen& pen = gui.pen();
    const Touch touch = gui.touch(card);
    const bool open = is_open(level);
    if (touch.focused && !focus_on_chosen_) {
        chosen_ = level;
    }
    if (touch.activated) {
        gui.cue(open ? "start" : "denied");
    }
    if (touch.activated && open) {
        go(to::CampaignLevel{level});
    }

    plate(gui, card, touch);
    Rect picture = card.inset(6);
    Rect label = padded(cut_bottom(picture, 26, space::tight), space::tight);
    draw_plan(pen, picture, level);
    if (open && gives_stars()) {
        draw_stars_on(pen, picture, level);
    }
    pen.text(cut_left(label, 46), level_number(data().campaign, level),
             type::label.sized(16).in(open ? colours::text : colours::faint));
    const std::string& id = data().campaign.levels[level].id;
    const bool won = career_.progress().levels_won.contains(id);
    if (const auto record = bests().of(data().campaign.levels[level].record)) {
        draw_best_time(pen, label, data().words, *record);
        draw_award(pen.painter(), {picture.right() - 12, picture.y + 12}, record->medal);
    } else if (!open) {
        draw_padlock(pen.painter(), picture.centre());
    } else if (!won && career_.progress().levels_skipped.contains(id)) {
        pen.text(label, data().words("map.skipped"), type::caption.in(colours::danger).flush_right());
    } else if (!won && level == frontier_) {
        pen.text(label, data().words("map.new"), type::caption.in(colours::gold).flush_right());
        const Rules& rules = *data().rules;
        const std::string& tank = find_named(rules.hulls, user().loadout(rules).hull)->tank.sprite;
        for (const char* part : {"_hull", "_turret"}) {
            const std::string sprite = "tanks/" + tank + part;
            pen.painter().icon(sprite,
                               Rect::around({picture.right() - 14, picture.y + 14},
                                            pen.painter().atlas().size_of(sprite) * 38),
                               135);
        }
    }
}

void MapScreen::draw_stars_on(Pen& pen, Rect picture, std::size_t index) const {
    constexpr float pitch = 19;
    const LoadedLevel* level = context().campaign_level(index);
    const std::vector<bool> stars =
        level != nullptr ? stars_of(*level->level, rewards_.awards_on(level->id)) : std::vector<bool>{};
    if (stars.empty()) {
        return;
    }
    Rect row{picture.x - 3, picture.bottom() - 20, pitch * static_cast<float>(stars.size()) + 12, 23};
    pen.painter().rounded_rect(row, 6, colours::night);
    cut_left(row, 6);
    for (const bool earned : stars) {
        draw_star(pen.painter(), cut_left(row, pitch).centre(), 17, earned);
    }
}

void MapScreen::draw_star_list(Pen& pen, Rect& area, const LoadedLevel& level) const {
    const Words& words = data().words;
    std::vector<std::string> lines;
    if (const auto medals = medal_times(level.level->medals); !medals.empty()) {
        lines.push_back(words("map.medal_star"));
    }
    for (const Challenge& challenge : level.level->challenges) {
        lines.push_back(on_one_line(words.level_text(challenge.text)));
    }
    const std::vector<bool> stars = stars_of(*level.level, rewards_.awards_on(level.id));
    // A maker's words may be of any length.
    TextStyle style = type::body.sized(15);
    style.elide = !is_own_;
    if (!gives_stars()) {
        pen.text(cut_top(area, 20, 5), words("stars.unofficial"), type::note.sized(13).elided());
    }
    for (std::size_t index = gives_stars() ? 0 : lines.size() - level.level->challenges.size();
         index < lines.size(); ++index) {
        Rect row{area.x, area.y, area.width, 44};
        draw_star(pen.painter(), cut_left(row, 20, space::small).centre() - Vec2{0, 11}, 20, stars[index]);
        const float height =
            pen.paragraph(row, lines[index], style.in(stars[index] ? colours::text : colours::muted));
        cut_top(area, std::min(height, row.height), 5);
    }
    cut_top(area, space::tight);
}

void MapScreen::draw_plan(Pen& pen, Rect box, std::size_t index) {
    if (const LoadedLevel* level = context().campaign_level(index)) {
        thumbnails_.draw(pen, box, index, data(), *level->level, is_open(index) ? platform::white : unlit);
    }
}

void MapScreen::show_briefing(Pen& pen, Rect box) {
    pen.panel(box);
    Rect inside = box.inset(space::medium);
    const LoadedLevel* loaded = context().campaign_level(chosen_);
    if (loaded == nullptr) {
        return;
    }
    const Level& level = *loaded->level;
    const bool lists_stars = is_open(chosen_) && !level.challenges.empty() && !career_.is_coop();
    if (!lists_stars) {
        const Rect picture = cut_top(inside, 130, space::small);
        draw_plan(pen, picture, chosen_);
        if (!is_open(chosen_)) {
            draw_padlock(pen.painter(), picture.centre());
        }
    }
    const Words& words = data().words;
    pen.text(cut_top(inside, 28), words.level_text(level.name), type::heading.sized(22).elided());
    const Rect goal{inside.x, inside.y, inside.width, 44};
    const std::string aim = goal_text(level.objective.goal, level.objective.text, words);
    cut_top(inside,
            std::min(pen.paragraph(goal, aim, type::note.with(&TextStyle::elide, !is_own_)), goal.height), 6);
    draw_opposition(pen, cut_top(inside, 41, space::small), level, career_.progress());
    if (lists_stars) {
        cut_top(inside, space::small);
        draw_star_list(pen, inside, *loaded);
    }
    if (is_open(chosen_)) {
        draw_times(pen, inside, words, bests(), *loaded);
    } else {
        pen.paragraph(inside, why_locked(), type::body.in(colours::gold).elided());
    }
}

} // namespace ib::client
