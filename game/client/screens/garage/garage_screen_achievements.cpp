#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "client/panels/prizes.hpp"
#include "client/screens/garage/garage_screen.hpp"

#include <fmt/format.h>

// The garage's tabs that show what has been done.

namespace ib::client {

using namespace ui;
using career::Figure;

namespace {

constexpr int track_rows = 3;
constexpr float stop_radius = 34;

/// The track runs to the right along one row, and back along the next.
Rect track_cell(Rect area, int stop, int across) {
    const int row = stop / across;
    const int column = row % 2 == 0 ? stop % across : across - 1 - stop % across;
    return column_of(row_of(area, row, track_rows, space::small), column, across);
}

Vec2 stop_in(Rect cell) {
    return {cell.centre().x, cell.y + stop_radius + 12};
}

/// From one stop to the next. At the end of a row it swings out, to pass the first one's name.
std::vector<Vec2> road_between(Rect from, Rect to, float middle) {
    constexpr int steps = 24;
    const float swing = from.y == to.y ? 0 : std::copysign(from.width * 0.8F, from.x - middle);
    const Vec2 start = stop_in(from);
    const Vec2 end = stop_in(to);
    std::vector<Vec2> road;
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / steps;
        const float eased_along = swing == 0 ? along : along * along * (3 - 2 * along);
        road.push_back(mix(start, end, eased_along) + Vec2{3 * swing * along * (1 - along), 0});
    }
    return road;
}

/// Its own, or else one for its sort.
std::string feat_icon(const career::FeatKind& feat, platform::Atlas& atlas) {
    if (atlas.has("feats/" + feat.name)) {
        return "feats/" + feat.name;
    }
    if (!feat.modifier.empty() || feat.mixed > 0) {
        return modifier_icon(feat.modifier, atlas);
    }
    if (feat.wave > 0) {
        return "upgrades/armour";
    }
    if (feat.medal != career::Medal::none) {
        return "ui/stopwatch";
    }
    if (!feat.level.empty()) {
        return "ui/crown";
    }
    return feat.campaign.empty() ? "ui/battles" : "ui/trophy";
}

void draw_feat_badge(platform::Painter& painter, Vec2 at, const Rules& rules, const career::FeatKind& feat,
                     bool earned) {
    painter.disc(at, 27, earned ? colours::gold : colours::raised);
    painter.ring(at, 23, 1.5F, earned ? faded(colours::night, 0.35F) : colours::track);
    if (feat.hull.empty()) {
        painter.icon(feat_icon(feat, painter.atlas()), Rect::around(at, {32, 32}), 0,
                     earned ? colours::night : colours::faint);
    } else {
        draw_prize(painter, Rect::around(at, {46, 46}), rules, {career::Prize::Kind::hull, feat.hull},
                   earned);
    }
}

std::string figure_text(Figure figure, int value, const Words& words) {
    switch (figure) {
    case Figure::seconds: return fmt::format("{}:{:02}:{:02}", value / 3600, value / 60 % 60, value % 60);
    case Figure::widest_bend: return fmt::format("{}°", value);
    case Figure::longest_shot: return words("garage.tiles", {{"count", value}});
    default: return std::to_string(value);
    }
}

/// From `first` up to `end`, in equal columns.
void draw_figures(Pen& pen, Rect box, const Words& words, const career::Figures& figures, int first, int end,
                  int across) {
    const bool bests = first > 0;
    pen.panel(box);
    box = padded(box, space::large, 20);
    pen.text(cut_top(box, 20, 12), words(bests ? "garage.bests" : "garage.totals"),
             type::caption.in(bests ? colours::gold : colours::accent));
    const int rows = (end - first + across - 1) / across;
    for (int index = 0; index < end - first; ++index) {
        const auto figure = static_cast<Figure>(first + index);
        Rect cell = column_of(row_of(box, index / across, rows), index % across, across, space::small);
        cell = middle_strip(cell, 62);
        pen.text(cut_top(cell, 40), figure_text(figure, figures[figure], words),
                 type::figure.sized(30).in(figures[figure] > 0 ? colours::text : colours::faint));
        pen.text(cell, words(fmt::format("figure.{}", name_of(figure))), type::note);
    }
}

} // namespace

void GarageScreen::show_track(Gui& gui, Rect body) {
    const std::span<const Prize> prizes = on_page(rewards_.track(), 30);
    const auto count = static_cast<int>(prizes.size());
    const int across = std::max((count + track_rows - 1) / track_rows, 6);
    gui.pen().panel(body);
    body = padded(body, 30, 10);
    for (int stop = 1; stop < count; ++stop) {
        const std::vector<Vec2> road =
            road_between(track_cell(body, stop - 1, across), track_cell(body, stop, across), body.centre().x);
        const int from = prizes[stop - 1].stars;
        const int length = std::max(prizes[stop].stars - from, 1);
        const auto lit = std::clamp(rewards_.stars() - from, 0, length) * std::ssize(road) / length;
        gui.painter().polyline(road, 8, colours::track);
        if (lit > 1) {
            gui.painter().polyline(std::span(road).first(static_cast<std::size_t>(lit)), 8, colours::gold);
        }
    }
    for (int stop = 0; stop < count; ++stop) {
        show_track_stop(gui, track_cell(body, stop, across), prizes[stop]);
    }
}

