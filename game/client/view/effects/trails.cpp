#include "client/view/effects/trails.hpp"

#include "client/view/effects/bursts.hpp"

namespace ib::view {
namespace {

constexpr Seconds smoke_life = 2.6F;
constexpr Seconds thread_life = 1.7F;
constexpr float nozzle_distance = 0.28F;

/// A point as it is at one moment.
struct TrailPoint {
    Vec2 at;
    Seconds age = 0;
    float presence = 0; ///< fades in from the launch
    float billow = 0;   ///< 0 to 1, fixed for each point
    float along = 0;    ///< tiles from the launch
};

std::vector<TrailPoint> wisps_of(const DrawPass& pass, const Trails::Trail& trail, std::size_t stride) {
    std::vector<TrailPoint> wisps;
    bool seen = false;
    for (std::size_t index = 0; index < trail.points.size(); ++index) {
        Trails::Point point = trail.points[index];
        if (point.made > pass.now && index > 0) {
            // The newest point is reached only at the end of this tick.
            point.at = mix(point.at, trail.points[index - 1].at, -pass.since(point.made) / tick_seconds);
        }
        if (std::lround(point.made * ticks_per_second) % stride != 0 && index + 1 < trail.points.size()) {
            continue;
        }
        const Seconds age = std::max(0.0F, pass.since(point.made));
        const Vec2 eddy{noise({point.along * 0.8F, 0}, trail.seed) - 0.5F,
                        noise({point.along * 0.8F, 9}, trail.seed) - 0.5F};
        wisps.push_back({point.at + (wind * 0.3F + eddy * 0.16F) * (age * age / smoke_life * 1.6F), age,
                         ramp(0, 0.9F, point.along), noise({point.along * 2.6F, 4}, trail.seed),
                         point.along});
        seen = seen || pass.shows(point.at, 1.5F);
    }
    if (!seen) {
        wisps.clear();
    }
    return wisps;
}

float smoke_width(const TrailPoint& wisp, float thickness) {
    return thickness * (0.12F + 0.5F * std::sqrt(wisp.age / smoke_life) * (0.8F + 0.5F * wisp.billow));
}

float smoke_density(const TrailPoint& wisp) {
    return wisp.presence * smooth_ramp(smoke_life, 0.2F, wisp.age);
}

/// A chosen colour begins a little behind the missile, which so keeps its side's.
Colour thread_colour(const DrawPass& pass, const Trails::Trail& trail, const TrailPoint& wisp) {
    const Team team = trail.team;
    constexpr float band = 1.6F; // tiles
    const std::vector<std::uint32_t>& colours = pass.options.trail;
    if (team != Team::friendly || colours.empty()) {
        return pass.signals.of(team);
    }
    const auto index = static_cast<std::size_t>(wisp.along / band);
    const Colour chosen =
        mix(rgb(colours[index % colours.size()]), rgb(colours[(index + 1) % colours.size()]),
            smooth_ramp(0, band, std::fmod(wisp.along, band)));
    return mix(pass.signals.of(team), chosen, ramp(0.02F, 0.14F, wisp.age));
}

template <class Style>
void stroke_wisps(const DrawPass& pass, const std::vector<TrailPoint>& wisps, Style style) {
    std::vector<StrokePoint> points(wisps.size());
    std::ranges::transform(wisps, points.begin(), style);
    pass.painter.stroke(points);
}

/// One of the many in a shared picture: the thread alone, which is gone sooner and hides nothing.
void draw_slender_trail(const DrawPass& pass, const Trails::Trail& trail) {
    std::vector<TrailPoint> wisps = wisps_of(pass, trail, pass.options.quality == Quality::low ? 4 : 3);
    std::erase_if(wisps, [](const TrailPoint& wisp) { return wisp.age > thread_life; });
    const Colour colour = pass.colour_of(trail.team, trail.shooter);
    if (std::min({colour.r, colour.g, colour.b}) > 200) { // it needs an edge to show on pale ground
        stroke_wisps(pass, wisps, [&](const TrailPoint& wisp) {
            const float heat = smooth_ramp(thread_life, 0, wisp.age);
            return StrokePoint{wisp.at, trail.thickness * (0.16F + 0.2F * heat),
                               faded(ink, 0.4F * wisp.presence * heat)};
        });
    }
    stroke_wisps(pass, wisps, [&](const TrailPoint& wisp) {
        const float heat = smooth_ramp(thread_life, 0, wisp.age);
        const float width = trail.thickness * (0.1F + 0.16F * heat);
        return StrokePoint{wisp.at, width, faded(colour, wisp.presence * std::min(1.0F, heat * 1.5F)),
                           width * 0.4F};
    });
    std::erase_if(wisps, [](const TrailPoint& wisp) { return wisp.age > thread_life / 2; });
    stroke_wisps(pass, wisps, [&](const TrailPoint& wisp) {
        const float heat = smooth_ramp(thread_life / 2, 0, wisp.age);
        return StrokePoint{wisp.at, trail.thickness * 0.08F * heat, faded(white, wisp.presence)};
    });
}

void draw_trail(const DrawPass& pass, const Trails::Trail& trail) {
    const std::vector<TrailPoint> wisps =
        wisps_of(pass, trail, pass.options.quality == Quality::high ? 1 : 2);
    const float dye = is_players(trail.team) && !pass.options.trail.empty() ? 0.55F : 0;
    const Colour smoke = is_players(trail.team) ? rgb(0xf2fbff) : rgb(0x594a4e);
    stroke_wisps(pass, wisps, [&](const TrailPoint& wisp) {
        const float width = smoke_width(wisp, trail.thickness);
        return StrokePoint{
            wisp.at, width,
            faded(mix(smoke, thread_colour(pass, trail, wisp), dye), 0.5F * smoke_density(wisp)),
            width * 0.7F};
    });
    if (pass.options.quality != Quality::low && trail.thickness > 0.7F) {
        for (const TrailPoint& wisp : wisps) {
            if (wisp.billow > 0.45F) {
                const Vec2 stray = direction(wisp.billow * 9000) * (0.1F * wisp.age);
                pass.put("effects/smoke",
                         {wisp.at + stray, wisp.billow * 5000 + wisp.age * 30,
                          smoke_width(wisp, trail.thickness) * 1.5F,
                          faded(smoke, 0.4F * smoke_density(wisp) * ramp(0.05F, 0.4F, wisp.age))});
            }
        }
    }
    stroke_wisps(pass, wisps, [&](const TrailPoint& wisp) {
        const float heat = smooth_ramp(thread_life, 0, wisp.age);
        const float width = trail.thickness * (0.07F + 0.15F * heat);
        return StrokePoint{
            wisp.at, width,
            faded(thread_colour(pass, trail, wisp), wisp.presence * std::min(1.0F, heat * 1.5F)),
            width * 0.6F};
    });
    stroke_wisps(pass, wisps, [&](const TrailPoint& wisp) {
        const float heat = smooth_ramp(thread_life * 0.6F, 0, wisp.age);
        return StrokePoint{wisp.at, trail.thickness * 0.085F * heat, faded(white, wisp.presence)};
    });
}

} // namespace

void Trails::advance(const Frame& frame, const Looks& looks, Moment now) {
    for (const MissileState& missile : frame.missiles) {
        const Trail fresh{missile.team, looks.missile(missile.weapon).trail,
                          static_cast<int>(number_of(missile.id) % 1000), missile.shooter};
        std::deque<Point>& points = trails_.try_emplace(missile.id, fresh).first->second.points;
        const Vec2 nozzle = missile.position - direction(missile.heading) * nozzle_distance;
        points.push_back(
            {nozzle, now, points.empty() ? 0 : points.back().along + distance(points.back().at, nozzle)});
    }
    for (auto& [id, trail] : trails_) {
        while (!trail.points.empty() && now - trail.points.front().made > smoke_life) {
            trail.points.pop_front();
        }
    }
    std::erase_if(trails_, [](const auto& entry) { return entry.second.points.empty(); });
}

void Trails::draw_shadows(const DrawPass& pass) const {
    if (pass.options.quality == Quality::low || pass.shared()) {
        return;
    }
    for (const auto& [id, trail] : trails_) {
        stroke_wisps(pass, wisps_of(pass, trail, 3),
                     [&, thickness = trail.thickness](const TrailPoint& wisp) {
                         const float width = smoke_width(wisp, thickness);
                         return StrokePoint{wisp.at + shadow_fall * 0.7F, width,
                                            faded(pass.look.shadow, 0.4F * smoke_density(wisp)), width};
                     });
    }
}

void Trails::draw(const DrawPass& pass) const {
    for (const auto& [id, trail] : trails_) {
        pass.shared() ? draw_slender_trail(pass, trail) : draw_trail(pass, trail);
    }
}

} // namespace ib::view
