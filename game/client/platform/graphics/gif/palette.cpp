#include "client/platform/graphics/gif/palette.hpp"

#include <array>
#include <cmath>

namespace ib::platform {
namespace {

using RgbValues = std::array<double, 3>;

/// As in `unlikeness`.
constexpr RgbValues channel_weights{3, 4, 2};
constexpr unsigned shade_bits = 6;

/// The pixels that agree in the top `shade_bits` of each channel.
struct Shade {
    RgbValues colour{}; ///< their sum, and later their mean
    double weight = 0;
    std::uint32_t key = 0;
};

/// The shades that one colour of the palette stands for.
struct ShadeGroup {
    std::span<Shade> shades;
    RgbValues mean{};
    std::size_t widest = 0; ///< the channel that they vary most in
    double error = 0;
};

constexpr std::uint32_t shade_key(Colour colour) {
    constexpr unsigned dropped = 8 - shade_bits;
    const auto top = [](std::uint32_t channel) { return channel >> dropped; };
    return (top(colour.r) << (2 * shade_bits)) | (top(colour.g) << shade_bits) | top(colour.b);
}

/// `places` is scratch, by key, and all zero.
std::vector<Shade> shades_in(std::span<const Colour> pixels, std::vector<std::uint32_t>& places) {
    std::vector<Shade> shades;
    for (const Colour pixel : pixels) {
        const std::uint32_t key = shade_key(pixel);
        if (places[key] == 0) {
            shades.push_back({.key = key});
            places[key] = static_cast<std::uint32_t>(shades.size());
        }
        Shade& shade = shades[places[key] - 1];
        shade.colour[0] += pixel.r;
        shade.colour[1] += pixel.g;
        shade.colour[2] += pixel.b;
        ++shade.weight;
    }
    for (Shade& shade : shades) {
        for (double& channel : shade.colour) {
            channel /= shade.weight;
        }
        shade.weight = std::pow(shade.weight, 0.7); // or the ground would take nearly every colour
    }
    return shades;
}

ShadeGroup group_of(std::span<Shade> shades) {
    double weight = 0;
    RgbValues sum{};
    RgbValues squares{};
    for (const Shade& shade : shades) {
        weight += shade.weight;
        for (std::size_t channel = 0; channel < sum.size(); ++channel) {
            sum[channel] += shade.weight * shade.colour[channel];
            squares[channel] += shade.weight * shade.colour[channel] * shade.colour[channel];
        }
    }
    ShadeGroup group{shades};
    RgbValues errors{};
    for (std::size_t channel = 0; channel < sum.size(); ++channel) {
        group.mean[channel] = sum[channel] / weight;
        errors[channel] = channel_weights[channel] * (squares[channel] - sum[channel] * group.mean[channel]);
        group.error += shades.size() > 1 ? errors[channel] : 0;
    }
    group.widest = static_cast<std::size_t>(std::ranges::max_element(errors) - errors.begin());
    return group;
}

/// The group that is worst served is cut in two at its mean, again and again.
std::vector<ShadeGroup> groups_of(std::span<Shade> shades, std::size_t most) {
    std::vector<ShadeGroup> groups{group_of(shades)};
    while (groups.size() < most) {
        ShadeGroup& worst = *std::ranges::max_element(groups, {}, &ShadeGroup::error);
        const std::span<Shade> whole = worst.shades;
        const auto cut = std::partition(whole.begin(), whole.end(), [&](const Shade& shade) {
            return shade.colour[worst.widest] < worst.mean[worst.widest];
        });
        if (cut == whole.begin() || cut == whole.end()) {
            break;
        }
        worst = group_of({whole.begin(), cut});
        groups.push_back(group_of({cut, whole.end()}));
    }
    return groups;
}

} // namespace

FittedPalette fit_palette(std::span<const Colour> pixels, std::size_t most) {
    FittedPalette fitted;
    if (pixels.empty()) {
        return fitted;
    }
    std::vector<std::uint32_t> by_key(std::size_t{1} << (3 * shade_bits));
    std::vector<Shade> shades = shades_in(pixels, by_key);
    for (const ShadeGroup& group : groups_of(shades, most)) {
        for (const Shade& shade : group.shades) {
            by_key[shade.key] = static_cast<std::uint32_t>(fitted.colours.size());
        }
        const auto channel = [&](std::size_t index) {
            return static_cast<std::uint8_t>(std::lround(group.mean[index]));
        };
        fitted.colours.push_back({channel(0), channel(1), channel(2)});
    }
    fitted.indices.resize(pixels.size());
    std::ranges::transform(pixels, fitted.indices.begin(),
                           [&](Colour pixel) { return static_cast<std::uint8_t>(by_key[shade_key(pixel)]); });
    return fitted;
}

} // namespace ib::platform
