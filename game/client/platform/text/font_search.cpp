#include "client/platform/text/font_search.hpp"

#include <algorithm>
#include <span>

namespace ib::platform {
namespace {

/// Empty if the font does not say.
std::string_view text_of(const FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? reinterpret_cast<char*>(text) : "";
}

} // namespace

const FontFile* FontSearch::find(std::u32string_view characters, FontStyle style) {
    const auto [matches, fresh] = matches_.try_emplace(style);
    if (fresh) {
        matches->second = ask_the_system(style);
    }
    const auto found = std::ranges::find_if(matches->second, [&](const Match& match) {
        return std::ranges::all_of(characters, [&](char32_t character) {
            return FcCharSetHasChar(match.characters.get(), character) == FcTrue;
        });
    });
    return found != matches->second.end() ? &found->file : nullptr;
}

std::vector<FontSearch::Match> FontSearch::ask_the_system(FontStyle style) const {
    const Owned<FcPattern, FcPatternDestroy> wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family_.c_str()));
    FcPatternAddInteger(wanted.get(), FC_WEIGHT,
                        style == FontStyle::bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddBool(wanted.get(), FC_COLOR, style == FontStyle::emoji ? FcTrue : FcFalse);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    const Owned<FcFontSet, FcFontSetDestroy> sorted(
        FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
    std::vector<Match> matches;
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
            matches.push_back({decltype(Match::characters)(FcCharSetCopy(characters)), std::move(file)});
        }
    }
    return matches;
}

} // namespace ib::platform
