#include "client/platform/graphics/filters.hpp"

#include <array>
#include <cmath>

namespace ib::platform {
namespace {

/// Box-blurs the alpha of each row and swaps rows with columns, so that a second call does the other axis.
Image blurred_and_transposed(const Image& image, int radius) {
    Image result(image.height(), image.width(), white);
    for (int y = 0; y < image.height(); ++y) {
        const auto alpha = [&](int x) { return x >= 0 && x < image.width() ? image.at(x, y).a : 0; };
        int sum = 0;
        for (int x = -radius; x < image.width(); ++x) {
            sum += alpha(x + radius) - alpha(x - radius - 1);
            if (x >= 0) {
                result.at(y, x).a = static_cast<std::uint8_t>(sum / (2 * radius + 1));
            }
        }
    }
    return result;
}

Image with_margin(const Image& image, int margin) {
    Image larger(image.width() + 2 * margin, image.height() + 2 * margin);
    larger.paste(image, margin, margin);
    return larger;
}

/// The most opaque of a pixel's eight neighbours.
Colour strongest_round(const Image& image, Tile pixel) {
    Colour strongest = transparent;
    for_each_in(overlap(image.box(), grown(box_of(pixel), 1)), [&](Tile near) {
        if (image.at(near).a > strongest.a) {
            strongest = image.at(near);
        }
    });
    return strongest;
}

} // namespace

Box visible_part(const Image& image) {
    Box box{image.width(), image.height(), 0, 0};
    for_each_in(image.box(), [&](Tile pixel) {
        if (image.at(pixel).a > 1) {
            box = {std::min(box.left, pixel.x), std::min(box.top, pixel.y), std::max(box.right, pixel.x + 1),
                   pixel.y + 1};
        }
    });
    return box.empty() ? Box{} : box;
}

int contrast_of(const Image& image) {
    const auto between = [](Colour one, Colour other) {
        const auto gap = [&](std::uint8_t Colour::* channel) {
            const int on_black = one.*channel * one.a - other.*channel * other.a;
            return std::max(std::abs(on_black), std::abs(on_black - 255 * (one.a - other.a)));
        };
        return std::max({gap(&Colour::r), gap(&Colour::g), gap(&Colour::b)}) / 255;
    };
    constexpr int sharp_contrast = 128; // beyond which it is not worth looking further
    int most = 0;
    for (int y = 0; y < image.height() && most < sharp_contrast; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Colour here = image.at(x, y);
            most = std::max({most, between(here, x > 0 ? image.at(x - 1, y) : transparent),
                             between(here, y > 0 ? image.at(x, y - 1) : transparent),
                             x + 1 == image.width() || y + 1 == image.height() ? here.a : 0});
        }
    }
    return most < sharp_contrast ? most : 255;
}

Image scaled(const Image& image, float scale) {
    const auto side = [&](float length) {
        return std::max(1, static_cast<int>(std::lround(length * scale)));
    };
    Image result(side(image.size().x), side(image.size().y));
    for_each_in(result.box(), [&](Tile pixel) {
        const int left = pixel.x * image.width() / result.width();
        const int top = pixel.y * image.height() / result.height();
        const Box covered{left, top, std::max(left + 1, (pixel.x + 1) * image.width() / result.width()),
                          std::max(top + 1, (pixel.y + 1) * image.height() / result.height())};
        std::array<std::int64_t, 4> sums{};
        for_each_in(covered, [&](Tile source) {
            const auto [r, g, b, a] = image.at(source);
            const std::int64_t weight = a;
            sums = {sums[0] + r * weight, sums[1] + g * weight, sums[2] + b * weight, sums[3] + weight};
        });
        const auto mean = [&](int channel, std::int64_t count) {
            return static_cast<std::uint8_t>(sums[channel] / std::max<std::int64_t>(count, 1));
        };
        result.at(pixel) = {mean(0, sums[3]), mean(1, sums[3]), mean(2, sums[3]),
                            mean(3, std::int64_t{covered.width()} * covered.height())};
    });
    return result;
}

Image repainted(Image image, Colour paint) {
    // A sprite's own highlights make it paler, so the paint is laid on a little deep.
    const auto share = [](std::uint8_t level) { return std::pow(static_cast<float>(level) / 255, 1.5F); };
    const std::array shares{share(paint.r), share(paint.g), share(paint.b)};
    for (Colour& pixel : image.pixels()) {
        const auto [least, most] = std::minmax({pixel.r, pixel.g, pixel.b});
        pixel = {mix_channel(least, most, shares[0]), mix_channel(least, most, shares[1]),
                 mix_channel(least, most, shares[2]), pixel.a};
    }
    return image;
}

Image paled(Image image, float share) {
    for (Colour& pixel : image.pixels()) {
        pixel = mix(pixel, {255, 255, 255, pixel.a}, share);
    }
    return image;
}

Image blurred_silhouette(const Image& image, int radius) {
    Image result = with_margin(image, 2 * radius);
    for (int pass = 0; pass < 4; ++pass) {
        result = blurred_and_transposed(result, radius);
    }
    return result;
}

Image with_bleed(const Image& image, int margin) {
    Image result = with_margin(image, margin);
    for_each_in(result.box(), [&](Tile pixel) {
        if (result.at(pixel).a == 0) {
            result.at(pixel) = faded(strongest_round(result, pixel), 0);
        }
    });
    return result;
}

} // namespace ib::platform
