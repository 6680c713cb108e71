#pragma once

#include "client/platform/graphics/colour.hpp"
#include "client/platform/graphics/rect.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct SDL_Surface; // NOLINT(readability-identifier-naming)

namespace ib::platform {

using SurfaceHandle = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;

/// Pixels in memory, row by row.
class Image {
public:
    Image() = default;
    Image(int width, int height, Colour fill = transparent)
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    Box box() const { return {0, 0, width_, height_}; }
    Vec2 size() const { return rect_of(box()).size(); }
    bool empty() const { return pixels_.empty(); }

    Colour& at(int x, int y) { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
    const Colour& at(int x, int y) const { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
    Colour& at(Tile pixel) { return at(pixel.x, pixel.y); }
    const Colour& at(Tile pixel) const { return at(pixel.x, pixel.y); }
    std::span<Colour> pixels() { return pixels_; }
    std::span<const Colour> pixels() const { return pixels_; }

    /// Copies, without blending, as much of `other` as fits with its top left corner at (x, y).
    void paste(const Image& other, int x, int y);

    friend bool operator==(const Image&, const Image&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Colour> pixels_;
};

/// Copies a surface that has no palette.
Image image_of(SDL_Surface& surface);

/// A surface that borrows the image's pixels.
SurfaceHandle surface_over(const Image& image);

/// Empty if the text is not SVG with a `viewBox`. `pitches` is as for `plain_svg`.
Image rasterise_svg(std::string_view bytes, int width, int height, float pitches = 0);

/// The bytes of a PNG file. Empty if they could not be made; `SDL_GetError` then says why.
std::string png_of(const Image& image);

} // namespace ib::platform
