#include "client/platform/text/font_search.hpp"
#include "system/web/page.hpp"

namespace ib::platform {

// A font for Chinese is as large as the game, which therefore comes with only the languages' names. The rest
// are sent for when a character is missed: first those of the language's own phrases, and then whole fonts.
std::vector<FontOffer> fonts_on_offer(const std::string& family, const std::string& language,
                                      FontStyle style) {
    const std::filesystem::path folder = "/game/fonts";
    const bool bold = style == FontStyle::bold;
    std::vector<std::string> files;
    if (language != "en") {
        files.push_back("letters-" + language + ".ttf");
    }
    for (const SpareFont& spare : spare_fonts_for(language)) {
        files.push_back(spare.file);
    }

    std::vector<FontOffer> offers{offer_of(folder / (family + (bold ? "-Bold.otf" : "-Regular.otf")), bold)};
    auto next = files.begin();
    for (; next != files.end() && exists(folder / *next); ++next) {
        offers.push_back(offer_of(folder / *next));
    }
    offers.push_back(offer_of(folder / "names.ttf"));
    if (next != files.end()) {
        offers.push_back({{}, [file = *next](char32_t character) {
                              constexpr char32_t first_of_cjk = 0x2e80;
                              if (character >= first_of_cjk && character <= 0xffff &&
                                  !page_object().isUndefined()) {
                                  page_object().call<void>("fetchFont", file);
                              }
                              return false;
                          }});
    }
    return offers;
}

} // namespace ib::platform
