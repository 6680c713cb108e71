#pragma once

#include "platform/graphics/target.hpp"

#include <map>

namespace ib::platform {

/// Draws through an SDL renderer, usually a window's.
class Display final : public Target {
public:
    /// The renderer's window must outlive this.
    explicit Display(RendererHandle renderer) : renderer_(std::move(renderer)) {}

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

private:
    SDL_Texture* copy_of(const Texture& texture);

    RendererHandle renderer_;
    std::map<Texture::Changes::weak_type, TextureHandle, std::owner_less<>> copies_;
};

} // namespace ib::platform
