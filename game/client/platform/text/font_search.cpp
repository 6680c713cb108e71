#include "client/platform/text/font_search.hpp"

#include <algorithm>

namespace ib::platform {
namespace {

using FontPattern = Owned<FcPattern, FcPatternDestroy>;

bool covers(const FontPattern& font, char32_t character) {
    FcCharSet* covered = nullptr;
    return FcPatternGetCharSet(font.get(), FC_CHARSET, 0, &covered) == FcResultMatch &&
           FcCharSetHasChar(covered, character) == FcTrue;
}

} // namespace

FontSearch::FontSearch(std::string family) : family_(std::move(family)) {
    ask_the_system('A', false);
    ask_the_system('A', true);
}

const std::optional<FontFile>& FontSearch::find(char32_t character, bool bold) {
    const auto [answer, fresh] = answers_.try_emplace({character, bold});
    if (!fresh) {
        return answer->second;
    }
    const std::vector<Match>& matches = matches_[bold ? 1 : 0];
    const auto has_it = [&](const Match& match) { return covers(match.font, character); };
    if (std::ranges::none_of(matches, has_it)) {
        ask_the_system(character, bold);
    }
    const auto found = std::ranges::find_if(matches, has_it);
    return answer->second = found == matches.end() ? std::nullopt : std::optional(found->file);
}

void FontSearch::ask_the_system(char32_t character, bool bold) {
    const Owned<FcCharSet, FcCharSetDestroy> needed(FcCharSetCreate());
    FcCharSetAddChar(needed.get(), character);

    const FontPattern wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family_.c_str()));
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddBool(wanted.get(), FC_OUTLINE, FcTrue);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, needed.get());
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    FontPattern font(FcFontMatch(nullptr, wanted.get(), &result));
    FcChar8* path = nullptr;
    if (!font || !covers(font, character) ||
        FcPatternGetString(font.get(), FC_FILE, 0, &path) != FcResultMatch) {
        return;
    }
    FontFile file{reinterpret_cast<const char*>(path)};
    FcBool faked = FcFalse;
    int weight = 0;
    FcPatternGetInteger(font.get(), FC_INDEX, 0, &file.index);
    FcPatternGetInteger(font.get(), FC_WEIGHT, 0, &weight);
    FcPatternGetBool(font.get(), FC_EMBOLDEN, 0, &faked);
    file.bold = weight >= FC_WEIGHT_DEMIBOLD && faked == FcFalse;
    matches_[bold ? 1 : 0].push_back({std::move(font), std::move(file)});
}

} // namespace ib::platform
