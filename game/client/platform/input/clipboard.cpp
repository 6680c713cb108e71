#include "client/platform/input/clipboard.hpp"

#include "base/core/browser.hpp"
#include "client/platform/owned.hpp"

#include <SDL.h>

namespace ib::platform {

std::string clipboard_text() {
    if (browser() != nullptr) {
        return browser()->clipboard();
    }
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    if (browser() != nullptr) {
        browser()->set_clipboard(text);
    } else {
        SDL_SetClipboardText(text.c_str());
    }
}

} // namespace ib::platform
