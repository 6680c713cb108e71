#include "client/platform/graphics/handles.hpp"

#include <SDL_render.h>

namespace ib::platform {

void GraphicsDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void GraphicsDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void GraphicsDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

} // namespace ib::platform
