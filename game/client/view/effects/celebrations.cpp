#include "client/view/effects/celebrations.hpp"

#include <algorithm>
#include <array>

namespace ib::view {
namespace {

/// In the order of `Acclaim`.
constexpr std::array<Staging, 3> stagings{{
    {.arrives = 0.08F, .burns = 0.15F, .ends = 0.8F, .width = 0.07F},
    {.stillness = 0.06F, .arrives = 0.14F, .burns = 0.4F, .ends = 1.15F, .width = 0.17F},
    {.stillness = 0.55F, .arrives = 0.3F, .burns = 0.85F, .ends = 1.9F, .width = 0.3F},
}};

/// A hairpin that comes soon after another holds the battle only briefly, so that a run of them flows.
constexpr Seconds time_between_shows = 10;
constexpr Seconds encore_stillness = 0.12F;

constexpr Colour trophy_gold = rgb(0xffd24d);

/// One celebration at the moment that it is drawn.
struct Show {
    const DrawPass& pass;
    const FlightPath& path;
    const Staging& staging;
    Acclaim acclaim{};
    Seconds age = 0;

    bool grand() const { return acclaim == Acclaim::grand; }
    float length() const { return path.end().along; }
    Colour colour() const { return grand() && !pass.shared() ? trophy_gold : pass.signals.player; }
    /// Negative until the light has arrived.
    Seconds since_arrival() const { return age - staging.arrives; }
    Seconds burning_time() const { return 0.7F * (staging.ends - staging.burns); }
    /// The two ends of what is lit, in tiles along the path.
    float head() const { return length() * ramp(0, staging.arrives, age); }
    float tail() const { return length() * ramp(0, burning_time(), age - staging.burns); }
};

void draw_ribbon(const Show& show) {
    const float head = show.head();
    const float tail = show.tail();
    const std::vector<FlightPath::Station> lit = show.path.between(tail, head);
    const float throb = show.since_arrival() > 0 ? 0.5F * smooth_ramp(0.25F, 0, show.since_arrival()) : 0;
    const auto stroke = [&](float scale, Colour colour, float softness) {
        std::vector<StrokePoint> points;
        points.reserve(lit.size());
        for (const FlightPath::Station& station : lit) {
            const float taper = ease_out(ramp(tail, tail + 3, station.along));
            const float width = show.staging.width * show.pass.unit * scale * taper * (1 + throb);
            points.push_back({station.at, width, colour, width * softness});
        }
        show.pass.painter.stroke(points);
    };
    if (show.pass.options.quality != Quality::low) {
        stroke(3.2F, faded(show.colour(), 0.45F), 1);
    }
    stroke(1.4F, faded(ink, 0.55F), 0);
    stroke(1, show.colour(), 0);
    stroke(0.45F, white, 0);
    if (show.since_arrival() < 0) {
        const Vec2 at = show.path.at(head).at;
        const float size = show.staging.width * show.pass.unit;
        show.pass.glow(at, 5 * size, show.colour());
        show.pass.put("effects/star", {at, 900 * show.age, 7 * size});
    }
}

/// The ribbon turns to stars as it burns away. They are never round, as an enemy's shots are.
void draw_stardust(const Show& show) {
    constexpr Seconds life = 0.32F;
    const int count = std::min(static_cast<int>(show.length() * (show.grand() ? 4 : 1.2F)), 90);
    for (int index = 0; index < count; ++index) {
        Random dice = dice_for({index, 0}, 7);
        const float share = (static_cast<float>(index) + dice.between(0, 1)) / static_cast<float>(count);
        const float progress = (show.age - show.staging.burns - share * show.burning_time()) / life;
        if (progress > 0 && progress < 1) {
            const Vec2 drift = scatter(dice, 3 * show.staging.width) * ease_out(progress);
            const float size = show.staging.width * dice.between(1.6F, 3.4F) * (1 - progress * progress);
            show.pass.put("effects/star", {show.path.at(share * show.length()).at + drift, 90 * progress,
                                           size * show.pass.unit, lightened(show.colour(), 0.75F)});
        }
    }
}

void draw_sunburst(const Show& show) {
    constexpr int rays = 16;
    const float progress = show.since_arrival() / 0.6F;
    if (progress <= 0 || progress >= 1) {
        return;
    }
    const Vec2 centre = show.path.end().at;
    const float radius = 4.6F * show.pass.unit;
    const float strength = mix(0.35F, 1, show.pass.options.flash);
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = direction(360 * static_cast<float>(ray) / rays + 20 * progress);
        const float tip = radius * (ray % 2 == 0 ? 1 : 0.66F) * ease_out(1.6F * progress + 0.1F);
        const float root = tip * mix(0.12F, 1, progress * progress);
        const Vec2 waist = centre + way * mix(root, tip, 0.7F);
        const Vec2 aside = perpendicular(way) * (0.04F * (tip - root));
        show.pass.painter.polygon({centre + way * root, waist + aside, centre + way * tip, waist - aside},
                                  faded(ray % 2 == 0 ? trophy_gold : white, strength));
    }
}

void draw_shock_ring(const Show& show) {
    const float progress = show.since_arrival() / 0.45F;
    if (progress > 0 && progress < 1) {
        const float size = show.staging.width * show.pass.unit;
        show.pass.painter.ring(show.path.end().at, 12 * size * ease_out(progress),
                               0.7F * size * (1 - progress), show.colour());
    }
}

} // namespace

