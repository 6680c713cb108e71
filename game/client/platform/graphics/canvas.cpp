#include "client/platform/graphics/canvas.hpp"

#include "client/platform/graphics/pixel_maths.hpp"

#include <array>
#include <thread>
#include <utility>

namespace ib::platform {
namespace {

/// Four numbers that vary evenly across a triangle.
struct Plane {
    RealLanes start{};
    RealLanes per_column{};
    RealLanes per_row{};

    RealLanes at(Vec2 offset) const { return start + per_column * offset.x + per_row * offset.y; }
};

/// Beyond these, a walk could overflow. Only a sliver of a triangle has so steep a step.
constexpr float largest_start = 16000;
constexpr float largest_step = 1000;

/// In 65,536ths. Written so that NaN gives the lower limit.
inline Lanes to_fixed(RealLanes values, float limit = largest_start) {
    values = values > -limit ? values : -limit;
    return __builtin_convertvector((values < limit ? values : limit) * Sampler::one, Lanes);
}

/// One number of a plane along a row, for four pixels at a time.
struct Walk {
    Lanes now;
    int stride;

    Walk(int start, int step) : now(start + lane_numbers * step), stride(step * lane_count) {}
    Lanes next() { return std::exchange(now, now + stride); }
    /// For a channel of a tint: from 0 to 256.
    Lanes next_level() { return held_within(next() >> 16, 256); }
};

/// Red, green, blue and alpha, out of 256.
inline RealLanes levels_of(Colour colour) {
    return __builtin_convertvector((Lanes{colour.r, colour.g, colour.b, colour.a}), RealLanes) *
               (256.0F / 255) +
           0.5F;
}

/// A side of a triangle. Two triangles that share it work out the very same crossings.
struct Side {
    Vec2 upper;
    float lean;

    Side(Vec2 from, Vec2 to) : upper(from), lean(to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0) {}
    float x_at(float y) const { return upper.x + lean * (y - upper.y); }
};

/// One core's share of a picture: every so many stripes, so that each has some of wherever the battle is.
struct Stripes {
    static constexpr int height = 32;
    int index = 0;
    int count = 1;

