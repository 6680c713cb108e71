#pragma once

#include "client/platform/graphics/texture.hpp"

namespace ib::platform {

enum class Blend : std::uint8_t {
    normal,
    additive, ///< light
    opaque,   ///< replaces what is there, which is the quickest
};

struct Vertex {
    Vec2 position; ///< in pixels
    Colour colour;
    Vec2 uv; ///< 0 to 1
    /// Its texels are so alike that the nearest will do, which is quicker without a graphics card.
    bool soft = false;
};

/// Triangles that are drawn in one call.
struct Batch {
    const Texture* texture = nullptr;
    Blend blend = Blend::normal;
    std::optional<Box> clip;
    std::vector<Vertex> vertices;
    std::vector<int> indices;
};

/// What a `Painter` draws on: a `Display` or a `Canvas`.
class Target {
public:
    virtual ~Target() = default;

    /// In real pixels.
    virtual Vec2 size() const = 0;
    /// How many of a baked picture's pixels are worth having along one of its own: 1, or fewer if nobody
    /// looks.
    virtual float sharpness() const { return 1; }
    /// A graphics card fills its pixels, so that they cost nothing and only triangles count.
    virtual bool accelerated() const { return false; }
    virtual void clear(Colour colour) = 0;
    virtual void draw(const Batch& batch) = 0;
    /// A copy of what has been drawn. Slow on a display.
    virtual Image capture() const = 0;
};

} // namespace ib::platform
