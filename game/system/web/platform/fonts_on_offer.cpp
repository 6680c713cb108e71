#include "client/platform/text/font_search.hpp"
#include "system/web/page.hpp"

namespace ib::platform {

// The Chinese font is as large as the game. So the game comes with only the characters of its own phrases,
// and the rest are sent for when one is missed.
std::vector<FontOffer> fonts_on_offer(const std::string& family, const std::string& /*language*/,
                                      FontStyle style) {
    const bool bold = style == FontStyle::bold;
    const auto send_for_more = [](char32_t character) {
        constexpr char32_t first_of_cjk = 0x2e80;
        if (character >= first_of_cjk && character <= 0xffff && !page_object().isUndefined()) {
            page_object().call<void>("fetchFont");
        }
        return false;
    };
    return {offer_of("/game/fonts/" + family + (bold ? "-Bold.otf" : "-Regular.otf"), bold),
            offer_of("/game/fonts/phrases.ttf"),
            offer_of("/game/fonts/fetched.ttc"),
            {{}, send_for_more}};
}

} // namespace ib::platform
