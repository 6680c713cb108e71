#pragma once

#include "client/view/draw_pass.hpp"
#include "client/view/effects/particles.hpp"
#include "client/view/terrain/terrain.hpp"

namespace ib::view {

/// Tiles a second. Smoke, trails and weather all lean this way.
inline constexpr Vec2 wind{0.32F, -0.2F};

inline constexpr Colour hot_metal = rgb(0xffb23e);

/// Directions within `spread` either side of `heading`.
struct Fan {
    Degrees heading = 0;
    Degrees spread = 180;
};

struct DelayedBlast {
    Moment due = 0;
    Vec2 at;
    float radius = 0;
    Colour tint;
    bool great = false;
};

/// The effects that events are built from.
struct Bursts {
    Particles& particles;
    Terrain& terrain;
    Random& random;
    FlashLimiter& big_flashes;
    const WorldLook& look;
    const Options& options;
    Moment now = 0;

    /// Flash, fire, smoke, sparks, a shock ring and a scorch. `tint` colours the ring.
    void explosion(Vec2 at, float radius, Colour tint) const;
    /// A giant's magazines go off `later`, one by one, and then a great blast. `radius` is the hull's.
    void chain_of_blasts(Vec2 at, float radius, Colour tint, std::vector<DelayedBlast>& later) const;
    /// What makes an explosion a great one: shock waves, and burning pieces.
    void great_blast(Vec2 at, float radius, Colour tint) const;
    /// Rings and dust that run out from a hull.
    void shock_wave(Vec2 at, float radius, Colour tint) const;
    /// `lit` adds the light that it throws on the ground.
    void muzzle_flash(Vec2 at, Degrees heading, float size, Colour tint, bool lit) const;
    /// A small star where something was struck.
    void glint(Vec2 at, float size, Colour tint) const;
    void sparks(Vec2 at, Fan fan, int count, float speed, Colour tint) const;
    void debris(Vec2 at, Fan fan, int count, float speed, Colour colour) const;
    void cloud(Vec2 at, Fan fan, int count, float size, Colour colour, Layer layer = Layer::smoke) const;
    void ring(Vec2 at, float from_radius, float to_radius, Colour colour, Seconds life = 0.4F) const;
    void pluses(Vec2 at, int count, Colour colour) const;
    void scorch(Vec2 at, float radius, float darkness) const;

    /// Fewer at lower quality, but never none.
    int some(int count) const;
    Vec2 thrown(Fan fan, float speed) const;

private:
    void fireball(Vec2 at, float radius) const;
    void burning_piece(Vec2 from, Vec2 reach) const;
};

} // namespace ib::view
