#pragma once

#include "base/protocol/dressing.hpp"
#include "content/kinds/mod.hpp"

namespace ib {

/// The names in looks.toml that a level can be dressed with. What they stand for is the picture's business.
struct Wardrobe {
    std::map<Facet, std::vector<std::string>> choices;
    std::vector<std::string> landmarks;
};

/// The game's own, and then those that a mod adds. Nothing if a file cannot be read; the picture says why.
std::optional<Wardrobe> read_wardrobe(const std::filesystem::path& data_folder, const Mod& mod);

} // namespace ib
