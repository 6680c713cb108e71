#include "client/platform/graphics/canvas.hpp"

#include "client/platform/graphics/pixel_maths.hpp"

#include <array>
#include <climits>
#include <thread>

namespace ib::platform {
namespace {

/// Four numbers that vary evenly across a triangle.
struct Plane {
    Vec2 origin;
    RealLanes start{};
    RealLanes per_column{};
    RealLanes per_row{};

    RealLanes at(Vec2 point) const {
        return start + per_column * (point.x - origin.x) + per_row * (point.y - origin.y);
    }
};

/// In the order that `Quad::filled` takes.
inline RealLanes channels_of(Colour colour) {
    return __builtin_convertvector((Lanes{colour.r, colour.b, colour.g, colour.a}), RealLanes);
}

// Each sort of paint has `from(pixel)`, which gives a function that returns the next four pixels' worth.

/// In pixels. Any farther, and the rounding of a gradient's stride would show.
constexpr int longest_walk = 128;

/// A colour that is the same all over a triangle.
class EvenColour {
public:
    explicit EvenColour(RealLanes channels) : colour_(Quad::filled(truncated(channels + 0.5F))) {}

    auto from(Vec2 /*pixel*/) const {
        return [colour = colour_] { return colour; };
    }

private:
    Quad colour_;
};

/// A colour that changes evenly across a triangle, with channels from 0 to `Most`. It is walked in 64ths, in
/// 16 bits, which may wrap round outside the triangle.
template <int Most>
class Gradient {
public:
    explicit Gradient(const Plane& channels)
        : fine_{channels.origin, channels.start * 64 + 32, channels.per_column * 64, channels.per_row * 64} {
        const RealLanes step = held_within(fine_.per_column, -1e6F, 1e6F);
        const Quad one = Quad::filled(truncated(step) & 0xffff);
        const Pairs columns{0, 0, 1, 1, 2, 2, 3, 3};
        lead_ = {one.red_blue * columns, one.green_alpha * columns};
        stride_ = Quad::filled(truncated(step * lane_count) & 0xffff);
    }

    auto from(Vec2 pixel) const {
        const Quad first = Quad::filled(truncated(held_within(fine_.at(pixel), 0, Most * 64 + 32)));
        return [now = first + lead_, stride = stride_]() mutable {
            const Quad colours{level_of(now.red_blue), level_of(now.green_alpha)};
            now = now + stride;
            return colours;
        };
    }

private:
    static Pairs level_of(Pairs fine) {
        using Signed = std::int16_t __attribute__((vector_size(16)));
        const Signed least{};
        const Signed most = least + std::int16_t{Most};
        Signed levels = std::bit_cast<Signed>(fine) >> 6;
        levels = levels > least ? levels : least;
        return std::bit_cast<Pairs>(levels < most ? levels : most);
    }

    Plane fine_;
    Quad lead_; ///< of each of four pixels over the first
    Quad stride_;
};

/// What a triangle shows of a texture.
template <bool Filtered>
struct Texels {
    Plane place;
    Sampler sampler;

    auto from(Vec2 pixel) const {
        const RealLanes first = place.at(pixel);
        const RealLanes step = place.per_column;
        return [this, first, step, columns = real_lane_numbers]() mutable {
            const RealLanes across = first[0] + step[0] * columns;
            const RealLanes down = first[1] + step[1] * columns;
            columns += lane_count;
            return Filtered ? sampler.at(across, down) : Quad::of(sampler.nearest(across, down));
        };
    }
};

template <class Picture, class Tint>
struct Tinted {
    Picture picture;
    Tint tint;

    auto from(Vec2 pixel) const {
        return [texels = picture.from(pixel), levels = tint.from(pixel)]() mutable {
            return tinted(texels(), levels());
        };
    }
};

/// A side of a triangle. Two triangles that share it work out the very same crossings.
struct Side {
    Vec2 upper;
    float lean;

    Side(Vec2 from, Vec2 to) : upper(from), lean(to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0) {}
    RealLanes x_at(RealLanes y) const { return upper.x + lean * (y - upper.y); }
};

struct Outline {
    int first_row = 0;
    int end_row = 0;
    float middle = 0; ///< the height at which `higher` gives way to `lower`
    Side longest;
    Side higher;
    Side lower;
};

/// A triangle's pixels in one row.
struct Span {
    Colour* pixels = nullptr;
    Tile first;
    int length = 0;
    int room = 0; ///< to the end of the row, beyond which another core may be drawing

