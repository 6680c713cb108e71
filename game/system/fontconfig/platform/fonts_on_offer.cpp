#include "client/platform/text/font_search.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

namespace ib::platform {
namespace {

/// Empty if the font does not say.
std::string_view text_of(const FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? reinterpret_cast<char*>(text) : "";
}

} // namespace

std::vector<FontOffer> fonts_on_offer(const std::string& family, const std::string& language,
                                      FontStyle style) {
    const Owned<FcPattern, FcPatternDestroy> wanted(FcPatternCreate());
    const auto ask_for = [&](const char* property, const std::string& value) {
        FcPatternAddString(wanted.get(), property, reinterpret_cast<const FcChar8*>(value.c_str()));
    };
    ask_for(FC_FAMILY, family);
    if (language != "en") {
        // The language finds a fit stand-in for a spare font that is not installed.
        ask_for(FC_LANG, language == "zh" ? "zh-cn" : language);
        for (const SpareFont& spare : spare_fonts_for(language)) {
            ask_for(FC_FAMILY, spare.family);
        }
    }
    FcPatternAddInteger(wanted.get(), FC_WEIGHT,
                        style == FontStyle::bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddBool(wanted.get(), FC_COLOR, style == FontStyle::emoji ? FcTrue : FcFalse);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    const Owned<FcFontSet, FcFontSetDestroy> sorted(
        FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
    std::vector<FontOffer> offers;
    for (const FcPattern* font : sorted ? std::span(sorted->fonts, sorted->nfont) : std::span<FcPattern*>()) {
        // Older formats cannot be shaped.
        const std::string_view format = text_of(font, FC_FONTFORMAT);
        FcCharSet* characters = nullptr;
        if ((format == "TrueType" || format == "CFF") &&
            FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch) {
            FontFile file{std::string(text_of(font, FC_FILE))};
            int weight = 0;
            FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
            FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
            file.bold = weight >= FC_WEIGHT_DEMIBOLD;
            const std::shared_ptr<FcCharSet> kept(FcCharSetCopy(characters), FcCharSetDestroy);
            offers.push_back({std::move(file), [kept](char32_t character) {
                                  return FcCharSetHasChar(kept.get(), character) == FcTrue;
                              }});
        }
    }
    return offers;
}

} // namespace ib::platform