void Celebrations::advance(const Frame& frame, float motion) {
    for (Celebration& celebration : all_) {
        celebration.age_at_tick += tick_seconds;
    }
    std::erase_if(all_, [](const Celebration& one) { return one.age(0) >= one.staging.ends; });
    count_down(until_next_show_);
    if (all_.empty()) {
        hurry();
    }
    for (Feat& feat : feats_in(frame)) {
        begin(std::move(feat), frame, motion);
    }
    follow_rounds(frame);
}

void Celebrations::begin(Feat feat, const Frame& frame, float motion) {
    const Staging& staging = stagings[static_cast<std::size_t>(feat.acclaim())];
    Beat beat{.length = std::min(staging.stillness, encore_stillness) * motion};
    if (feat.acclaim() == Acclaim::grand && until_next_show_ == 0 && motion > 0) {
        beat = {.length = staging.stillness * motion, .focus = feat.at};
        until_next_show_ = to_ticks(time_between_shows);
    }
    if (beat.length > beat_.length - beat_.spent) {
        beat_ = beat;
    }
    std::vector<Vec2> points = flights_[feat.round];
    points.push_back(feat.at);
    all_.push_back({std::move(feat), FlightPath(points), staging, frame.tanks});
}

void Celebrations::follow_rounds(const Frame& frame) {
    std::erase_if(flights_, [&](const auto& flight) {
        return !find_by_id(frame.missiles, flight.first) && !find_by_id(frame.shells, flight.first);
    });
    const auto follow = [&](const auto& rounds) {
        for (const auto& round : rounds) {
            if (is_players(round.team)) {
                flights_[round.id].push_back(round.position);
            }
        }
    };
    follow(frame.missiles);
    follow(frame.shells);
}

Seconds Celebrations::linger(Seconds elapsed) {
    const Seconds spent = std::clamp(beat_.length - beat_.spent, 0.0F, elapsed);
    beat_.spent += spent;
    for (Celebration& celebration : all_) {
        celebration.age_at_tick += spent;
    }
    return elapsed - spent;
}

float Celebrations::lean() const {
    const float share = still() && beat_.focus ? beat_.spent / beat_.length : 0;
    return ease_out(share / 0.5F) * smooth_ramp(1, 0.7F, share);
}

platform::Transform Celebrations::leaning(platform::Transform transform, Rect window,
                                          const Options& options) const {
    if (lean() == 0 || options.quality == Quality::low) {
        return transform;
    }
    const float zoom = 1 + 0.07F * options.shake * lean();
    const Vec2 focus = transform.to_pixels(*beat_.focus);
    const Vec2 pivot{std::clamp(focus.x, window.x, window.right()),
                     std::clamp(focus.y, window.y, window.bottom())};
    return {pivot + (transform.origin - pivot) * zoom, transform.scale * zoom};
}

void Celebrations::draw_hush(const DrawPass& pass, float blend) const {
    float depth = 0;
    for (const Celebration& one : all_) {
        if (one.feat.acclaim() == Acclaim::grand &&
            (!pass.shared() || pass.frame.outcome != Outcome::running)) {
            depth =
                std::max(depth, ramp(0, 0.08F, one.age(blend)) * smooth_ramp(0.95F, 0.5F, one.age(blend)));
        }
    }
    // It is deep only while nothing moves. Covering the window is slow without a graphics card.
    depth *= mix(pass.options.quality == Quality::low ? 0 : 0.36F, 0.68F, lean()) * pass.options.flash;
    if (depth > 0) {
        pass.painter.rect(pass.visible.inset(-1), faded(rgb(0x0a0e3c), depth));
    }
}

void Celebrations::draw(const DrawPass& pass, float blend) const {
    for (const Celebration& one : all_) {
        const DrawPass own = one.feat.seat < pass.seats.size() ? pass.as_seat(one.feat.seat) : pass;
        const Show show{own, one.path, one.staging, one.feat.acclaim(), one.age(blend)};
        if (show.grand()) {
            draw_sunburst(show);
            draw_protractor(pass, one.path, show.tail(), show.head(), 0.55F * pass.unit, white);
        }
        draw_shock_ring(show);
        draw_ribbon(show);
        if (show.acclaim != Acclaim::small) {
            draw_stardust(show);
        }
    }
}

} // namespace ib::view
