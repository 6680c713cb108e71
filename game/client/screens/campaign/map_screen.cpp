#include "client/screens/campaign/map_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/best_times.hpp"
#include "client/panels/page.hpp"
#include "client/screens/campaign/worlds.hpp"

#include <fmt/format.h>

#include <set>

namespace ib::client {

using namespace ui;

namespace {

constexpr int stops_across = 4;
constexpr float road_gap = 22;
constexpr Colour unlit = platform::rgb(0x49536b);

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
    for (const Trigger& trigger : level.triggers) {
        for (const then::Bring* things : trigger.all<then::Bring>()) {
            enemies.insert(enemies.end(), things->tanks.begin(), things->tanks.end());
        }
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

void draw_padlock(platform::Painter& painter, Vec2 at) {
    painter.arc(at + Vec2{0, -4}, 7, 160, 220, 3, colours::muted);
    painter.rounded_rect(Rect::around(at + Vec2{0, 5}, {22, 17}), 3, colours::muted);
    painter.disc(at + Vec2{0, 5}, 2.5F, colours::night);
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
}

bool MapScreen::is_open(std::size_t level) const {
    return career::is_unlocked(career_.progress(), data().campaign, level);
}

void MapScreen::show(Gui& gui) {
    const Words& words = data().words;
    const std::vector<CampaignWorld>& worlds = data().campaign.worlds;
    auto [header, body, footer] =
        page(gui, campaign_title(data().campaign.name, words), glow_of(data(), world_));
    const bool has_side_door = campaigns_.size() != 1;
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

    const CampaignStanding standing = standing_over(
        bests(), std::span(data().campaign.levels).subspan(worlds[world_].first, worlds[world_].count));
    draw_medal_counts(gui.pen(), padded(cut_right(footer, briefing.width), 30), standing);
    const std::string summary =
        words("map.standing", {{"difficulty", category_text(chosen_category(), words)},
                               {"won", standing.won},
                               {"all", standing.levels}});
    if (page_footer(gui, prompts(), footer, summary)) {
        close();
    }
    if (has_side_door) {
        show_side_door(gui, side_door); // last, since it may change all that is shown
    }
}

void MapScreen::show_side_door(Gui& gui, Rect box) {
    const Words& words = data().words;
    if (campaigns_.empty()) {
        if (button(gui, box, words("speedrun.title"))) {
            go(to::SpeedrunChoice{});
        }
        return;
    }
    const auto here = std::ranges::find(campaigns_, context().data) - campaigns_.begin();
    const std::shared_ptr<GameData> next = campaigns_[(here + 1) % std::ssize(campaigns_)];
    const career::Progress& progress = career_.progress();
    const bool open = career::is_open(progress, next->campaign);
    const bool is_new = open && !progress.has_passed(next->campaign.levels.front().id);
    const bool chosen = button(gui, box, campaign_title(next->campaign.name, words),
                               {.align = Align::left, .detail = is_new ? words("map.new") : ""});
    if (!open) {
        draw_padlock(gui.painter(), {box.right() - 26, box.centre().y});
    } else if (!is_new) {
        gui.pen().chevron({box.right() - 22, box.centre().y}, 0,
                          gui.last_is_focused() ? colours::night : colours::muted);
    }
    if (chosen) {
        gui.painter().flush(); // the thumbnails are about to go
        replace_data(next);
        thumbnails_.clear();
        frontier_.reset();
        came_to_top();
        gui.keep_moving();
    }
}

std::string MapScreen::why_locked() const {
    const Words& words = data().words;
    const Campaign& campaign = data().campaign;
    if (const auto& earlier = campaign.opens_after;
        earlier && !career::is_open(career_.progress(), campaign)) {
        const std::string other = words.level_text(earlier->campaign);
        return words(other.empty() ? "map.after_first" : "map.after",
                     {{"level", earlier->number}, {"campaign", other}});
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
    } else if (!won) {
        pen.text(label, data().words("map.new"), type::caption.in(colours::gold).flush_right());
        for (const char* part : {"_hull", "_turret"}) {
            const std::string sprite = "tanks/" + data().rules->player.sprite + part;
            pen.painter().icon(sprite,
                               Rect::around({picture.right() - 14, picture.y + 14},
                                            pen.painter().atlas().size_of(sprite) * 38),
                               135);
        }
    }
}

void MapScreen::draw_plan(Pen& pen, Rect box, std::size_t index) {
    if (const LoadedLevel* level = context().campaign_level(index)) {
        thumbnails_.draw(pen, box, index, data(), *level->level, is_open(index) ? platform::white : unlit);
    }
}

void MapScreen::show_briefing(Pen& pen, Rect box) {
    pen.panel(box);
    Rect inside = box.inset(space::medium);
    const Rect picture = cut_top(inside, 130, space::small);
    draw_plan(pen, picture, chosen_);
    if (!is_open(chosen_)) {
        draw_padlock(pen.painter(), picture.centre());
    }
    const LoadedLevel* loaded = context().campaign_level(chosen_);
    if (loaded == nullptr) {
        return;
    }
    const Level& level = *loaded->level;
    const Words& words = data().words;
    pen.text(cut_top(inside, 28), words.level_text(level.name), type::heading.sized(22).elided());
    pen.text(cut_top(inside, 22, 6), goal_text(level.objective.goal, level.objective.text, words),
             type::note);
    draw_opposition(pen, cut_top(inside, 41, space::small), level, career_.progress());
    if (is_open(chosen_)) {
        draw_times(pen, inside, words, bests(), *loaded);
    } else {
        pen.paragraph(inside, why_locked(), type::body.in(colours::gold).elided());
    }
}

} // namespace ib::client
