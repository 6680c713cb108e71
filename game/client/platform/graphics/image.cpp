#include "client/platform/graphics/image.hpp"

#include "client/platform/owned.hpp"

#include <SDL_image.h>

namespace ib::platform {

void Image::paste(const Image& other, int x, int y) {
    const Box area = overlap(box(), {x, y, x + other.width_, y + other.height_});
    if (area.empty()) {
        return;
    }
    for (int row = area.top; row < area.bottom; ++row) {
        std::copy_n(&other.at(area.left - x, row - y), area.width(), &at(area.left, row));
    }
}

Image image_of(SDL_Surface& surface) {
    Image image(surface.w, surface.h);
    SDL_ConvertPixels(surface.w, surface.h, surface.format->format, surface.pixels, surface.pitch,
                      SDL_PIXELFORMAT_RGBA32, image.pixels().data(), surface.w * 4);
    return image;
}

SurfaceHandle surface_over(const Image& image) {
    // SDL has no read-only surface.
    auto* const pixels = const_cast<Colour*>(image.pixels().data());
    return {SDL_CreateRGBSurfaceWithFormatFrom(pixels, image.width(), image.height(), 32, image.width() * 4,
                                               SDL_PIXELFORMAT_RGBA32),
            SDL_FreeSurface};
}

Image rasterise_svg(std::string_view svg, int width, int height) {
    const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
    const SurfaceHandle surface(stream ? IMG_LoadSizedSVG_RW(stream.get(), width, height) : nullptr,
                                SDL_FreeSurface);
    if (!surface) {
        return {};
    }
    // The reader may return a pixel more than was asked for.
    Image image(width, height);
    image.paste(image_of(*surface), 0, 0);
    return image;
}

bool save_png(const Image& image, const std::filesystem::path& file) {
    const SurfaceHandle surface = surface_over(image);
    if (!surface) {
        return false;
    }
    const bool opaque = std::ranges::all_of(image.pixels(), [](Colour pixel) { return pixel.a == 255; });
    const SurfaceHandle packed(
        SDL_ConvertSurfaceFormat(surface.get(), opaque ? SDL_PIXELFORMAT_RGB24 : SDL_PIXELFORMAT_RGBA32, 0),
        SDL_FreeSurface);
    return packed && IMG_SavePNG(packed.get(), file.string().c_str()) == 0;
}

} // namespace ib::platform
