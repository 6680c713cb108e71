#include "platform/graphics/display.hpp"

#include <SDL_render.h>

namespace ib::platform {
namespace {

SDL_Rect to_sdl(Box box) {
    return {box.left, box.top, box.width(), box.height()};
}

SDL_BlendMode to_sdl(Blend blend) {
    switch (blend) {
    case Blend::normal: return SDL_BLENDMODE_BLEND;
    case Blend::additive: return SDL_BLENDMODE_ADD;
    case Blend::opaque: break;
    }
    return SDL_BLENDMODE_NONE;
}

} // namespace

Vec2 Display::size() const {
    Box box;
    SDL_GetRendererOutputSize(renderer(), &box.right, &box.bottom);
    return rect_of(box).size();
}

void Display::clear(Colour colour) {
    SDL_SetRenderDrawColor(renderer(), colour.r, colour.g, colour.b, colour.a);
    SDL_RenderClear(renderer());
}

void Display::draw(const Batch& batch) {
    SDL_Texture* const texture = copy_of(*batch.texture);
    if (texture == nullptr || (batch.clip && batch.clip->empty())) {
        return;
    }
    const SDL_Rect clip = to_sdl(batch.clip.value_or(Box{}));
    SDL_RenderSetClipRect(renderer(), batch.clip ? &clip : nullptr);
    SDL_SetTextureBlendMode(texture, to_sdl(batch.blend));

    static_assert(sizeof(Colour) == sizeof(SDL_Color));
    constexpr int stride = sizeof(Vertex);
    const Vertex& first = batch.vertices.front();
    SDL_RenderGeometryRaw(renderer(), texture, &first.position.x, stride,
                          reinterpret_cast<const SDL_Color*>(&first.colour), stride, &first.uv.x, stride,
                          static_cast<int>(batch.vertices.size()), batch.indices.data(),
                          static_cast<int>(batch.indices.size()), sizeof(int));
}

Image Display::capture() const {
    const Box box = box_round(Rect::between({}, size()));
    Image image(box.width(), box.height());
    SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels().data(), box.width() * 4);
    for (Colour& pixel : image.pixels()) {
        pixel.a = 255;
    }
    return image;
}

void Display::present() {
    SDL_RenderPresent(renderer());
    std::erase_if(copies_, [](const auto& entry) { return entry.first.expired(); });
}

SDL_Texture* Display::copy_of(const Texture& texture) {
    const Image& image = texture.image();
    std::vector<Box>& changes = *texture.changes();
    TextureHandle& copy = copies_[texture.changes()];
    if (!copy) {
        copy.reset(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                     image.width(), image.height()));
        if (!copy) {
            return nullptr;
        }
        SDL_SetTextureScaleMode(copy.get(), SDL_ScaleModeLinear);
        changes.assign(1, image.box());
    }
    for (const Box area : changes) {
        if (!area.empty()) {
            const SDL_Rect rect = to_sdl(area);
            SDL_UpdateTexture(copy.get(), &rect, &image.at(area.left, area.top), image.width() * 4);
        }
    }
    changes.clear();
    return copy.get();
}

} // namespace ib::platform
