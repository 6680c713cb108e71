#pragma once

#include <array>
#include <memory>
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
    ~FontSearch();
    FontSearch(const FontSearch&) = delete;
    FontSearch& operator=(const FontSearch&) = delete;

    /// The family itself if it can draw `character`, or else the nearest font that can.
    std::optional<FontFile> find(char32_t character, bool bold);

private:
    struct Match;

    /// Slow: it weighs every installed font.
    void ask_the_system(char32_t character, bool bold);

    std::string family_;
    /// Regular and bold, each in the order found.
    std::array<std::vector<Match>, 2> matches_;
};

} // namespace ib::platform