    Span after(int count) const {
        return {pixels + count, first + Tile{count, 0}, length - count, room - count};
    }
};

/// One core's share of a picture: every so many stripes, so that each has some of wherever the battle is.
struct Stripes {
    static constexpr int height = 32;
    int index = 0;
    int count = 1;

    /// Its first row from that one on.
    int first_from(int row) const {
        if (count == 1) {
            return row;
        }
        const int stripe = row / height;
        const int ahead = (index + count - stripe % count) % count;
        return ahead == 0 ? row : (stripe + ahead) * height;
    }
    /// The row after the last of those that it has in a run from that one.
    int end_of_run(int row) const { return count == 1 ? INT_MAX : (row / height + 1) * height; }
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
        const Lanes rows = first_centres(RealLanes{top.y, bottom.y}, clip_.y, clip_.bottom());
        const Outline outline{
            stripes_.first_from(rows[0]), rows[1], middle.y, {top, bottom}, {top, middle}, {middle, bottom}};
        const Vec2 to_b = b.position - a.position;
        const Vec2 to_c = c.position - a.position;
        const float area = cross(to_b, to_c);
        if (outline.first_row >= outline.end_row || std::max({top.x, middle.x, bottom.x}) < clip_.x ||
            std::min({top.x, middle.x, bottom.x}) > clip_.right() || !(std::abs(area) > 1e-4F)) {
            return;
        }
        const auto through = [&](RealLanes at_a, RealLanes at_b, RealLanes at_c) {
            const RealLanes rise_b = (at_b - at_a) / area;
            const RealLanes rise_c = (at_c - at_a) / area;
            return Plane{a.position, at_a, rise_b * to_c.y - rise_c * to_b.y,
                         rise_c * to_b.x - rise_b * to_c.x};
        };
        const bool is_even = a.colour == b.colour && a.colour == c.colour;
        const auto colours = [&](RealLanes scale) {
            return through(channels_of(a.colour) * scale, channels_of(b.colour) * scale,
                           channels_of(c.colour) * scale);
        };
        if ((a.uv == b.uv && a.uv == c.uv) || !sampler_.can_filter()) {
            const RealLanes scale = share_at(a);
            is_even ? fill_with(outline, EvenColour(channels_of(a.colour) * scale))
                    : fill_with(outline, Gradient<255>(colours(scale)));
            return;
        }
        const Plane place = through(texel_of(a), texel_of(b), texel_of(c));
        const RealLanes to_tint = RealLanes{} + 256.0F / 255;
        const EvenColour tint(channels_of(a.colour) * to_tint);
        if (!is_even) {
            fill_with(outline, Tinted<Texels<true>, Gradient<256>>{{place, sampler_},
                                                                   Gradient<256>(colours(to_tint))});
        } else if (a.soft) {
            fill_with(outline, Tinted<Texels<false>, EvenColour>{{place, sampler_}, tint});
        } else if (a.colour == white) {
            copy_or_fill(outline, place);
        } else {
            fill_with(outline, Tinted<Texels<true>, EvenColour>{{place, sampler_}, tint});
        }
    }

private:
    /// The first pixels whose centres are at or past these edges.
    static Lanes first_centres(RealLanes edges, float low, float high) {
        const RealLanes held = held_within(edges - 0.5F, low, high);
        const Lanes whole = truncated(held);
        return whole - (__builtin_convertvector(whole, RealLanes) < held);
    }

    RealLanes texel_of(const Vertex& vertex) const {
        return RealLanes{vertex.uv.x * texture_size_.x, vertex.uv.y * texture_size_.y} - 0.5F;
    }

    /// Each channel of the texel that it names, from 0 to 1. Plain shapes all name the same one.
    RealLanes share_at(const Vertex& vertex) {
        if (vertex.uv != plain_uv_) {
            const RealLanes place = texel_of(vertex);
            const Lanes texel = sampler_.nearest(RealLanes{} + place[0], RealLanes{} + place[1]);
            plain_uv_ = vertex.uv;
            plain_share_ = channels_of(std::bit_cast<Colour>(std::int32_t{texel[0]})) / 255;
        }
        return plain_share_;
    }

