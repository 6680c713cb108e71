#include "platform/graphics/canvas.hpp"

#include "platform/graphics/pixel_maths.hpp"

namespace ib::platform {
namespace {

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

/// The same, in 65,536ths.
using FixedVaryings = std::array<int, 6>;

int to_fixed(float value) {
    return static_cast<int>(std::min(16000.0F, std::max(-16000.0F, value)) * Sampler::one);
}

inline Tint tint_of(const FixedVaryings& varyings) {
    const auto level = [&](std::size_t index) { return std::min(std::max(varyings[index] >> 16, 0), 256); };
    return {level(2), level(3), level(4), level(5)};
}

template <Blend Mode>
class TriangleFiller {
public:
    TriangleFiller(Image& target, const Batch& batch)
        : target_(target), texture_(batch.texture->image()), sampler_(texture_),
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
        std::ranges::transform(per_column_, step_.begin(), to_fixed);
        one_colour_ = a.colour == b.colour && a.colour == c.colour;
        one_texel_ = a.uv == b.uv && a.uv == c.uv;
        untinted_ = one_colour_ && a.colour == white;
        return true;
    }

    void fill_span(int row, int left, int right) {
        const Vec2 offset = Vec2{static_cast<float>(left) + 0.5F, static_cast<float>(row) + 0.5F} - origin_;
        FixedVaryings now{};
        for (std::size_t index = 0; index < now.size(); ++index) {
            now[index] = to_fixed(start_[index] + per_column_[index] * offset.x + per_row_[index] * offset.y);
        }
        const std::span pixels(&target_.at(left, row), static_cast<std::size_t>(right - left));
        const bool unscaled = untinted_ && std::abs(step_[0] - Sampler::one) <= 2 && std::abs(step_[1]) <= 2;
        if (const Colour* const run = unscaled ? sampler_.run_at(now[0], now[1], right - left) : nullptr) {
            lay_run(pixels, run);
        } else if (one_texel_ && one_colour_) {
            lay_flat(pixels, tinted(sampler_.at(now[0], now[1]), tint_of(now)));
        } else if (one_colour_) {
            lay_sprite(pixels, now);
        } else {
            lay_gradient(pixels, now);
        }
    }

    // One loop for each common case. They copy what they need, since a pixel written could be any member.

    static void lay_run(std::span<Colour> pixels, const Colour* run) {
        if constexpr (Mode == Blend::opaque) {
            std::copy_n(run, pixels.size(), pixels.begin());
        } else {
            std::transform(pixels.begin(), pixels.end(), run, pixels.begin(),
                           [](Colour under, Colour paint) { return blended<Mode>(under, paint); });
        }
    }

    static void lay_flat(std::span<Colour> pixels, Colour paint) {
        if (Mode == Blend::normal && paint.a == 255) {
            std::ranges::fill(pixels, paint);
            return;
        }
        for (Colour& pixel : pixels) {
            pixel = blended<Mode>(pixel, paint);
        }
    }

    void lay_sprite(std::span<Colour> pixels, const FixedVaryings& start) const {
        const Sampler sampler = sampler_;
        const FixedVaryings step = step_;
        const Tint tint = tint_of(start);
        const bool untinted = untinted_;
        int u = start[0];
        int v = start[1];
        for (Colour& pixel : pixels) {
            const Colour texel = sampler.at(u, v);
            if (texel.a != 0 || Mode == Blend::opaque) {
                pixel = blended<Mode>(pixel, untinted ? texel : tinted(texel, tint));
            }
            u += step[0];
            v += step[1];
        }
    }

    void lay_gradient(std::span<Colour> pixels, FixedVaryings now) const {
        const FixedVaryings step = step_;
        const Colour first = sampler_.at(now[0], now[1]);
        for (Colour& pixel : pixels) {
            pixel =
                blended<Mode>(pixel, tinted(one_texel_ ? first : sampler_.at(now[0], now[1]), tint_of(now)));
            for (std::size_t index = 0; index < now.size(); ++index) {
                now[index] += step[index];
            }
        }
    }

    Image& target_;
    const Image& texture_;
    Sampler sampler_;
    Rect clip_;

    Vec2 origin_;
    Varyings start_{};
    Varyings per_column_{};
    Varyings per_row_{};
    FixedVaryings step_{};
    bool one_colour_ = false;
    bool one_texel_ = false;
    bool untinted_ = false;
};

template <Blend Mode>
void fill_all(Image& target, const Batch& batch) {
    TriangleFiller<Mode> filler(target, batch);
    for (std::size_t index = 0; index + 2 < batch.indices.size(); index += 3) {
        filler.fill(batch.vertices[batch.indices[index]], batch.vertices[batch.indices[index + 1]],
                    batch.vertices[batch.indices[index + 2]]);
    }
}

} // namespace

void Canvas::draw(const Batch& batch) {
    switch (batch.blend) {
    case Blend::normal: fill_all<Blend::normal>(image(), batch); break;
    case Blend::additive: fill_all<Blend::additive>(image(), batch); break;
    case Blend::opaque: fill_all<Blend::opaque>(image(), batch); break;
    }
}

} // namespace ib::platform
