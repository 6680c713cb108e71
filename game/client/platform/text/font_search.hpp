#pragma once

#include "client/platform/owned.hpp"

#include <fontconfig/fontconfig.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ib::platform {

struct FontFile {
    std::string path;
    int index = 0; ///< of the face, in a collection
    bool bold = false;

    friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

enum class FontStyle : std::uint8_t { regular, bold, emoji };

/// Finds fonts wherever this system keeps them.
class FontSearch {
public:
    explicit FontSearch(std::string family) : family_(std::move(family)) {}

    /// The family itself if it has all of `characters`, or else the nearest font that does. Null if none.
    const FontFile* find(std::u32string_view characters, FontStyle style);

private:
    struct Match {
        Owned<FcCharSet, FcCharSetDestroy> characters;
        FontFile file;
    };

    /// Every installed font, nearest first.
    std::vector<Match> ask_the_system(FontStyle style) const;

    std::string family_;
    std::map<FontStyle, std::vector<Match>> matches_;
};

} // namespace ib::platform
