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

/// Every font that can be had, nearest first. The definitions are in game/system.
std::vector<FontOffer> fonts_on_offer(const std::string& family, FontStyle style);

/// Finds the font for a character.
class FontSearch {
public:
    explicit FontSearch(std::string family) : family_(std::move(family)) {}

    /// The family itself if it has all of `characters`, or else the nearest font that does. Null if none.
    const FontFile* find(std::u32string_view characters, FontStyle style);

private:
    std::string family_;
    std::map<FontStyle, std::vector<FontOffer>> offers_;
};

} // namespace ib::platform
