#include "client/platform/graphics/filters.hpp"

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
Colour strongest_round(const Image& image, int x, int y) {
    const Box near = overlap(image.box(), {x - 1, y - 1, x + 2, y + 2});
    Colour strongest = transparent;
    for (int row = near.top; row < near.bottom; ++row) {
        for (int column = near.left; column < near.right; ++column) {
            if (image.at(column, row).a > strongest.a) {
                strongest = image.at(column, row);
            }
        }
    }
    return strongest;
}

} // namespace

Box visible_part(const Image& image) {
    Box box{image.width(), image.height(), 0, 0};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y).a > 1) {
                box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1), y + 1};
            }
        }
    }
    return box.empty() ? Box{} : box;
}

Image silhouette_of(Image image) {
    for (Colour& pixel : image.pixels()) {
        pixel = {255, 255, 255, pixel.a};
    }
    return image;
}

Image thickened(Image image, float pixels) {
    const int passes = static_cast<int>(std::ceil(pixels));
    for (int pass = 0; pass < passes; ++pass) {
        const Image before = image;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const std::uint8_t alpha = mix_channel(before.at(x, y).a, strongest_round(before, x, y).a,
                                                       pixels / static_cast<float>(passes));
                image.at(x, y) = {255, 255, 255, alpha};
            }
        }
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
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x) {
            if (result.at(x, y).a == 0) {
                result.at(x, y) = faded(strongest_round(result, x, y), 0);
            }
        }
    }
    return result;
}

} // namespace ib::platform
