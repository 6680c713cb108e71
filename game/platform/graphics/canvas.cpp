#include "platform/graphics/canvas.hpp"

#include <array>
#include <bit>

namespace ib::platform {
namespace {

/// A pixel with 16 bits for each channel, so that one multiplication scales all four.
using Wide = std::uint64_t;
constexpr Wide low_bytes = 0x00ff00ff00ff00ffU;
constexpr Wide halves = 0x0080008000800080U;

Wide widen(Colour colour) {
    const Wide bits = std::bit_cast<std::uint32_t>(colour);
    return (bits | bits << 24U) & low_bytes;
}

Colour narrow(Wide wide) {
    return std::bit_cast<Colour>(static_cast<std::uint32_t>(wide | wide >> 24U));
}

/// `weight` is out of 256.
Wide weighted(Wide from, Wide to, unsigned weight) {
    return (from * (256 - weight) + to * weight + halves) >> 8U & low_bytes;
}

/// Bilinear. Coordinates are in 65,536ths of a texel, from the centre of the first.
Colour sample(const Image& image, int u, int v) {
    u = std::clamp(u + 128, 0, (image.width() - 1) << 16);
    v = std::clamp(v + 128, 0, (image.height() - 1) << 16);
    const unsigned across = u >> 8 & 255;
    const unsigned down = v >> 8 & 255;
    const Colour* const above = &image.at(u >> 16, v >> 16);
    if (across == 0 && down == 0) {
        return *above;
    }
    const Colour* const below = down == 0 ? above : above + image.width();
    const int next = across == 0 ? 0 : 1;
    return narrow(weighted(weighted(widen(above[0]), widen(above[next]), across),
                           weighted(widen(below[0]), widen(below[next]), across), down));
}

void blend_into(Colour& pixel, Colour paint, Blend blend) {
    const unsigned weight = paint.a + (paint.a >> 7U);
    if (blend == Blend::opaque) {
        pixel = paint;
    } else if (blend == Blend::normal) {
        pixel = narrow(weighted(widen(pixel), widen({paint.r, paint.g, paint.b, 255}), weight));
    } else {
        const Wide sum = widen(pixel) + weighted(0, widen({paint.r, paint.g, paint.b, 0}), weight);
        pixel = narrow((sum | (sum >> 8U & low_bytes) * 255) & low_bytes);
    }
}

/// What varies across a triangle: u, v, red, green, blue and alpha.
using Varyings = std::array<float, 6>;

Varyings varyings_of(const Vertex& vertex, const Image& texture) {
    const auto level = [](std::uint8_t channel) {
        return static_cast<float>(channel) * (256.0F / 255) + 0.5F;
    };
    const Vec2 size = texture.size();
    return {vertex.uv.x * size.x - 0.5F, vertex.uv.y * size.y - 0.5F, level(vertex.colour.r),
            level(vertex.colour.g),      level(vertex.colour.b),      level(vertex.colour.a)};
}

class TriangleFiller {
public:
    TriangleFiller(Image& target, const Batch& batch)
        : target_(target), texture_(batch.texture->image()), blend_(batch.blend),
          clip_(rect_of(overlap(target.box(), batch.clip.value_or(target.box())))) {}

