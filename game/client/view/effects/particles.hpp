#pragma once

#include "client/view/draw_pass.hpp"

namespace ib::view {

/// In the order that they are drawn. The two kinds of light are added to the picture.
enum class Layer : std::uint8_t { ground_light, ground, smoke, fire, light };

enum class Shape : std::uint8_t {
    glow,
    smoke, ///< soft
    puff,  ///< a billow with a crisp edge
    star,
    muzzle,
    plus,
    chunk,  ///< thrown up, and casts a shadow
    streak, ///< drawn out along its path
    ring,
};

/// Its whole life follows from how it starts, so it can be drawn at any moment between ticks.
struct Particle {
    Shape shape = Shape::smoke;
    Layer layer = Layer::smoke;
    Vec2 at;
    Vec2 velocity;
    float drag = 4; ///< a second; above 0
    Vec2 drift;     ///< a velocity that drag leaves alone
    Seconds delay = 0;
    Seconds life = 1;
    float size = 1; ///< across, in tiles
    float end_size = 1;
    Degrees angle = 0;
    Degrees spin = 0; ///< a second
    Colour colour = white;
    std::optional<Colour> end_colour;
    float fade_from = 0; ///< the share of its life after which it fades
    bool smokes = false; ///< a puff that leaves smoke
    float hop = 0;       ///< how high a chunk is thrown
};

class Particles {
public:
    /// Forgets the dead. What is added next is born at `now`.
    void advance(Moment now, Quality quality);
    /// If its layer is too full or too thick, it is dropped.
    void add(const Particle& particle);
    void draw(const DrawPass& pass, Layer layer) const;

private:
    struct Live {
        Particle particle;
        Moment born = 0;
    };

    std::array<std::vector<Live>, 5> layers_;
    /// The square tiles that each layer may still cover. Painting over and over is what costs time.
    std::array<float, 5> room_{};
    Moment now_ = 0;
};

} // namespace ib::view
