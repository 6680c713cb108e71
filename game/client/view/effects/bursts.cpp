#include "client/view/effects/bursts.hpp"

namespace ib::view {
namespace {

constexpr Colour white_heat = rgb(0xfffbe0);
constexpr Colour yellow_heat = rgb(0xffcf45);
constexpr Colour orange_heat = rgb(0xff9422);
constexpr Colour red_heat = rgb(0xf04a1a);
constexpr Colour soot = rgb(0x463d40);

} // namespace

int Bursts::some(int count) const {
    return std::max(1, count * (static_cast<int>(options.quality) + 2) / 4);
}

Vec2 Bursts::thrown(Fan fan, float speed) const {
    const Vec2 way = direction(fan.heading + random.spread(fan.spread));
    return way * (speed * random.between(0.4F, 1));
}

void Bursts::explosion(Vec2 at, float radius, Colour tint) const {
    if (big_flashes.admit(now)) {
        const float reach = options.quality == Quality::low ? 0.6F : 1;
        particles.add({.shape = Shape::glow,
                       .layer = Layer::ground_light,
                       .at = at,
                       .life = 0.5F,
                       .size = std::min(radius * 5, 9.0F) * reach,
                       .end_size = std::min(radius * 4, 8.0F) * reach,
                       .colour = faded(orange_heat, 0.7F * options.flash)});
        particles.add({.shape = Shape::star,
                       .layer = Layer::light,
                       .at = at,
                       .life = 0.13F,
                       .size = radius * 3.4F,
                       .end_size = radius * 2,
                       .angle = random.spread(45),
                       .colour = faded(white_heat, options.flash)});
    }
    particles.add({.shape = Shape::ring,
                   .layer = Layer::ground,
                   .at = at,
                   .life = 0.5F,
                   .size = radius * 0.8F,
                   .end_size = radius * 3.6F,
                   .colour = faded(mix(tint, white_heat, 0.8F), 0.85F)});
    const int count = 5 + static_cast<int>(std::min(radius, 3.0F) * 5);
    cloud(at, {}, count / 2, radius * 1.1F, faded(look.dust, 0.5F), Layer::ground);
    for (int index = some(count / 2 + 1); index > 0; --index) {
        particles.add({.at = at,
                       .velocity = thrown({}, radius * 2.4F),
                       .drag = 3,
                       .drift = wind * 1.3F,
                       .delay = random.between(0.1F, 0.3F),
                       .life = random.between(1.1F, 2),
                       .size = radius * 0.6F,
                       .end_size = radius * random.between(1.1F, 1.6F),
                       .angle = random.spread(180),
                       .spin = random.spread(35),
                       .colour = faded(soot, 0.75F),
                       .end_colour = faded(rgb(0x6b6468), 0.5F),
                       .fade_from = 0.25F});
    }
    fireball(at, radius);
    sparks(at, {}, count, 10 + radius * 9, orange_heat);
    scorch(at, radius * 0.95F, 0.5F);
}

void Bursts::fireball(Vec2 at, float radius) const {
    struct Shell {
        int billows;
        float reach;
        float size;
        Seconds life;
        Colour colour;
        Colour end_colour;
    };
    // From the outside in, so that the hottest is on top and burns out first.
    constexpr std::array<Shell, 4> shells{{{8, 0.66F, 0.8F, 0.85F, red_heat, soot},
                                           {7, 0.48F, 0.74F, 0.66F, orange_heat, red_heat},
                                           {5, 0.3F, 0.68F, 0.52F, yellow_heat, orange_heat},
                                           {3, 0.13F, 0.62F, 0.36F, white_heat, yellow_heat}}};
    constexpr float drag = 11;
    for (const Shell& shell : shells) {
        const Degrees first = random.spread(180);
        const Colour colour = mix(mix(shell.colour, red_heat, 0.6F), shell.colour, options.flash);
        // One more stays in the middle, or the fire would burn down to a hoop.
        for (int index = 0; index <= shell.billows; ++index) {
            const float reach = index < shell.billows ? shell.reach : 0;
            const Degrees way = first + (static_cast<float>(index) + random.spread(0.3F)) * 360 /
                                            static_cast<float>(shell.billows);
            const float size = radius * shell.size * random.between(0.75F, 1.2F);
            particles.add({.shape = Shape::puff,
                           .layer = Layer::fire,
                           .at = at,
                           .velocity = direction(way) * (radius * reach * drag * random.between(0.7F, 1.15F)),
                           .drag = drag,
                           .drift = wind + Vec2{0, -0.3F},
                           .life = shell.life * random.between(0.8F, 1.2F),
                           .size = size * 0.6F,
                           .end_size = size * 1.15F,
                           .angle = random.spread(30),
                           .spin = random.spread(50),
                           .colour = colour,
                           .end_colour = shell.end_colour,
                           .fade_from = 0.32F,
                           .smokes = shell.end_colour == soot});
        }
    }
}

/// A burning piece of hull, thrown far, which leaves a streamer of smoke where it has been.
void Bursts::burning_piece(Vec2 from, Vec2 reach) const {
    constexpr float drag = 3;
    constexpr Vec2 fall{0, 1.1F};
    constexpr Seconds flight = 0.85F;
    for (const auto& [size, colour] : {std::pair{0.5F, rgb(0xff7a1f)}, {0.28F, rgb(0xfff2b0)}}) {
        particles.add({.shape = Shape::puff,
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
    const int puffs = some(18);
    for (int puff = 1; puff <= puffs; ++puff) {
        const float share = 0.9F * static_cast<float>(puff) / static_cast<float>(puffs);
        const Seconds passed = -std::log(1 - share) / drag;
        particles.add({.at = from + reach * share + fall * passed,
                       .drift = wind + scatter(random, 0.15F),
                       .delay = passed,
                       .life = 1.3F - share / 2,
                       .size = mix(0.8F, 0.4F, share),
                       .end_size = mix(1.2F, 0.55F, share),
                       .angle = random.spread(180),
                       .colour = faded(rgb(0x5a3a30), 0.8F),
                       .end_colour = faded(rgb(0x4c474c), 0.5F),
                       .fade_from = 0.2F});
    }
}

void Bursts::chain_of_blasts(Vec2 at, float radius, Colour tint, std::vector<DelayedBlast>& later) const {
    constexpr int magazines = 9;
    const Degrees first = random.spread(180);
    for (int magazine = 1; magazine <= magazines; ++magazine) {
        // The golden angle spreads them evenly, and never twice on one side. A hush comes before the last.
        const Vec2 way = direction(first + 137.5F * static_cast<float>(magazine));
        later.push_back({now + 0.8F * death_throes * static_cast<float>(magazine) / magazines,
                         at + way * (radius * random.between(0.8F, 1.2F)),
                         radius * random.between(0.3F, 0.5F), tint});
    }
    later.push_back({now + death_throes, at, radius * 2.2F, tint, true});
}

void Bursts::great_blast(Vec2 at, float radius, Colour tint) const {
    constexpr int burning_pieces = 11;
    shock_wave(at, radius * 0.6F, tint);
    scorch(at, radius * 1.3F, 0.5F);
    const Degrees first = random.spread(180);
    const int count = some(burning_pieces);
    for (int piece = 0; piece < count; ++piece) {
        const Vec2 way = direction(first + (static_cast<float>(piece) + random.spread(0.45F)) * 360 /
                                               static_cast<float>(count));
        burning_piece(at + way * (radius / 2), way * (radius * random.between(1, 2.2F)));
    }
}

void Bursts::shock_wave(Vec2 at, float radius, Colour tint) const {
    constexpr int puffs = 12;
    ring(at, radius, radius * 6, faded(white, 0.1F + 0.2F * options.flash), 0.7F);
    ring(at, radius, radius * 4, faded(mix(tint, white, 0.5F), 0.5F), 1.1F);
    for (int puff = 0; puff < puffs; ++puff) {
        const Degrees way = 360.0F * static_cast<float>(puff) / puffs;
        cloud(at + direction(way) * (radius * 1.2F), {way, 10}, 1, 1.2F, faded(look.dust, 0.6F),
              Layer::ground);
    }
}

void Bursts::muzzle_flash(Vec2 at, Degrees heading, float size, Colour tint, bool lit) const {
    const Vec2 ahead = direction(heading);
    cloud(at + ahead * 0.2F, {heading, 40}, 3, size * 0.55F, faded(rgb(0xe9e4dc), 0.4F), Layer::ground);
    for (const auto& [scale, colour] :
         {std::pair{1.0F, tint}, {0.62F, mix(tint, white, 0.4F + 0.6F * options.flash)}}) {
        particles.add({.shape = Shape::muzzle,
                       .layer = Layer::fire,
                       .at = at + ahead * (0.44F * size * scale),
                       .life = 0.11F,
                       .size = size * scale,
                       .end_size = size * scale * 1.1F,
                       .angle = heading,
                       .colour = colour,
                       .fade_from = 0.4F});
    }
    sparks(at, {heading, 24}, 3, 11, tint);
    if (lit) {
        particles.add({.shape = Shape::glow,
                       .layer = Layer::ground_light,
                       .at = at + ahead * 0.3F,
                       .life = 0.16F,
                       .size = size * 3,
                       .end_size = size * 2.4F,
                       .colour = faded(tint, 0.5F * options.flash)});
    }
}

void Bursts::glint(Vec2 at, float size, Colour tint) const {
    const Degrees angle = random.spread(45);
    for (const auto& [scale, colour] : {std::pair{1.0F, tint}, {0.6F, faded(white, options.flash)}}) {
        particles.add({.shape = Shape::star,
                       .layer = Layer::fire,
                       .at = at,
                       .life = 0.16F,
                       .size = size * scale,
                       .end_size = size * scale * 0.6F,
                       .angle = angle,
                       .colour = colour,
                       .fade_from = 0.4F});
    }
}

void Bursts::sparks(Vec2 at, Fan fan, int count, float speed, Colour tint) const {
    for (int index = some(count); index > 0; --index) {
        particles.add({.shape = Shape::streak,
                       .layer = Layer::fire,
                       .at = at,
                       .velocity = thrown(fan, speed),
                       .drag = 5,
                       .life = random.between(0.2F, 0.5F),
                       .size = 0.08F,
                       .end_size = 0.04F,
                       .colour = lightened(tint, 0.8F),
                       .end_colour = tint,
                       .fade_from = 0.5F});
    }
}

void Bursts::debris(Vec2 at, Fan fan, int count, float speed, Colour colour) const {
    for (int index = some(count); index > 0; --index) {
        const float size = random.between(0.1F, 0.24F);
        const Particle chunk{.shape = Shape::chunk,
                             .at = at,
                             .velocity = thrown(fan, speed),
                             .drag = 3.6F,
                             .life = random.between(0.8F, 1.2F),
                             .size = size,
                             .end_size = size,
                             .angle = random.spread(180),
                             .spin = random.spread(1200),
                             .colour = lightened(colour, random.spread(0.16F)),
                             .fade_from = 0.75F,
                             .hop = random.between(0.05F, 0.16F) * speed};
        particles.add(chunk);
    }
}

void Bursts::cloud(Vec2 at, Fan fan, int count, float size, Colour colour, Layer layer) const {
    for (int index = some(count); index > 0; --index) {
        particles.add({.layer = layer,
                       .at = at,
                       .velocity = thrown(fan, size * 5),
                       .drift = wind,
                       .life = random.between(0.5F, 0.95F),
                       .size = size * 0.45F,
                       .end_size = size * random.between(0.9F, 1.4F),
                       .angle = random.spread(180),
                       .spin = random.spread(60),
                       .colour = colour,
                       .fade_from = 0.1F});
    }
}

void Bursts::ring(Vec2 at, float from_radius, float to_radius, Colour colour, Seconds life) const {
    particles.add({.shape = Shape::ring,
                   .layer = Layer::fire,
                   .at = at,
                   .life = life,
                   .size = 2 * from_radius,
                   .end_size = 2 * to_radius,
                   .colour = colour,
                   .fade_from = 0.2F});
}

void Bursts::pluses(Vec2 at, int count, Colour colour) const {
    for (int index = 0; index < count; ++index) {
        particles.add({.shape = Shape::plus,
                       .layer = Layer::fire,
                       .at = at + scatter(random, 0.4F),
                       .drift = {0, -1.1F},
                       .delay = 0.07F * static_cast<float>(index),
                       .life = 0.7F,
                       .size = 0.3F,
                       .end_size = 0.8F,
                       .colour = colour,
                       .fade_from = 0.5F});
    }
}

void Bursts::scorch(Vec2 at, float radius, float darkness) const {
    // The sprite is two tiles across.
    terrain.add({"effects/scorch", {at, random.spread(180), radius, faded(rgb(0x1d1518), darkness)}, radius});
}

} // namespace ib::view
