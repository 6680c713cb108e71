#include "client/platform/text/locale.hpp"

#include "base/core/text.hpp"
#include "client/platform/owned.hpp"

#include <SDL.h>

#include <string_view>

namespace ib::platform {
namespace {

std::string_view variable(const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

/// "zh_CN" for "zh_CN.UTF-8@pinyin".
std::string bare_locale(std::string_view locale) {
    return std::string(locale.substr(0, locale.find_first_of(".@")));
}

std::vector<std::string> systems_locales() {
    std::vector<std::string> locales;
    const Owned<SDL_Locale, SDL_free> list(SDL_GetPreferredLocales());
    for (const SDL_Locale* locale = list.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        locales.emplace_back(locale->language);
        if (locale->country != nullptr) {
            locales.back().append("_").append(locale->country);
        }
    }
    return locales;
}

} // namespace

std::vector<std::string> preferred_locales() {
    std::string_view locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? variable(name) : locale;
    }
    if (locale.empty()) {
        return systems_locales();
    }
    // The plain locale is asked for to have no translation at all.
    const bool is_plain = locale == "C" || locale == "POSIX";
    std::vector<std::string> locales;
    for (const std::string_view wish : split(is_plain ? "" : variable("LANGUAGE"), ':')) {
        if (!wish.empty()) {
            locales.push_back(bare_locale(wish));
        }
    }
    locales.push_back(bare_locale(locale));
    return locales;
}

} // namespace ib::platform
