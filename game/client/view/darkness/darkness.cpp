#include "client/view/darkness/darkness.hpp"

#include "client/platform/graphics/pixel_maths.hpp"

#include <span>

// The dark is one small picture, stretched over the field, so each pixel is blended once however many lights
// there are. Without a graphics card it is quicker as a mesh of plain colours, whose cells are joined along
// each row wherever the colour changes evenly.

namespace ib::view {
namespace {

constexpr Colour night_blue = rgb(0x02071f);
// The share of the scenery that the dark covers: usually, and with the option that brightens it.
constexpr float deepest_shade = 0.8F;
constexpr float lightest_shade = 0.55F;
/// The share that a light's own colour covers. By day it is all that shows of a light.
constexpr float night_haze = 0.22F;
constexpr float day_haze = 0.3F;
/// With no flashes, the least time from night to day. So lightning shows the tanks, and hardly the ground.
constexpr Seconds gentlest_change = 5;
/// Out of 255: how far a joined cell's colours may stray.
constexpr int mesh_tolerance = 2;

int steps_for(const DrawPass& pass) {
    constexpr std::array<float, 3> cell_pixels{18, 13, 10}; // for each quality, in a window 720 high
    const float cell =
        cell_pixels[static_cast<std::size_t>(pass.options.quality)] * pass.painter.size().y / 720;
    return std::clamp(static_cast<int>(std::lround(pass.painter.transform().scale / cell)), 1, 8);
}

/// What to lay over a point.
class Veil {
public:
    Veil(const DrawPass& pass, float darkness)
        : shade_(darkness * mix(deepest_shade, lightest_shade, pass.options.brighten)),
          haze_(mix(day_haze, night_haze, darkness)), unlit_(faded(night_blue, shade_)) {}