    /// Most triangles are small, so each sort of paint has a loop of its own, chosen once for all the rows.
    template <class Paint>
    [[gnu::noinline, gnu::flatten]] void fill_with(const Outline& outline, const Paint paint) {
        for_each_span(outline, [&](const Span& span) { lay(span, paint); });
    }

    /// The ground is mostly drawn texel for pixel.
    void copy_or_fill(const Outline& outline, const Plane& place) {
        const Texels<true> texels{place, sampler_};
        constexpr float slack = 1.0F / 32768;
        if (Mode != Blend::opaque ||
            !(std::abs(place.per_column[0] - 1) <= slack && std::abs(place.per_column[1]) <= slack)) {
            fill_with(outline, texels);
            return;
        }
        for_each_span(outline, [&](const Span& span) {
            if (const Colour* run = sampler_.run_at(place.at(centre_of(span.first)), span.length)) {
                std::copy_n(run, span.length, span.pixels);
            } else {
                lay(span, texels);
            }
        });
    }

    /// It finds the ends of four rows at a time. All is copied first, since a pixel written could be
    /// anything.
    template <class Visit>
    void for_each_span(const Outline outline, Visit visit) {
        Colour* const pixels = target_.pixels().data();
        const int width = target_.width();
        const std::ptrdiff_t last = std::ssize(target_.pixels()) - 1;
        const Rect clip = clip_;
        const Stripes stripes = stripes_;
        for (int row = outline.first_row; row < outline.end_row; row = stripes.first_from(row)) {
            const int count = std::min(lane_count, std::min(outline.end_row, stripes.end_of_run(row)) - row);
            const RealLanes y = real_lane_numbers + (static_cast<float>(row) + 0.5F);
            const RealLanes one_end = outline.longest.x_at(y);
            const RealLanes other_end = y < outline.middle ? outline.higher.x_at(y) : outline.lower.x_at(y);
            const Lanes lefts =
                first_centres(one_end < other_end ? one_end : other_end, clip.x, clip.right());
            const Lanes rights =
                first_centres(one_end < other_end ? other_end : one_end, clip.x, clip.right());
            for (int lane = 0; lane < count; ++lane, ++row) {
                const int left = lefts[lane];
                if (left < rights[lane]) {
                    // Rows lie too far apart for the processor to guess the next, or what is drawn beside it.
                    const std::ptrdiff_t first = std::ptrdiff_t{row} * width + left;
                    __builtin_prefetch(pixels + std::min(first + 4 * std::ptrdiff_t{width}, last));
                    __builtin_prefetch(pixels + std::min(first + 24, last));
                    visit(Span{pixels + first, {left, row}, rights[lane] - left, width - left});
                }
            }
        }
    }

    /// Four pixels at a time. Any of them that lie past the span's end are put back as they were.
    template <class Paint>
    static void lay(Span span, const Paint& paint) {
        while (span.length > longest_walk) {
            auto next = paint.from(centre_of(span.first));
            for (int done = 0; done < longest_walk; done += lane_count) {
                store_lanes(span.pixels + done, blended<Mode>(load_lanes(span.pixels + done), next()));
            }
            span = span.after(longest_walk);
        }
        auto next = paint.from(centre_of(span.first));
        for (; span.length > lane_count; span = span.after(lane_count)) {
            store_lanes(span.pixels, blended<Mode>(load_lanes(span.pixels), next()));
        }
        const auto lay_last = [inside = lane_numbers < span.length, last = next()](Colour* four) {
            const Lanes under = load_lanes(four);
            store_lanes(four, inside ? blended<Mode>(under, last) : under);
        };
        if (span.room >= lane_count) [[likely]] {
            lay_last(span.pixels);
        } else {
            std::array<Colour, lane_count> copy;
            std::copy_n(span.pixels, span.length, copy.begin());
            lay_last(copy.data());
            std::copy_n(copy.begin(), span.length, span.pixels);
        }
    }

    Image& target_;
    Stripes stripes_;
    Vec2 texture_size_;
    Sampler sampler_;
    Rect clip_;
    std::optional<Vec2> plain_uv_;
    RealLanes plain_share_{};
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
