#include "client/platform/input/clipboard.hpp"

#include "client/platform/owned.hpp"

#include <SDL.h>

namespace ib::platform {

std::string clipboard_text() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

} // namespace ib::platform
