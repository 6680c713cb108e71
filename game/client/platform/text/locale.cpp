#include "client/platform/text/locale.hpp"

#include "client/platform/owned.hpp"

#include <SDL.h>

#include <string_view>

namespace ib::platform {

std::vector<std::string> preferred_locales() {
    std::vector<std::string> locales;
    // These outrank LANG, which is all that SDL looks at besides LANGUAGE.
    for (const char* variable : {"LC_ALL", "LC_MESSAGES"}) {
        if (const char* value = SDL_getenv(variable); value != nullptr && *value != '\0') {
            const std::string_view locale = value;
            locales.emplace_back(locale.substr(0, locale.find_first_of(".@")));
        }
    }
    const Owned<SDL_Locale, SDL_free> list(SDL_GetPreferredLocales());
    for (const SDL_Locale* locale = list.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        locales.emplace_back(locale->language);
        if (locale->country != nullptr) {
            locales.back().append("_").append(locale->country);
        }
    }
    return locales;
}

} // namespace ib::platform
