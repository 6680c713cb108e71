#include "screens/campaign/map_screen.hpp"

#include "screens/campaign/level_screen.hpp"
#include "screens/campaign/standing.hpp"
#include "screens/hud/clock_text.hpp"
#include "screens/menus/frames.hpp"
#include "screens/menus/phrases.hpp"

#include <fmt/core.h>

namespace ib::screens {

using namespace ui;

namespace {

constexpr int stops_across = 4;
constexpr float road_gap = 22;

Colour glow_of(const career::CampaignWorld& world) {
    if (world.look == "desert") {
        return platform::rgb(0xf0b458);
    }
    return world.look == "marsh" ? colours::good : colours::accent;
}

/// The road runs to the right along one row, and back along the next.
Rect stop_at(Rect area, int stop, int stops) {
    const int row = stop / stops_across;
    const int column = row % 2 == 0 ? stop % stops_across : stops_across - 1 - stop % stops_across;
    const int rows = std::max((stops + stops_across - 1) / stops_across, 3);
    return column_of(row_of(area, row, rows, road_gap), column, stops_across, road_gap);
}

void draw_padlock(platform::Painter& painter, Vec2 at) {
    painter.arc(at + Vec2{0, -4}, 7, 160, 220, 3, colours::muted);
    painter.rounded_rect(Rect::around(at + Vec2{0, 5}, {22, 17}), 3, colours::muted);
    painter.disc(at + Vec2{0, 5}, 2.5F, colours::night);
}

} // namespace

void MapScreen::surfaced() {
    game().sound.choose_music("title");
    const std::size_t frontier = career::next_level(game().career.progress(), game().campaign)
                                     .value_or(game().campaign.levels.size() - 1);
    if (std::exchange(frontier_, frontier) != frontier) {
        chosen_ = frontier;
        world_ = static_cast<int>(game().campaign.levels[frontier].world);
        focus_on_chosen_ = true;
    }
}

bool MapScreen::is_open(std::size_t level) const {
    return career::is_unlocked(game().career.progress(), game().campaign, level);
}

void MapScreen::show(Gui& gui) {
    const Words& words = game().words;
    const std::vector<career::CampaignWorld>& worlds = game().campaign.worlds;
    auto [header, body, footer] = page(gui, words("map.title"), glow_of(worlds[world_]));
    std::vector<std::string> names(worlds.size());
    std::ranges::transform(worlds, names.begin(),
                           [&](const auto& world) { return words.level_text(world.name); });
    if (tabs(gui, header, world_, names)) {
        chosen_ = worlds[world_].first;
    }

    const Rect briefing = cut_right(body, 300, road_gap);
    show_road(gui, body);
    show_briefing(gui.pen(), briefing);

    const CampaignStanding standing = standing_over(game(), worlds[world_].first, worlds[world_].count);
    draw_medal_counts(gui.pen(), padded(cut_right(footer, briefing.width), 30), standing);
    const std::string summary =
        words("map.standing", {{"difficulty", category_text(game().category(), words)},
                               {"won", standing.won},
                               {"all", standing.levels}});
    if (page_footer(gui, game(), footer, summary)) {
        close();
    }
}

void MapScreen::show_road(Gui& gui, Rect area) {
    const career::CampaignWorld& world = game().campaign.worlds[world_];
    const int stops = static_cast<int>(world.count);
    for (int stop = 1; stop < stops; ++stop) {
        const Vec2 from = stop_at(area, stop - 1, stops).centre();
        const Vec2 to = stop_at(area, stop, stops).centre();
        gui.pen().chevron(mix(from, to, 0.5F), bearing(from, to),
                          is_open(world.first + stop) ? glow_of(world) : colours::track, 7);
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
        open_campaign_level(game(), level);
    }

    plate(gui, card, touch);
    Rect picture = card.inset(6);
    Rect label = padded(cut_bottom(picture, 26, space::tight), space::tight);
    thumbnails_.draw(pen, picture, level, open ? platform::white : platform::rgb(0x2c3240));
    pen.text(cut_left(label, 46), level_number(game().campaign, level),
             type::label.sized(16).in(open ? colours::text : colours::faint));
    const std::string& id = game().campaign.levels[level].id;
    if (const career::LevelRecord* record =
            career::find_record(game().career.records(), id, game().category())) {
        pen.text(label, clock_text(record->time), type::figure.sized(15).in(colours::muted).flush_right());
        pen.painter().icon(medal_icon(record->medal),
                           Rect::around({picture.right() - 12, picture.y + 12}, {40, 40}));
    } else if (!open) {
        draw_padlock(pen.painter(), picture.centre());
    } else if (!game().career.progress().levels_won.contains(id)) {
        pen.text(label, game().words("map.new"), type::caption.in(colours::gold).flush_right());
    }
}

void MapScreen::show_briefing(Pen& pen, Rect box) {
    const Words& words = game().words;
    pen.panel(box);
    Rect inside = box.inset(space::medium);
    const bool open = is_open(chosen_);
    const Rect picture = cut_top(inside, 140, 10);
    thumbnails_.draw(pen, picture, chosen_, open ? platform::white : platform::rgb(0x2c3240));
    const std::shared_ptr<const Level> level = game().campaign_level(chosen_);
    if (!level) {
        return;
    }
    pen.text(cut_top(inside, 30), words.level_text(level->name), type::heading.sized(22).elided());
    pen.text(cut_top(inside, 22, 10), words(fmt::format("goal.{}", name_of(level->objective.goal))),
             type::note);
    if (!open) {
        draw_padlock(pen.painter(), picture.centre());
        pen.paragraph(inside, words("map.locked", {{"level", level_number(game().campaign, chosen_ - 1)}}),
                      type::body.in(colours::gold));
        return;
    }
    using career::Medal;
    const Rect limits = cut_top(inside, 28, 12);
    int column = 0;
    for (const auto& [medal, limit] : {std::pair{Medal::gold, level->medals.gold},
                                       {Medal::silver, level->medals.silver},
                                       {Medal::bronze, level->medals.bronze}}) {
        if (limit > 0) {
            Rect cell = column_of(limits, column++, 3);
            pen.painter().icon(medal_icon(medal), cut_left(cell, 26, space::tight));
            const std::string time = clock_text(to_ticks(limit));
            pen.text(cell, time.substr(0, time.size() - 2), type::figure.sized(15));
        }
    }
    show_records(pen, inside);
}

/// The chosen difficulty's first, and then as many of the others as fit.
void MapScreen::show_records(Pen& pen, Rect area) const {
    const career::Category current = game().category();
    std::vector<const career::LevelRecord*> records;
    for (const career::LevelRecord& record : game().career.records().levels) {
        if (record.level == game().campaign.levels[chosen_].id) {
            records.insert(record.category == current ? records.begin() : records.end(), &record);
        }
    }
    pen.painter().rect(cut_top(area, 1, space::small), colours::track);
    pen.text(cut_top(area, 20, 2), game().words("map.bests"), type::caption);
    if (records.empty()) {
        pen.text(cut_top(area, 24), game().words("map.no_bests"), type::note.in(colours::faint));
    }
    for (const career::LevelRecord* record : records) {
        if (area.height < 22) {
            break;
        }
        Rect row = cut_top(area, 23);
        const Colour ink = record->category == current ? colours::text : colours::muted;
        pen.painter().icon(medal_icon(record->medal), cut_right(row, 22, 6));
        pen.text(cut_right(row, 84), clock_text(record->time), type::figure.sized(15).in(ink).flush_right());
        pen.text(row, category_text(record->category, game().words),
                 type::note.in(record->category.marked() ? colours::gold : ink));
    }
}

} // namespace ib::screens
