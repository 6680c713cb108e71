#pragma once

#include "base/core/angle.hpp"
#include "client/platform/graphics/atlas.hpp"
#include "client/platform/graphics/target.hpp"

#include <array>
#include <initializer_list>

namespace ib::platform {

/// From the caller's units to pixels.
struct Transform {
    Vec2 origin; ///< the pixel that (0, 0) lands on
    float scale = 1;

    constexpr Vec2 to_pixels(Vec2 point) const { return origin + point * scale; }
    constexpr Rect to_pixels(Rect rect) const {
        return Rect::between(to_pixels(rect.top_left()), to_pixels(rect.bottom_right()));
    }
    constexpr Vec2 from_pixels(Vec2 pixel) const { return (pixel - origin) / scale; }
};

/// One point on a stroke whose width and colour vary along it.
struct StrokePoint {
    Vec2 at;
    float width = 0;
    Colour colour;
    /// The width over which each edge fades. It is never less than a pixel.
    float feather = 0;
};

/// Draws sprites and smooth-edged shapes, in order, and gathers them into as few calls as it can.
/// Only a change of texture, blend or clip starts a new call.
class Painter {
public:
    Painter(Target& target, Atlas& atlas) : target_(target), atlas_(atlas) {}
    ~Painter() { flush(); }
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    Atlas& atlas() const { return atlas_; }
    /// The target's, in pixels.
    Vec2 size() const { return target_.size(); }
    float sharpness() const { return target_.sharpness(); }
    bool accelerated() const { return target_.accelerated(); }
    /// Since this painter was made.
    int draw_calls() const { return draw_calls_; }

    void clear(Colour colour);
    /// Sends what has been gathered to the target. A texture must live until then.
    void flush();

    const Transform& transform() const { return transform_; }
    void set_transform(Transform transform) { transform_ = transform; }
    float opacity() const { return opacity_; }
    /// Multiplies the alpha of all that follows.
    void set_opacity(float opacity) { opacity_ = opacity; }
    void set_blend(Blend blend) { blend_ = blend; }
    void set_clip(std::optional<Rect> area);

    void sprite(const Sprite& sprite, Rect place, Colour tint = white);
    void sprite(const Sprite& sprite, Vec2 centre, Vec2 size, Degrees angle, Colour tint = white);
    /// The named SVG, as large as fits in `place`, rasterised for that size. So do not animate the size.
    void icon(std::string_view name, Rect place, Degrees angle = 0, Colour tint = white,
              Finish finish = Finish::plain);

    /// Hard-edged, so that neighbours meet with no seam.
    void rect(Rect area, Colour colour) { gradient(area, colour, colour); }
    void gradient(Rect area, Colour top, Colour bottom) { quad(area.corners(), {top, top, bottom, bottom}); }
    /// Corners go round the edge. Colours are blended between them. Hard-edged.
    void quad(const std::array<Vec2, 4>& corners, const std::array<Colour, 4>& colours);

    /// A wide `feather` makes a soft shadow.
    void rounded_rect(Rect area, float radius, Colour colour, float feather = 0);
    /// The line lies just inside `area`.
    void rounded_outline(Rect area, float radius, float width, Colour colour);
    /// Convex, in either winding.
    void polygon(std::span<const Vec2> corners, Colour colour, float feather = 0);
    void polygon(std::initializer_list<Vec2> corners, Colour colour) { polygon(std::span(corners), colour); }
    void disc(Vec2 centre, float radius, Colour colour, float feather = 0);
    void ring(Vec2 centre, float radius, float width, Colour colour, float feather = 0);
    /// Clockwise from `start`, or anticlockwise for a negative `sweep`.
    void arc(Vec2 centre, float radius, Degrees start, Degrees sweep, float width, Colour colour);
    void line(Vec2 from, Vec2 to, float width, Colour colour) { polyline({from, to}, width, colour); }
    void polyline(std::span<const Vec2> points, float width, Colour colour, bool closed = false,
                  float feather = 0);
    void polyline(std::initializer_list<Vec2> points, float width, Colour colour, bool closed = false) {
        polyline(std::span(points), width, colour, closed);
    }
    void stroke(std::span<const StrokePoint> points, bool closed = false);

private:
    /// Each returns the index that the next vertex will have.
    int begin(const Texture* texture);
    int begin_plain();
    void add_plain(Vec2 pixel, Colour colour);
    void add_quad(int a, int b, int c, int d);
    void textured_quad(const Sprite& sprite, const std::array<Vec2, 4>& corners, Colour tint);

    /// These add to `path_`.
    void trace_arc(Vec2 centre, float radius, Degrees start, Degrees sweep);
    void trace_rounded(Rect area, float radius);

    Target& target_;
    Atlas& atlas_;
    Transform transform_;
    float opacity_ = 1;
    Blend blend_ = Blend::normal;

    Batch batch_;
    Vec2 blank_uv_;
    int draw_calls_ = 0;

    // Kept between shapes only to save allocating.
    std::vector<Vec2> path_;
    std::vector<StrokePoint> stroke_;
};

} // namespace ib::platform
