#include "client/platform/graphics/painter.hpp"

// Edges are smoothed by a strip of triangles that fades to nothing, which needs no multisampling.

namespace ib::platform {
namespace {

/// The way to move a corner so that both of its edges move sideways by 1. Sharp corners are blunted.
Vec2 mitre(Vec2 before, Vec2 corner, Vec2 after) {
    const Vec2 in = normalized(corner - before);
    const Vec2 out = normalized(after - corner);
    if (in == Vec2{} || out == Vec2{}) {
        return perpendicular(in + out);
    }
    const Vec2 mean = perpendicular(in + out) / 2;
    return mean / std::max(length_squared(mean), 0.25F);
}

} // namespace

void Painter::rounded_rect(Rect area, float radius, Colour colour, float feather) {
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    path_.clear();
    trace_rounded(area, std::max(radius, feather / 2));
    polygon(path_, colour, feather);
}

void Painter::rounded_outline(Rect area, float radius, float width, Colour colour) {
    path_.clear();
    trace_rounded(area.inset(width / 2), radius - width / 2);
    polyline(path_, width, colour, true);
}

void Painter::polygon(std::span<const Vec2> corners, Colour colour, float feather) {
    const int count = static_cast<int>(corners.size());
    if (count < 3 || colour.a == 0) {
        return;
    }
    float area = 0;
    for (int index = 2; index < count; ++index) {
        area += cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    }
    const float inwards = std::copysign(std::max(feather * transform_.scale, 1.0F) / 2, area);
    const int first = begin_plain();
    for (int index = 0; index < count; ++index) {
        const int next = (index + 1) % count;
        const Vec2 shift =
            mitre(corners[(index + count - 1) % count], corners[index], corners[next]) * inwards;
        const Vec2 pixel = transform_.to_pixels(corners[index]);
        add_plain(pixel + shift, colour);
        add_plain(pixel - shift, faded(colour, 0));
        add_quad(first + 2 * index, first + 2 * index + 1, first + 2 * next + 1, first + 2 * next);
        if (index >= 2) {
            for (const int corner : {first, first + 2 * index - 2, first + 2 * index}) {
                batch_.indices.push_back(corner);
            }
        }
    }
}

void Painter::disc(Vec2 centre, float radius, Colour colour, float feather) {
    if (radius <= 0) {
        return;
    }
    path_.clear();
    trace_arc(centre, radius, 0, 360);
    path_.pop_back();
    polygon(path_, colour, feather);
}

void Painter::ring(Vec2 centre, float radius, float width, Colour colour, float feather) {
    path_.clear();
    trace_arc(centre, radius, 0, 360);
    path_.pop_back();
    polyline(path_, width, colour, true, feather);
}

void Painter::arc(Vec2 centre, float radius, Degrees start, Degrees sweep, float width, Colour colour) {
    path_.clear();
    trace_arc(centre, radius, start, sweep);
    polyline(path_, width, colour);
}

void Painter::polyline(std::span<const Vec2> points, float width, Colour colour, bool closed, float feather) {
    if (colour.a == 0) {
        return;
    }
    stroke_.clear();
    for (const Vec2 point : points) {
        stroke_.push_back({point, width, colour, feather});
    }
    stroke(stroke_, closed);
}

void Painter::stroke(std::span<const StrokePoint> points, bool closed) {
    const int count = static_cast<int>(points.size());
    if (count < 2) {
        return;
    }
    // In pixels. The core is half the width of what does not fade.
    const auto feather_of = [&](const StrokePoint& point) {
        return std::max(point.feather * transform_.scale, 1.0F);
    };
    const auto core_of = [&](const StrokePoint& point) {
        return std::max(point.width * transform_.scale - feather_of(point), 0.0F) / 2;
    };
    const int first = begin_plain();
    for (int index = 0; index < count; ++index) {
        const int before = closed ? (index + count - 1) % count : std::max(index - 1, 0);
        const int after = closed ? (index + 1) % count : std::min(index + 1, count - 1);
        const StrokePoint& point = points[index];
        const Vec2 side = mitre(points[before].at, point.at, points[after].at);
        const float feather = feather_of(point);
        const float width = point.width * transform_.scale;
        // A line thinner than its feather keeps its weight by growing fainter.
        const Colour colour = faded(point.colour, width / feather);
        const float core = core_of(point);
        const Vec2 pixel = transform_.to_pixels(point.at);
        add_plain(pixel - side * (core + feather), faded(colour, 0));
        add_plain(pixel - side * core, colour);
        add_plain(pixel + side * core, colour);
        add_plain(pixel + side * (core + feather), faded(colour, 0));
        const bool has_core = core > 0 || core_of(points[after]) > 0;
        for (int strip = 0; strip < 3 && after != index; strip += has_core ? 1 : 2) {
            const int here = first + 4 * index + strip;
            const int there = first + 4 * after + strip;
            add_quad(here, here + 1, there + 1, there);
        }
    }
}

void Painter::trace_arc(Vec2 centre, float radius, Degrees start, Degrees sweep) {
    // Enough sides to stay within a sixth of a pixel of the true curve.
    const float sides_of_circle =
        std::clamp(5.5F * std::sqrt(std::abs(radius) * transform_.scale), 8.0F, 160.0F);
    const int sides = std::max(1, static_cast<int>(std::ceil(sides_of_circle * std::abs(sweep) / 360)));
    const Vec2 turn = direction(sweep / static_cast<float>(sides));
    Vec2 spoke = direction(start) * radius;
    for (int side = 0; side <= sides; ++side) {
        path_.push_back(centre + spoke);
        spoke = spoke * turn.x + perpendicular(spoke) * turn.y;
    }
}

void Painter::trace_rounded(Rect area, float radius) {
    // Stopping just short of a half circle keeps the arcs' ends apart.
    radius = std::max(0.0F, std::min(radius, std::min(area.width, area.height) * 0.499F));
    Degrees start = 180;
    for (const Vec2 centre : area.inset(radius).corners()) {
        if (radius * transform_.scale < 0.5F) {
            path_.push_back(centre);
        } else {
            trace_arc(centre, radius, start, 90);
        }
        start += 90;
    }
}

} // namespace ib::platform
