#include "client/view/effects/trails.hpp"

#include "client/view/effects/bursts.hpp"

namespace ib::view {
namespace {

constexpr Seconds smoke_life = 2.6F;
constexpr Seconds thread_life = 1.7F;
constexpr float nozzle_distance = 0.28F;

/// A knot as it is at one moment.
struct Wisp {
    Vec2 at;
    Seconds age = 0;
    float presence = 0; ///< fades in from the launch
    float billow = 0;   ///< 0 to 1, fixed for each knot
};

std::vector<Wisp> wisps_of(const Stage& stage, const Trails::Trail& trail, std::size_t stride) {
    std::vector<Wisp> wisps;
    bool seen = false;
    for (std::size_t index = 0; index < trail.knots.size(); ++index) {
        Trails::Knot knot = trail.knots[index];
        if (knot.made > stage.now && index > 0) {
            // The newest knot is reached only at the end of this tick.
            knot.at = mix(knot.at, trail.knots[index - 1].at, -stage.since(knot.made) / tick_seconds);
        }
        if (std::lround(knot.made * ticks_per_second) % stride != 0 && index + 1 < trail.knots.size()) {
            continue;
        }
        const Seconds age = std::max(0.0F, stage.since(knot.made));
        const Vec2 eddy{noise({knot.along * 0.8F, 0}, trail.seed) - 0.5F,
                        noise({knot.along * 0.8F, 9}, trail.seed) - 0.5F};
        wisps.push_back({knot.at + (wind * 0.3F + eddy * 0.16F) * (age * age / smoke_life * 1.6F), age,
                         ramp(0, 0.9F, knot.along), noise({knot.along * 2.6F, 4}, trail.seed)});
        seen = seen || stage.shows(knot.at, 1.5F);
    }
    if (!seen) {
        wisps.clear();
    }
    return wisps;
}

float smoke_width(const Wisp& wisp, float girth) {
    return girth * (0.12F + 0.5F * std::sqrt(wisp.age / smoke_life) * (0.8F + 0.5F * wisp.billow));
}

float smoke_density(const Wisp& wisp) {
    return wisp.presence * smooth_ramp(smoke_life, 0.2F, wisp.age);
}

template <class Style>
void stroke_wisps(const Stage& stage, const std::vector<Wisp>& wisps, Style style) {
    std::vector<StrokePoint> points(wisps.size());
    std::ranges::transform(wisps, points.begin(), style);
    stage.painter.stroke(points);
}

void draw_trail(const Stage& stage, const Trails::Trail& trail) {
    const std::vector<Wisp> wisps = wisps_of(stage, trail, stage.options.quality == Quality::high ? 1 : 2);
    const Colour team = stage.signals.of(trail.team);
    const Colour smoke = trail.team == Team::friendly ? rgb(0xf2fbff) : rgb(0x594a4e);
    stroke_wisps(stage, wisps, [&](const Wisp& wisp) {
        const float width = smoke_width(wisp, trail.girth);
        return StrokePoint{wisp.at, width, faded(smoke, 0.5F * smoke_density(wisp)), width * 0.7F};
    });
    if (stage.options.quality != Quality::low && trail.girth > 0.7F) {
        for (const Wisp& wisp : wisps) {
            if (wisp.billow > 0.45F) {
                const Vec2 stray = direction(wisp.billow * 9000) * (0.1F * wisp.age);
                stage.put("effects/smoke",
                          {wisp.at + stray, wisp.billow * 5000 + wisp.age * 30,
                           smoke_width(wisp, trail.girth) * 1.5F,
                           faded(smoke, 0.4F * smoke_density(wisp) * ramp(0.05F, 0.4F, wisp.age))});
            }
        }
    }
    stroke_wisps(stage, wisps, [&](const Wisp& wisp) {
        const float heat = smooth_ramp(thread_life, 0, wisp.age);
        const float width = trail.girth * (0.07F + 0.15F * heat);
        return StrokePoint{wisp.at, width, faded(team, wisp.presence * std::min(1.0F, heat * 1.5F)),
                           width * 0.6F};
    });
    stroke_wisps(stage, wisps, [&](const Wisp& wisp) {
        const float heat = smooth_ramp(thread_life * 0.6F, 0, wisp.age);
        return StrokePoint{wisp.at, trail.girth * 0.085F * heat, faded(white, wisp.presence)};
    });
}

float girth_of(const MissileState& missile) {
    if (missile.weapon == "swarm") {
        return 0.6F;
    }
    return missile.weapon == "flanker" ? 1.35F : 1;
}

} // namespace

void Trails::advance(const Frame& frame, Moment now) {
    for (const MissileState& missile : frame.missiles) {
        const Trail fresh{missile.team, girth_of(missile), static_cast<int>(number_of(missile.id) % 1000)};
        std::deque<Knot>& knots = trails_.try_emplace(missile.id, fresh).first->second.knots;
        const Vec2 nozzle = missile.position - direction(missile.heading) * nozzle_distance;
        knots.push_back(
            {nozzle, now, knots.empty() ? 0 : knots.back().along + distance(knots.back().at, nozzle)});
    }
    for (auto& [id, trail] : trails_) {
        while (!trail.knots.empty() && now - trail.knots.front().made > smoke_life) {
            trail.knots.pop_front();
        }
    }
    std::erase_if(trails_, [](const auto& entry) { return entry.second.knots.empty(); });
}

void Trails::draw_shadows(const Stage& stage) const {
    if (stage.options.quality == Quality::low) {
        return;
    }
    for (const auto& [id, trail] : trails_) {
        stroke_wisps(stage, wisps_of(stage, trail, 3), [&, girth = trail.girth](const Wisp& wisp) {
            const float width = smoke_width(wisp, girth);
            return StrokePoint{wisp.at + shadow_fall * 0.7F, width,
                               faded(stage.look.shadow, 0.4F * smoke_density(wisp)), width};
        });
    }
}

void Trails::draw(const Stage& stage) const {
    for (const auto& [id, trail] : trails_) {
        draw_trail(stage, trail);
    }
}

} // namespace ib::view