void GarageScreen::show_track_stop(Gui& gui, Rect cell, const Prize& prize) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    const bool earned = rewards_.stars() >= prize.stars;
    const bool next = &prize == rewards_.next_prize();
    const Touch touch = gui.touch(cell);
    if (touch.focused) {
        help_ = prize_about(prize, words);
    }
    if (touch.activated) {
        static_assert(static_cast<int>(Prize::Kind::trail) == static_cast<int>(to::Garage::Tab::trails));
        turn_to(static_cast<int>(prize.kind));
        gui.cue("confirm");
    }

    const Vec2 at = stop_in(cell);
    const Colour rim =
        mix(earned ? colours::gold : (next ? colours::text : colours::track), colours::accent, touch.glow);
    if (next || touch.glow > 0) {
        pen.painter().disc(at, stop_radius + 4, faded(rim, 0.35F), 22);
    }
    pen.painter().disc(at, stop_radius, earned ? colours::raised : colours::night);
    pen.painter().ring(at, stop_radius, 3, rim);
    draw_prize(pen.painter(), Rect::around(at, {56, 56}), *data().rules, prize, next || is_open(prize));

    cut_top(cell, 2 * stop_radius + 18);
    pen.text(padded(cut_top(cell, 20), 3), prize_title(prize, words),
             type::label.sized(14).in(earned || next ? colours::text : colours::muted).centred().elided());
    const std::string cost = std::to_string(prize.stars);
    const TextStyle style = type::figure.sized(14).in(earned ? colours::faint : colours::gold);
    Rect row = Rect::around(cut_top(cell, 20).centre(), {pen.width(cost, style) + 22, 20});
    draw_star_count(pen, row, cost, style);
}

void GarageScreen::draw_feats(Pen& pen, Rect body) {
    constexpr int rows = 5;
    const Words& words = data().words;
    for (int index = 0; const career::FeatKind& feat : on_page(rewards_.feats(), std::size_t{2} * rows)) {
        Rect card = column_of(row_of(body, index % rows, rows, space::small), index / rows, 2, space::small);
        ++index;
        const bool earned = rewards_.has_feat(feat.name);
        pen.panel(card);
        if (earned) {
            pen.painter().rounded_rect(card, space::corner, faded(colours::gold, 0.08F));
        }
        card = padded(card, 14, 7);
        draw_feat_badge(pen.painter(), cut_left(card, 56, 14).centre(), *data().rules, feat, earned);

        const std::array about{Span{words.phrase_or("feats." + feat.name + "_about", "")}};
        const TextStyle style = type::note.sized(14);
        const float height = std::min(pen.measure(about, card.width, style).y + 24, card.height);
        card = middle_strip(card, height);
        Rect name = cut_top(card, 24);
        if (const auto [done, total] = rewards_.headway_of(feat); !earned && total > 1) {
            pen.text(cut_right(name, 80), fmt::format("{} / {}", done, total),
                     type::figure.sized(14).in(colours::accent).flush_right());
        }
        pen.text(name, words.phrase_or("feats." + feat.name, feat.name),
                 type::label.in(earned ? colours::gold : colours::text));
        pen.paragraph(card, about, style);
    }
    help_ = words("garage.feats_done",
                  {{"done", feats_earned()}, {"all", static_cast<int>(rewards_.feats().size())}});
}

int GarageScreen::feats_earned() const {
    return static_cast<int>(std::ranges::count_if(
        rewards_.feats(), [&](const career::FeatKind& feat) { return rewards_.has_feat(feat.name); }));
}

void GarageScreen::draw_career(Pen& pen, Rect body) const {
    const Words& words = data().words;
    int won = 0;
    int golds = 0;
    int levels = 0;
    for (const std::shared_ptr<GameData>& own : campaigns_) {
        for (const CampaignLevel& level : own->campaign.levels) {
            ++levels;
            won += career_.progress().levels_won.contains(level.id) ? 1 : 0;
            golds += rewards_.awards_on(level.id).medal == career::Medal::gold ? 1 : 0;
        }
    }
    struct Headline {
        std::string_view key;
        std::string_view icon;
        int done = 0;
        int all = 0;
    };
    const auto prizes = std::ranges::count_if(
        rewards_.track(), [&](const Prize& prize) { return prize.stars <= rewards_.stars(); });
    const std::array headlines{
        Headline{"garage.levels_won", "ui/battles", won, levels},
        Headline{"garage.golds", "ui/stopwatch", golds, levels},
        Headline{"garage.prizes", "ui/star", static_cast<int>(prizes),
                 static_cast<int>(rewards_.track().size())},
        Headline{"garage.feats", "ui/trophy", feats_earned(), static_cast<int>(rewards_.feats().size())}};
    const Rect top = cut_top(body, 112, space::medium);
    for (int column = 0; const auto& [key, icon, done, all] : headlines) {
        Rect card = column_of(top, column++, headlines.size(), space::medium);
        pen.panel(card);
        card = card.inset(space::medium);
        const Rect dial = cut_left(card, card.height, 14);
        const float share = share_of(done, all);
        pen.painter().ring(dial.centre(), 35, 7, colours::track);
        if (done > 0) {
            pen.painter().arc(dial.centre(), 35, -90, 360 * share, 7, colours::gold);
        }
        pen.painter().icon(icon, dial.inset(22), 0, done > 0 ? colours::gold : colours::faint);
        card = padded(card, 0, 10);
        pen.text(cut_top(card, 38), fmt::format("{} / {}", done, all), type::figure.sized(26));
        pen.text(card, words(key), type::note);
    }
    constexpr auto first_best = static_cast<int>(Figure::widest_bend);
    draw_figures(pen, cut_left(body, 596, space::medium), words, rewards_.figures(), 0, first_best, 3);
    draw_figures(pen, body, words, rewards_.figures(), first_best, career::figure_count, 2);
}

} // namespace ib::client
