#include "client/screens/range/range_charts.hpp"

#include <fmt/format.h>

#include <array>

namespace ib::client {
namespace {

constexpr Ticks sight_line_interval = 10;

struct LabelPlace {
    float label_at = 0;   ///< the share of its flight at which it is labelled
    float label_side = 0; ///< -1 to the left of the flight, 1 to the right
};

/// Pursuit and PID fly much alike, as do lead and proportional, so each pair's labels stand apart.
const LabelPlace& label_place_of(Guidance law) {
    static constexpr std::array<LabelPlace, 4> places{{{0.42F, -1}, {0.6F, 1}, {0.62F, -1}, {0.84F, 1}}};
    return places[static_cast<std::size_t>(law)];
}

/// Joined to `anchor` by a short line along `outwards`.
void draw_trail_label(ui::Pen& pen, const ui::Words& words, Guidance law, Vec2 anchor, Vec2 outwards) {
    const ui::TextStyle style = ui::type::label.sized(14).in(law_colour(law));
    const std::string name = law_name(words, law);
    const Vec2 size{pen.width(name, style) + 38, 24};
    const Vec2 tip = anchor + outwards * 32;
    const ui::Rect room = pen.screen().inset(size.x / 2);
    const Vec2 centre = tip + Vec2{outwards.x * size.x / 2, outwards.y * size.y / 2};
    if (centre.x < room.x || centre.x > room.right() || !pen.screen().inset(size.y).contains(centre)) {
        return; // zoomed out of sight
    }
    ui::Rect box = ui::Rect::around(centre, size);
    pen.painter().line(anchor, centre, 2, ui::colours::night);
    pen.painter().rounded_rect(box, 12, ui::colours::night);
    draw_law_badge(pen.painter(), law, ui::cut_left(box, 28).centre(), 6);
    pen.text(box, name, style);
}

} // namespace

const range::Track& track_of(const range::Run& run, Guidance law) {
    const auto found = std::ranges::find(run.tracks, law, &range::Track::law);
    return found == run.tracks.end() ? run.tracks.front() : *found;
}

Vec2 point_at(const range::Track& track, Ticks tick) {
    return track.points.empty() ? Vec2{} : track.points[std::clamp(tick - 1, 0, track.duration() - 1)];
}

void draw_range_trails(ui::Pen& pen, const ui::Words& words, const view::Camera& camera,
                       const range::Run& run, Guidance law, Ticks tick) {
    platform::Painter& painter = pen.painter();
    const auto placed = [&](Vec2 point) { return camera.to_screen(point) / pen.scale(); };

    const range::Track& watched = track_of(run, law);
    for (Ticks then = 0; then < std::min(tick, watched.duration()); then += sight_line_interval) {
        painter.line(placed(watched.points[then]), placed(run.drone[then]), 1.3F,
                     faded(ui::colours::night, 0.6F));
        painter.disc(placed(run.drone[then]), 2.5F, ui::colours::night);
    }
    if (tick > 0 && tick <= watched.duration()) {
        painter.line(placed(point_at(watched, tick)), placed(run.drone[tick - 1]), 2, platform::white);
    }

    for (const range::Track& track : run.tracks) {
        std::vector<Vec2> path(track.points.size());
        std::ranges::transform(track.points, path.begin(), placed);
        const auto flown = std::span(path).first(std::min<std::size_t>(tick, path.size()));
        const ui::Colour colour = law_colour(track.law);
        painter.polyline(path, 3.5F, faded(ui::colours::night, 0.35F));
        painter.polyline(path, 1.5F, colour);
        painter.polyline(flown, 6, faded(ui::colours::night, 0.8F));
        painter.polyline(flown, 3.2F, colour);
    }
    for (const range::Track& track : run.tracks) {
        const LabelPlace& look = label_place_of(track.law);
        const auto at = static_cast<Ticks>(look.label_at * static_cast<float>(track.duration()));
        const Vec2 along = normalized(point_at(track, at + 2) - point_at(track, at));
        draw_trail_label(pen, words, track.law, placed(point_at(track, at)),
                         perpendicular(along) * look.label_side);
        if (tick > track.duration()) {
            draw_law_badge(painter, track.law, placed(point_at(track, tick)), 7);
        }
    }
}

void draw_range_lesson(ui::Pen& pen, const ui::Words& words, ui::Rect box, Guidance law) {
    pen.panel(box);
    box = ui::padded(box, 14, ui::space::small);
    draw_law_badge(pen.painter(), law, ui::cut_left(box, 24, 12).centre(), 11);
    const std::array spans{ui::Span{words("range.about_" + std::string(name_of(law)))}};
    const ui::TextStyle style = ui::type::body.sized(box.width > 700 ? 17 : 14);
    pen.middle_paragraph(box, spans, style);
}

void draw_range_table(ui::Pen& pen, const ui::Words& words, ui::Rect box, const range::Run& run) {
    pen.panel(box);
    box = ui::padded(box, 14, ui::space::small);
    const auto cells = [&](int row, const std::array<std::string, 3>& texts, const ui::TextStyle& style) {
        ui::Rect line = ui::row_of(box, row, 5);
        const ui::Rect name = ui::cut_left(line, 124);
        for (int column = 0; column < 3; ++column) {
            pen.text(ui::column_of(line, column, 3), texts[column], style.flush_right());
        }
        return name;
    };
    cells(0, {words("range.time"), words("range.miss"), words("range.turning")}, ui::type::caption.sized(12));
    int row = 0;
    for (const range::Track& track : run.tracks) {
        const ui::TextStyle style = ui::type::figure.sized(16).in(law_colour(track.law));
        const std::string time =
            track.hit
                ? words("unit.seconds", {{"number", words.decimal(to_seconds(track.duration() + 1), 2)}})
                : words("range.missed");
        ui::Rect name =
            cells(++row, {time, words.decimal(track.miss_distance, 2), fmt::format("{:.0f}°", track.turning)},
                  style);
        draw_law_badge(pen.painter(), track.law, ui::cut_left(name, 14, ui::space::small).centre(), 6);
        pen.text(name, law_name(words, track.law), ui::type::label.sized(16));
    }
}

void draw_turn_plot(ui::Pen& pen, const ui::Words& words, ui::Rect box, const range::Run& run, Degrees limit,
                    Ticks tick) {
    platform::Painter& painter = pen.painter();
    pen.panel(box);
    box = ui::padded(box, 14, ui::space::small);
    const Ticks longest = std::ranges::max(run.tracks, {}, &range::Track::duration).duration() + 1;
    const ui::TextStyle small = ui::type::caption.sized(12);
    const ui::Rect heading = ui::cut_top(box, box.height / 5, ui::space::tight);
    pen.text(heading, words("range.plot"), small);
    pen.text(heading, words("unit.seconds", {{"number", words.decimal(to_seconds(longest), 1)}}),
             ui::type::note.sized(12).flush_right());
    ui::Rect scale = ui::cut_left(box, 34, ui::space::small);
    box = ui::padded(box, 0, 6);

    const auto place = [&](Ticks when, Degrees rate) {
        return Vec2{box.x + box.width * static_cast<float>(when) / static_cast<float>(longest),
                    box.centre().y - box.height / 2 * rate / limit};
    };
    for (const Degrees rate : {-limit, 0.0F, limit}) {
        painter.line(place(0, rate), place(longest, rate), 1, ui::colours::track);
        pen.text({scale.x, place(0, rate).y - 8, scale.width, 16}, fmt::format("{:.0f}", rate),
                 small.flush_right());
    }
    for (const range::Track& track : run.tracks) {
        std::vector<Vec2> curve;
        curve.reserve(track.turn_rates.size());
        for (const Degrees rate : track.turn_rates) {
            curve.push_back(place(static_cast<Ticks>(curve.size()), rate));
        }
        painter.polyline(curve, 2, law_colour(track.law));
        if (!curve.empty()) {
            draw_law_badge(painter, track.law, curve.back(), 5);
        }
    }
    const Ticks now = std::min(tick, longest);
    painter.line(place(now, limit), place(now, -limit), 1.5F, faded(platform::white, 0.7F));
}

} // namespace ib::client