    Colour operator()(const Exposure& light) const {
        if (light.amount < 0.002F) {
            return unlit_;
        }
        // Lights that overlap come ever nearer to daylight, with no edge where they reach it.
        const float lit = light.amount / std::sqrt(0.5F + light.amount * light.amount);
        const float dark = shade_ * (1 - lit);
        const float haze = haze_ * lit;
        const float night_share = dark / (dark + haze);
        const float light_share = (1 - night_share) / light.amount;
        const auto channel = [&](std::uint8_t night, float sum) {
            return static_cast<std::uint8_t>(static_cast<float>(night) * night_share + sum * light_share);
        };
        return {channel(night_blue.r, light.red), channel(night_blue.g, light.green),
                channel(night_blue.b, light.blue), static_cast<std::uint8_t>(255 * (dark + haze))};
    }

private:
    float shade_;
    float haze_;
    Colour unlit_;
};

/// Whether the colours between a run's two ends lie on the line from one to the other.
bool is_even(std::span<const Colour> run) {
    const auto channels_of = [](Colour colour) {
        return platform::Lanes{colour.r, colour.g, colour.b, colour.a};
    };
    const int cells = static_cast<int>(run.size()) - 1;
    // All is times the number of cells, so that nothing is divided.
    const int allowed = (mesh_tolerance * cells + cells / 2) * 255;
    const platform::Lanes rise = channels_of(run.back()) - channels_of(run.front());
    platform::Lanes line = channels_of(run.front()) * cells;
    platform::Lanes strays{};
    for (const Colour colour : run.subspan(1, cells - 1)) {
        line += rise;
        // A hue matters only as far as it shows.
        const platform::Lanes error =
            (line - channels_of(colour) * cells) * platform::Lanes{colour.a, colour.a, colour.a, 255};
        strays |= (error > allowed) | (error < -allowed);
    }
    return (strays[0] | strays[1] | strays[2] | strays[3]) == 0;
}

/// How many cells from the start of two rows of points can be drawn as one.
std::size_t joinable(std::span<const Colour> upper, std::span<const Colour> lower) {
    constexpr std::size_t longest_slope = 8;
    std::size_t flat = 0;
    while (flat < upper.size() && upper[flat] == upper.front() && lower[flat] == lower.front()) {
        ++flat;
    }
    if (flat > 3) {
        return flat - 1;
    }
    // Two triangles meet in a crease unless the four corners are nearly in one plane.
    const auto twist = [&](std::size_t end) {
        return std::abs(upper[0].a - lower[0].a - upper[end].a + lower[end].a);
    };
    std::size_t cells = 1;
    while (cells < longest_slope && cells + 1 < upper.size() && twist(cells + 1) <= 6 * mesh_tolerance &&
           is_even(upper.first(cells + 2)) && is_even(lower.first(cells + 2))) {
        ++cells;
    }
    return cells;
}

/// Cut along the diagonal that differs least, which follows the edge of a shadow.
void draw_cell(Painter& painter, Rect area, std::array<Colour, 4> colours) {
    if (std::ranges::all_of(colours, [](Colour colour) { return colour.a == 0; })) {
        return;
    }
    // A corner that is clear has no hue of its own, and must not darken the others'.
    const Colour strongest = std::ranges::max(colours, {}, &Colour::a);
    for (Colour& colour : colours) {
        colour = colour.a == 0 ? faded(strongest, 0) : colour;
    }
    std::array corners = area.corners();
    if (std::abs(colours[0].a - colours[2].a) > std::abs(colours[1].a - colours[3].a)) {
        std::ranges::rotate(corners, corners.begin() + 1);
        std::ranges::rotate(colours, colours.begin() + 1);
    }
    painter.quad(corners, colours);
}

void draw_as_mesh(Painter& painter, const platform::Image& veil, const LightMap& lights) {
    const auto width = static_cast<std::size_t>(lights.points().width());
    for (int row = 1; row < lights.points().height(); ++row) {
        const std::span upper(&veil.at(0, row - 1), width);
        const std::span lower(&veil.at(0, row), width);
        for (std::size_t left = 0; left + 1 < width;) {
            const std::size_t right = left + joinable(upper.subspan(left), lower.subspan(left));
            draw_cell(painter,
                      Rect::between(lights.place_of({static_cast<int>(left), row - 1}),
                                    lights.place_of({static_cast<int>(right), row})),
                      {upper[left], upper[right], lower[right], lower[left]});
            left = right;
        }
    }
}

} // namespace

float Darkness::follow(const DrawPass& pass) {
    const float step = std::abs(pass.since(followed_)) / gentlest_change;
    followed_ = pass.now;
    gentle_ = std::clamp(pass.frame.darkness, gentle_ - step, gentle_ + step);
    return mix(gentle_, pass.frame.darkness, pass.options.flash);
}

float Darkness::draw(const DrawPass& pass, const SurfaceMap& map) {
    const float darkness = follow(pass);
    if (darkness == 0 && pass.frame.lights.empty()) {
        return 0;
    }
    lights_.measure(pass, map, steps_for(pass));
    const TileMap<Exposure>& points = lights_.points();
    const platform::Box used{0, 0, points.width(), points.height()};
    if (overlap(used, veil_.image().box()) != used) {
        constexpr int slack = 8; // since the count of points changes as the camera moves
        veil_ = platform::Texture(platform::Image(used.right + slack, used.bottom + slack));
    }
    platform::Image& image = veil_.edit(veil_.image().box());
    const Veil veil(pass, darkness);
    points.for_each_tile([&](Tile point) { image.at(point) = veil(points[point]); });
    if (pass.painter.accelerated()) {
        pass.painter.sprite(
            {&veil_, rect_of(used).inset(0.5F)},
            Rect::between(lights_.place_of({}), lights_.place_of({used.right - 1, used.bottom - 1})));
    } else {
        draw_as_mesh(pass.painter, image, lights_);
    }
    return darkness;
}

void draw_bulbs(const DrawPass& pass) {
    for (const LightState& light : pass.frame.lights) {
        if (light.shine == Shine::lamp && !is_players(light.team) && pass.shows(light.position, 2)) {
            const Vec2 bulb = light.position + direction(light.heading) * (light.cone < 360 ? 0.5F : 0);
            pass.glow(bulb, 1.3F, faded(rgb(0xffc878), 0.7F));
        }
    }
}

} // namespace ib::view
