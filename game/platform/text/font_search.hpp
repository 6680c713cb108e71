#pragma once

#include <optional>
#include <string>

namespace ib::platform {

struct FontFile {
    std::string path;
    int index = 0; ///< of the face, in a collection

    friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// Asks the system for the font nearest to `family` that can draw `character`.
std::optional<FontFile> find_font(const std::string& family, bool bold, char32_t character);

} // namespace ib::platform
