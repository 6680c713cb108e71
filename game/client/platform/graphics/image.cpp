#include "client/platform/graphics/image.hpp"

#include "client/platform/graphics/svg/plain_svg.hpp"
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

Image rasterise_svg(std::string_view bytes, int width, int height, float pitches) {
    const std::string svg = plain_svg(bytes, pitches).text;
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

std::string png_of(const Image& image) {
    const SurfaceHandle surface = surface_over(image);
    if (!surface) {
        return {};
    }
    const bool opaque = std::ranges::all_of(image.pixels(), [](Colour pixel) { return pixel.a == 255; });
    const SurfaceHandle packed(
        SDL_ConvertSurfaceFormat(surface.get(), opaque ? SDL_PIXELFORMAT_RGB24 : SDL_PIXELFORMAT_RGBA32, 0),
        SDL_FreeSurface);
    // Into memory, because SDL_image does not notice a write that fails.
    std::string bytes;
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = &bytes;
    stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    return packed && IMG_SavePNG_RW(packed.get(), &stream, 0) == 0 ? bytes : std::string();
}

} // namespace ib::platform
