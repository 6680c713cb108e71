#include "client/screens/campaign/map_screen.hpp"

#include "client/hud/clock_text.hpp"
#include "client/screens/campaign/briefing.hpp"
#include "client/screens/campaign/standing.hpp"
#include "client/screens/common/frames.hpp"
#include "client/screens/common/phrases.hpp"
#include "client/screens/custom/opening.hpp"

namespace ib::screens {

using namespace ui;

namespace {

constexpr int stops_across = 4;
constexpr float road_gap = 22;
constexpr Colour unlit = platform::rgb(0x49536b);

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
    auto [header, body, footer] =
        page(gui, words(game().venue.is_custom() ? "custom.title" : "map.title"), glow_of(worlds[world_]));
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
        game(), std::span(game().campaign.levels).subspan(worlds[world_].first, worlds[world_].count));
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
        const bool open = is_open(world.first + stop);
        gui.painter().line(from, to, 22, open ? glow_of(world) : colours::raised);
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
        open_campaign_level(game(), level);
    }

    plate(gui, card, touch);
    Rect picture = card.inset(6);
    Rect label = padded(cut_bottom(picture, 26, space::tight), space::tight);
    draw_plan(pen, picture, level);
    pen.text(cut_left(label, 46), level_number(game().campaign, level),
             type::label.sized(16).in(open ? colours::text : colours::faint));
    const std::string& id = game().campaign.levels[level].id;
    if (const career::LevelRecord* record = career::find_record(
            game().career.records(), game().campaign.levels[level].record, game().category())) {
        pen.text(label, clock_text(record->time), type::figure.sized(15).in(colours::muted).flush_right());
        draw_award(pen.painter(), {picture.right() - 12, picture.y + 12}, record->medal);
    } else if (!open) {
        draw_padlock(pen.painter(), picture.centre());
    } else if (!game().career.progress().levels_won.contains(id)) {
        pen.text(label, game().words("map.new"), type::caption.in(colours::gold).flush_right());
        for (const std::string_view sprite : {"tanks/player_hull", "tanks/player_turret"}) {
            pen.painter().icon(sprite,
                               Rect::around({picture.right() - 14, picture.y + 14},
                                            pen.painter().atlas().size_of(sprite) * 38),
                               135);
        }
    }
}

void MapScreen::draw_plan(Pen& pen, Rect box, std::size_t index) {
    if (const std::shared_ptr<const Level> level = game().campaign_level(index)) {
        thumbnails_.draw(pen, box, index, game(), *level, is_open(index) ? platform::white : unlit);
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
    draw_briefing(pen, inside, game(), chosen_);
}

} // namespace ib::screens
