#pragma once

#include "client/platform/graphics/canvas.hpp"
#include "client/platform/owned.hpp"

#include <SDL_render.h>

#include <map>

namespace ib::platform {

using RendererHandle = Owned<SDL_Renderer, SDL_DestroyRenderer>;
/// It must go before its renderer does.
using TextureHandle = Owned<SDL_Texture, SDL_DestroyTexture>;

/// The graphics card's renderer or, if OpenGL is only emulated, SDL's software one. Null on failure.
/// A driver that is named in `SDL_RENDER_DRIVER` is always kept.
RendererHandle make_renderer(SDL_Window* window);

/// Draws through an SDL renderer, usually a window's. With a software renderer it paints on a `Canvas`
/// and shows that, which is several times as fast as emulated OpenGL.
class Display final : public Target {
public:
    /// The renderer's window must outlive this.
    explicit Display(RendererHandle renderer);

    Vec2 size() const override;
    void clear(Colour colour) override;
    void draw(const Batch& batch) override;
    /// Call it before `present`.
    Image capture() const override;

    /// Shows the picture. Flush the painter first.
    void present();
    /// For `SDL_RENDER_DEVICE_RESET`: textures are copied afresh as they are drawn.
    void forget_textures() { copies_.clear(); }

    SDL_Renderer* renderer() const { return renderer_.get(); }
    bool accelerated() const override { return accelerated_; }

private:
    SDL_Texture* copy_of(const Texture& texture);

    /// Fitted to the window.
    Canvas canvas();

    RendererHandle renderer_;
    bool accelerated_ = false;
    Image page_; ///< what the canvas paints on
    std::map<Texture::Changes::weak_type, TextureHandle, std::owner_less<>> copies_;
};

} // namespace ib::platform