    /// Its first row from that one on.
    int first_from(int row) const {
        const int stripe = row / height;
        const int ahead = (index + count - stripe % count) % count;
        return ahead == 0 ? row : (stripe + ahead) * height;
    }
    int after(int row) const { return (row + 1) % height == 0 ? first_from(row + 1) : row + 1; }
};

template <Blend Mode>
class TriangleFiller {
public:
    TriangleFiller(Image& target, const Batch& batch, Stripes stripes)
        : target_(target), stripes_(stripes), texture_size_(batch.texture->image().size()),
          sampler_(batch.texture->image()),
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
        const int first_row = stripes_.first_from(first_centre(top.y, clip_.y, clip_.bottom()));
        const int end_row = first_centre(bottom.y, clip_.y, clip_.bottom());
        if (first_row >= end_row || std::max({top.x, middle.x, bottom.x}) < clip_.x ||
            std::min({top.x, middle.x, bottom.x}) > clip_.right() || !prepare(a, b, c)) {
            return;
        }
        const Side longest(top, bottom);
        const Side higher(top, middle);
        const Side lower(middle, bottom);
        for (int row = first_row; row < end_row; row = stripes_.after(row)) {
            const float y = static_cast<float>(row) + 0.5F;
            const float one_end = longest.x_at(y);
            const float other_end = y < middle.y ? higher.x_at(y) : lower.x_at(y);
            const int left = first_centre(std::min(one_end, other_end), clip_.x, clip_.right());
            const int right = first_centre(std::max(one_end, other_end), clip_.x, clip_.right());
            if (left < right) {
                // Rows lie too far apart for the processor to guess the next.
                __builtin_prefetch(&target_.at(left, std::min(row + 3, end_row - 1)));
                fill_span({&target_.at(left, row), static_cast<std::size_t>(right - left)},
                          Vec2{static_cast<float>(left) + 0.5F, y} - origin_);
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

    /// False for a triangle with no area.
    bool prepare(const Vertex& a, const Vertex& b, const Vertex& c) {
        const Vec2 to_b = b.position - a.position;
        const Vec2 to_c = c.position - a.position;
        const float area = cross(to_b, to_c);
        if (!(std::abs(area) > 1e-4F)) {
            return false;
        }
        const auto through = [&](RealLanes at_a, RealLanes at_b, RealLanes at_c) {
            const RealLanes rise_b = (at_b - at_a) / area;
            const RealLanes rise_c = (at_c - at_a) / area;
            return Plane{at_a, rise_b * to_c.y - rise_c * to_b.y, rise_c * to_b.x - rise_b * to_c.x};
        };
        const auto texel_of = [&](const Vertex& vertex) {
            return RealLanes{vertex.uv.x * texture_size_.x, vertex.uv.y * texture_size_.y} - 0.5F;
        };
        origin_ = a.position;
        tint_ = through(levels_of(a.colour), levels_of(b.colour), levels_of(c.colour));
        texel_ = through(texel_of(a), texel_of(b), texel_of(c));
        one_hue_ = faded(a.colour, 0) == faded(b.colour, 0) && faded(a.colour, 0) == faded(c.colour, 0);
        one_tint_ = a.colour == b.colour && a.colour == c.colour;
        one_texel_ = (a.uv == b.uv && a.uv == c.uv) || !sampler_.can_filter();
        untinted_ = one_tint_ && a.colour == white;
        const Lanes first = to_fixed(texel_.start);
        first_texel_ = Quad::of(Lanes{} + std::bit_cast<std::int32_t>(sampler_.nearest(first[0], first[1])));
        const Lanes level = __builtin_convertvector(tint_.start, Lanes);
        first_tint_ =
            Quad::of(Lanes{} + level[0], Lanes{} + level[1], Lanes{} + level[2], Lanes{} + level[3]);
        return true;
    }

    /// One loop for each common case. They copy what they need, since a pixel written could be any member.
    void fill_span(std::span<Colour> pixels, Vec2 offset) {
        if (one_texel_) {
            lay_tinted(pixels, offset, [texel = first_texel_] { return texel; });
            return;
        }
        const Lanes start = to_fixed(texel_.at(offset));
        const Lanes step = to_fixed(texel_.per_column, largest_step);
        if (Mode == Blend::opaque && untinted_ && std::abs(step[0] - Sampler::one) <= 2 &&
            std::abs(step[1]) <= 2) {
            if (const Colour* run = sampler_.run_at(start[0], start[1], static_cast<int>(pixels.size()))) {
                std::copy_n(run, pixels.size(), pixels.begin());
                return;
            }
        }
        lay_tinted(pixels, offset,
                   [sampler = sampler_, u = Walk(start[0], step[0]), v = Walk(start[1], step[1])]() mutable {
                       return sampler.at(u.next(), v.next());
                   });
    }

    template <class Texels>
    void lay_tinted(std::span<Colour> pixels, Vec2 offset, Texels next_texels) {
        if (one_tint_) {
            lay(pixels, [&, tint = first_tint_] { return tinted(next_texels(), tint); });
            return;
        }
        const Lanes start = to_fixed(tint_.at(offset));
        const Lanes step = to_fixed(tint_.per_column, largest_step);
        if (one_hue_) {
            lay(pixels,
                [&,
                 hue = Quad{first_tint_.red_blue,
                            first_tint_.green_alpha & Pairs{0xffff, 0, 0xffff, 0, 0xffff, 0, 0xffff, 0}},
                 alpha = Walk(start[3], step[3])]() mutable {
                    const auto level = std::bit_cast<Pairs>(alpha.next_level() << 16);
                    return tinted(next_texels(), {hue.red_blue, hue.green_alpha | level});
                });
            return;
        }
        std::array<Walk, 4> walks{
            {{start[0], step[0]}, {start[1], step[1]}, {start[2], step[2]}, {start[3], step[3]}}};
        lay(pixels, [&] {
            return tinted(next_texels(), Quad::of(walks[0].next_level(), walks[1].next_level(),
                                                  walks[2].next_level(), walks[3].next_level()));
        });
    }

    template <class Paint>
    [[gnu::flatten]] static void lay(std::span<Colour> pixels, Paint next_paint) {
        for (; pixels.size() >= lane_count; pixels = pixels.subspan(lane_count)) {
            store_lanes(pixels.data(), blended<Mode>(load_lanes(pixels.data()), next_paint()));
        }
        if (pixels.empty()) {
            return;
        }
        // One, two or three are left: the first, the middle one and the last cover them all.
        const std::size_t middle = pixels.size() / 2;
        const auto bits = [](Colour pixel) { return std::bit_cast<std::int32_t>(pixel); };
        const auto colours = std::bit_cast<std::array<Colour, lane_count>>(blended<Mode>(
            Lanes{bits(pixels.front()), bits(pixels[middle]), bits(pixels.back())}, next_paint()));
        pixels.back() = colours[2];
        pixels[middle] = colours[1];
        pixels.front() = colours[0];
    }

    Image& target_;
    Stripes stripes_;
    Vec2 texture_size_;
    Sampler sampler_;
    Rect clip_;

    Vec2 origin_;
    Plane tint_;
    Plane texel_;
    Quad first_tint_{};
    Quad first_texel_{};
    bool one_hue_ = false; ///< only alpha varies, as on every smoothed edge
    bool one_tint_ = false;
    bool one_texel_ = false;
    bool untinted_ = false;
};

template <Blend Mode>
void fill_all(Image& target, const Batch& batch, Stripes stripes) {
    TriangleFiller<Mode> filler(target, batch, stripes);
    for (std::size_t index = 0; index + 2 < batch.indices.size(); index += 3) {
        filler.fill(batch.vertices[batch.indices[index]], batch.vertices[batch.indices[index + 1]],
                    batch.vertices[batch.indices[index + 2]]);
    }
}

void fill_stripes(Image& target, const Batch& batch, Stripes stripes) {
    switch (batch.blend) {
    case Blend::normal: fill_all<Blend::normal>(target, batch, stripes); break;
    case Blend::additive: fill_all<Blend::additive>(target, batch, stripes); break;
    case Blend::opaque: fill_all<Blend::opaque>(target, batch, stripes); break;
    }
}

/// Starting a thread costs about as much as filling 50,000 pixels.
int cores_worth_using(const Batch& batch) {
    constexpr float pixels_for_each = 100'000;
    constexpr float pixels_like_a_triangle = 100; // to set one up
    constexpr int most = 4;
    static const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most);
    const float enough = pixels_for_each * static_cast<float>(cores - 1);
    float work = 0;
    for (std::size_t index = 0; index + 2 < batch.indices.size() && work < enough; index += 3) {
        const auto corner = [&](std::size_t step) {
            return batch.vertices[batch.indices[index + step]].position;
        };
        work += pixels_like_a_triangle + std::abs(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return work < enough ? 1 + static_cast<int>(work / pixels_for_each) : cores;
}

} // namespace

// No two threads touch one pixel, so the picture is the same however many there are.
void Canvas::draw(const Batch& batch) {
    const int count = cores_worth_using(batch);
    std::vector<std::thread> others;
    for (int index = 1; index < count; ++index) {
        others.emplace_back(fill_stripes, std::ref(image()), std::cref(batch), Stripes{index, count});
    }
    fill_stripes(image(), batch, {0, count});
    std::ranges::for_each(others, &std::thread::join);
}

} // namespace ib::platform
