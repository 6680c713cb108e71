#include "client/platform/input/clipboard.hpp"

#include <SDL.h>

#include <memory>

namespace ib::platform {

std::string clipboard_text() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

} // namespace ib::platform
