#include "client/platform/input/clipboard.hpp"

#include "client/platform/owned.hpp"

#include <SDL.h>

namespace ib::platform {

std::string clipboard_text() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

} // namespace ib::platform