    /// Covers the pixels whose centres are inside, so two triangles that share an edge never overlap.
    void fill(const Vertex& a, const Vertex& b, const Vertex& c) {
        std::array corners{a.position, b.position, c.position};
        const auto order = [](Vec2& upper, Vec2& lower) {
            if (lower.y < upper.y) {
                std::swap(upper, lower);
            }
        };
        auto& [top, middle, bottom] = corners;
        order(top, middle);
        order(middle, bottom);
        order(top, middle);
        const int first_row = first_centre(top.y, clip_.y, clip_.bottom());
        const int end_row = first_centre(bottom.y, clip_.y, clip_.bottom());
        if (first_row >= end_row || std::max({top.x, middle.x, bottom.x}) < clip_.x ||
            std::min({top.x, middle.x, bottom.x}) > clip_.right() || !find_slopes(a, b, c)) {
            return;
        }
        for (int row = first_row; row < end_row; ++row) {
            const float y = static_cast<float>(row) + 0.5F;
            const float long_side = x_at(top, bottom, y);
            const float short_side =
                y <= middle.y && top.y < middle.y ? x_at(top, middle, y) : x_at(middle, bottom, y);
            const int left = first_centre(std::min(long_side, short_side), clip_.x, clip_.right());
            const int right = first_centre(std::max(long_side, short_side), clip_.x, clip_.right());
            if (left < right) {
                fill_span(row, left, right);
            }
        }
    }

private:
    /// The first pixel whose centre is at or past `edge`. Written so that NaN gives `low`.
    static int first_centre(float edge, float low, float high) {
        const float held = std::min(high, std::max(low, edge - 0.5F));
        const int whole = static_cast<int>(held);
        return static_cast<float>(whole) < held ? whole + 1 : whole;
    }

    static float x_at(Vec2 upper, Vec2 lower, float y) {
        return upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
    }

    /// False for a triangle with no area.
    bool find_slopes(const Vertex& a, const Vertex& b, const Vertex& c) {
        const Vec2 to_b = b.position - a.position;
        const Vec2 to_c = c.position - a.position;
        const float area = cross(to_b, to_c);
        if (!(std::abs(area) > 1e-4F)) {
            return false;
        }
        origin_ = a.position;
        start_ = varyings_of(a, texture_);
        const Varyings at_b = varyings_of(b, texture_);
        const Varyings at_c = varyings_of(c, texture_);
        for (std::size_t index = 0; index < start_.size(); ++index) {
            const float rise_b = at_b[index] - start_[index];
            const float rise_c = at_c[index] - start_[index];
            per_column_[index] = (rise_b * to_c.y - rise_c * to_b.y) / area;
            per_row_[index] = (rise_c * to_b.x - rise_b * to_c.x) / area;
        }
        tinted_ = a.colour != white || b.colour != white || c.colour != white;
        return true;
    }

    void fill_span(int row, int left, int right) {
        const Vec2 offset = Vec2{static_cast<float>(left) + 0.5F, static_cast<float>(row) + 0.5F} - origin_;
        const auto fixed = [](float value) {
            return static_cast<int>(std::clamp(value, -16000.0F, 16000.0F) * 65536);
        };
        std::array<int, 6> now{};
        std::array<int, 6> step{};
        for (std::size_t index = 0; index < now.size(); ++index) {
            now[index] = fixed(start_[index] + per_column_[index] * offset.x + per_row_[index] * offset.y);
            step[index] = fixed(per_column_[index]);
        }
        const auto tint = [](std::uint8_t channel, int level) {
            return static_cast<std::uint8_t>((channel * std::clamp(level >> 16, 0, 256) + 128) >> 8);
        };
        auto [u, v, red, green, blue, alpha] = now;
        for (Colour& pixel : std::span(&target_.at(left, row), static_cast<std::size_t>(right - left))) {
            Colour paint = sample(texture_, u, v);
            if (paint.a != 0 || blend_ == Blend::opaque) {
                if (tinted_) {
                    paint = {tint(paint.r, red), tint(paint.g, green), tint(paint.b, blue),
                             tint(paint.a, alpha)};
                }
                blend_into(pixel, paint, blend_);
            }
            u += step[0];
            v += step[1];
            red += step[2];
            green += step[3];
            blue += step[4];
            alpha += step[5];
        }
    }

    Image& target_;
    const Image& texture_;
    Blend blend_;
    Rect clip_;

    Vec2 origin_;
    Varyings start_{};
    Varyings per_column_{};
    Varyings per_row_{};
    bool tinted_ = false;
};

} // namespace

void Canvas::draw(const Batch& batch) {
    TriangleFiller filler(image(), batch);
    for (std::size_t index = 0; index + 2 < batch.indices.size(); index += 3) {
        filler.fill(batch.vertices[batch.indices[index]], batch.vertices[batch.indices[index + 1]],
                    batch.vertices[batch.indices[index + 2]]);
    }
}

} // namespace ib::platform
