#pragma once

#include "client/platform/owned.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ib::platform {

struct FontFile {
    std::string path;
    int index = 0; ///< of the face, in a collection
    bool bold = false;

    friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// Finds fonts wherever this system keeps them.
class FontSearch {
public:
    explicit FontSearch(std::string family);

    /// The family itself if it can draw `character`, or else the nearest font that can.
    const std::optional<FontFile>& find(char32_t character, bool bold);

private:
    struct Match {
        Owned<FcPattern, FcPatternDestroy> font;
        FontFile file;
    };

    /// Slow: it weighs every installed font.
    void ask_the_system(char32_t character, bool bold);

    std::string family_;
    /// Regular and bold, each in the order found.
    std::array<std::vector<Match>, 2> matches_;
    /// By character and boldness. It spares asking again about one that no font has.
    std::map<std::pair<char32_t, bool>, std::optional<FontFile>> answers_;
};

} // namespace ib::platform
