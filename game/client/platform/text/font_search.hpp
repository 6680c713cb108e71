#pragma once

#include "client/platform/text/font_file.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ib::platform {

enum class FontStyle : std::uint8_t { regular, bold, emoji };

struct FontOffer {
    FontFile file;
    std::function<bool(char32_t)> has;
};

/// The file is opened only when it is first asked for a character.
FontOffer offer_of(const std::filesystem::path& path, bool bold = false);

/// One that every package carries, for the letters that the game's own family lacks.
struct SpareFont {
    std::string family;
    std::string file;
};

/// Those for a language, best first.
std::vector<SpareFont> spare_fonts_for(std::string_view language);

/// "ja" for "ja-JP", and "en" for every language that the game's own family can write.
std::string language_of_letters(std::string_view language);

/// Every font that can be had, nearest first. The definitions are in game/system.
std::vector<FontOffer> fonts_on_offer(const std::string& family, const std::string& language,
                                      FontStyle style);

/// Finds the font for a character.
class FontSearch {
public:
    FontSearch(std::string family, std::string language)
        : family_(std::move(family)), language_(std::move(language)) {}

    /// The family itself if it has all of `characters`, or else the nearest font that does. Null if none.
    const FontFile* find(std::u32string_view characters, FontStyle style);

private:
    std::string family_;
    std::string language_;
    std::map<FontStyle, std::vector<FontOffer>> offers_;
};

} // namespace ib::platform
