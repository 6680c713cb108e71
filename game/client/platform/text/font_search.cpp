#include "client/platform/text/font_search.hpp"

#include <algorithm>

namespace ib::platform {

const FontFile* FontSearch::find(std::u32string_view characters, FontStyle style) {
    const auto [offers, fresh] = offers_.try_emplace(style);
    if (fresh) {
        offers->second = fonts_on_offer(family_, style);
    }
    const auto found = std::ranges::find_if(offers->second, [&](const FontOffer& offer) {
        return std::ranges::all_of(characters, std::cref(offer.has));
    });
    return found != offers->second.end() ? &found->file : nullptr;
}

} // namespace ib::platform
