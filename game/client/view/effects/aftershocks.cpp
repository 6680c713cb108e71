#include "client/view/effects/aftershocks.hpp"

#include "client/view/curves.hpp"

#include <cmath>

namespace ib::view {
namespace {

constexpr int magazines = 11;
constexpr Seconds magazine_gap = 0.1F;
constexpr int brands = 9;

/// A burning piece of hull, thrown far, which leaves a streamer of smoke where it has been.
void throw_brand(const Bursts& bursts, Vec2 from, Vec2 reach) {
    constexpr float drag = 3;
    constexpr Vec2 fall{0, 1.1F};
    constexpr Seconds flight = 0.85F;
    for (const auto& [size, colour] : {std::pair{0.5F, rgb(0xff7a1f)}, {0.28F, rgb(0xfff2b0)}}) {
        bursts.particles.add({.shape = Shape::puff,
                              .layer = Layer::fire,
                              .at = from,
                              .velocity = reach * drag,
                              .drag = drag,
                              .drift = fall,
                              .life = flight * 1.2F,
                              .size = size,
                              .end_size = size,
                              .spin = 700,
                              .colour = colour,
                              .fade_from = 0.5F});
    }
    const int knots = bursts.some(18);
    for (int knot = 1; knot <= knots; ++knot) {
        const float share = 0.9F * static_cast<float>(knot) / static_cast<float>(knots);
        const Seconds passed = -std::log(1 - share) / drag;
        bursts.particles.add({.at = from + reach * share + fall * passed,
                              .drift = wind + scatter(bursts.random, 0.15F),
                              .delay = passed,
                              .life = 1.3F - share / 2,
                              .size = mix(0.8F, 0.4F, share),
                              .end_size = mix(1.2F, 0.55F, share),
                              .angle = bursts.random.spread(180),
                              .colour = faded(rgb(0x5a3a30), 0.8F),
                              .end_colour = faded(rgb(0x4c474c), 0.5F),
                              .fade_from = 0.2F});
    }
}

} // namespace

void Aftershocks::demolish(const Bursts& bursts, Vec2 at, float radius, Colour tint) {
    Random& random = bursts.random;
    bursts.ring(at, radius, radius * 8, faded(white, 0.1F + 0.2F * bursts.options.flash), 0.7F);
    bursts.ring(at, radius, radius * 5, faded(mix(tint, white, 0.5F), 0.4F), 1.1F);
    bursts.scorch(at, radius * 2.6F, 0.5F);
    const Degrees first = random.spread(180);
    const int count = bursts.some(brands);
    for (int brand = 0; brand < count; ++brand) {
        const Vec2 way = direction(first + (static_cast<float>(brand) + random.spread(0.45F)) * 360 /
                                               static_cast<float>(count));
        throw_brand(bursts, at + way * radius, way * (radius * random.between(1.8F, 4)));
    }
    for (int magazine = 0; magazine < magazines; ++magazine) {
        // The golden angle spreads them evenly, and never twice on one side.
        const Vec2 way = direction(first + 137.5F * static_cast<float>(magazine));
        waiting_.push_back({bursts.now + 0.2 + magazine_gap * static_cast<float>(magazine),
                            at + way * (radius * random.between(0.8F, 1.6F)),
                            radius * random.between(0.5F, 0.8F), tint});
    }
    waiting_.push_back({waiting_.back().due + 2 * magazine_gap, at, radius * 1.7F, tint});
}

void Aftershocks::set_off_those_due(const Bursts& bursts, Shake& shake) {
    const auto is_due = [&](const Blast& blast) { return blast.due <= bursts.now; };
    for (const Blast& blast : waiting_) {
        if (is_due(blast)) {
            bursts.explosion(blast.at, blast.radius, blast.tint);
            bursts.debris(blast.at, {}, 4, 5 + 3 * blast.radius, scrap);
            shake.rumble(std::min(0.4F * blast.radius, 1.0F));
        }
    }
    std::erase_if(waiting_, is_due);
}

} // namespace ib::view
