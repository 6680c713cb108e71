#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface; // NOLINT(readability-identifier-naming)
struct SDL_Texture;

namespace ib::platform {

struct GraphicsDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
};

using RendererHandle = std::unique_ptr<SDL_Renderer, GraphicsDeleter>;
using SurfaceHandle = std::unique_ptr<SDL_Surface, GraphicsDeleter>;
/// It must go before its renderer does.
using TextureHandle = std::unique_ptr<SDL_Texture, GraphicsDeleter>;

} // namespace ib::platform
