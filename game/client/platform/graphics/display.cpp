#include "client/platform/graphics/display.hpp"

#include "base/core/browser.hpp"
#include "client/platform/graphics/pixel_maths.hpp"

#include <SDL_hints.h>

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

bool emulates_opengl(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if (!std::string_view(info.name).starts_with("opengl")) {
        return false;
    }
    constexpr unsigned gl_renderer = 0x1f01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* const name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return name != nullptr &&
           (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

/// Nearly every screen wants only red and blue swapped, which SDL does a pixel at a time.
void copy_to_screen(const Image& page, SDL_Surface& screen) {
    const Box box = overlap(page.box(), {0, 0, screen.w, screen.h});
    const int swapped =
        screen.format->format == SDL_PIXELFORMAT_RGB888 ? box.width() / lane_count * lane_count : 0;
    auto* const pixels = static_cast<Colour*>(screen.pixels);
    for (int y = 0; y < box.height() && swapped > 0; ++y) {
        const Colour* const from = &page.at(0, y);
        Colour* const to = pixels + std::ptrdiff_t{y} * screen.pitch / 4;
        for (int x = 0; x < swapped; x += lane_count) {
            const Lanes four = load_lanes(from + x);
            store_lanes(to + x, (four & 0xff00) | (four & 255) << 16 | (four >> 16 & 255));
        }
    }
    if (swapped < box.width()) {
        SDL_ConvertPixels(box.width() - swapped, box.height(), SDL_PIXELFORMAT_RGBA32, &page.at(swapped, 0),
                          page.width() * 4, screen.format->format, pixels + swapped, screen.pitch);
    }
}

} // namespace

RendererHandle make_renderer(SDL_Window* window) {
    RendererHandle renderer(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC));
    // A page's canvas that has had WebGL can have nothing else.
    if (!renderer || browser() != nullptr || SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr ||
        !emulates_opengl(renderer.get())) {
        return renderer;
    }
    renderer.reset();
    // Left to itself, SDL would show the pixels through OpenGL after all. Under Wayland it has no other way.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    renderer.reset(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE));
    return renderer ? std::move(renderer) : RendererHandle(SDL_CreateRenderer(window, -1, 0));
}

Display::Display(RendererHandle renderer) : renderer_(std::move(renderer)) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    accelerated_ = (info.flags & SDL_RENDERER_SOFTWARE) == 0;
}

Vec2 Display::size() const {
    Box box;
    SDL_GetRendererOutputSize(renderer(), &box.right, &box.bottom);
    return rect_of(box).size();
}

void Display::clear(Colour colour) {
    if (!accelerated_) {
        canvas().clear(colour);
        return;
    }
    SDL_SetRenderDrawColor(renderer(), colour.r, colour.g, colour.b, colour.a);
    SDL_RenderClear(renderer());
}

void Display::draw(const Batch& batch) {
    if (!accelerated_) {
        canvas().draw(batch);
        return;
    }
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
    if (!accelerated_) {
        return page_;
    }
    const Box box = box_round(Rect::between({}, size()));
    Image image(box.width(), box.height());
    SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels().data(), box.width() * 4);
    for (Colour& pixel : image.pixels()) {
        pixel.a = 255;
    }
    return image;
}

void Display::present() {
    // Only a software renderer has a page.
    if (SDL_Surface* const screen =
            page_.empty() ? nullptr : SDL_GetWindowSurface(SDL_RenderGetWindow(renderer()))) {
        copy_to_screen(page_, *screen);
    }
    SDL_RenderPresent(renderer());
    std::erase_if(copies_, [](const auto& entry) { return entry.first.expired(); });
}

Canvas Display::canvas() {
    const Box box = box_round(Rect::between({}, size()));
    if (page_.box() != box) {
        page_ = Image(box.width(), box.height(), black);
    }
    return Canvas(page_);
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
