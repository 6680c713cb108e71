#include "client/platform/text/font_search.hpp"

#include <algorithm>
#include <memory>

namespace ib::platform {

FontOffer offer_of(const std::filesystem::path& path, bool bold) {
    struct Opened {
        FreeTypeHandle library;
        FaceHandle face;
    };
    const FontFile file{path.string(), 0, bold};
    return {file, [file, opened = std::make_shared<Opened>()](char32_t character) {
                if (!opened->library) {
                    opened->library = start_freetype();
                    opened->face = open_face(opened->library.get(), file);
                }
                return opened->face && FT_Get_Char_Index(opened->face.get(), character) != 0;
            }};
}

std::vector<SpareFont> spare_fonts_for(std::string_view language) {
    // The first has kana and Hangul too, but it draws kanji as they are written in China.
    const SpareFont chinese{"WenQuanYi Micro Hei", "wqy-microhei.ttc"};
    const SpareFont japanese{"MotoyaLCedar", "MTLc3m.ttf"};
    return language_of_letters(language) == "ja" ? std::vector{japanese, chinese} : std::vector{chinese};
}

std::string language_of_letters(std::string_view language) {
    const std::string_view bare = language.substr(0, language.find_first_of("-_"));
    return std::string(bare == "ja" || bare == "ko" || bare == "zh" ? bare : "en");
}

const FontFile* FontSearch::find(std::u32string_view characters, FontStyle style) {
    const auto [offers, fresh] = offers_.try_emplace(style);
    if (fresh) {
        offers->second = fonts_on_offer(family_, language_, style);
    }
    const auto found = std::ranges::find_if(offers->second, [&](const FontOffer& offer) {
        return std::ranges::all_of(characters, std::cref(offer.has));
    });
    return found != offers->second.end() ? &found->file : nullptr;
}

} // namespace ib::platform
