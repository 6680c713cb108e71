#pragma once

#include "base/protocol/dressing.hpp"
#include "content/kinds/mod.hpp"

namespace ib {

class DataTable;

/// The names that a level can be dressed with. What they stand for is the picture's and the sound's business.
struct Wardrobe {
    std::vector<std::string> worlds; ///< the first is the default
    std::map<Facet, std::vector<std::string>> choices;
    std::vector<std::string> landmarks;
    std::vector<std::string> music;
};

/// The game's own, and then those that a mod adds. Nothing if a file cannot be read; the picture says why.
std::optional<Wardrobe> read_wardrobe(const std::filesystem::path& data_folder, const Mod& mod);

/// The pieces in the game's and the mod's `music/`, and "none", which is silence.
std::vector<std::string> music_names(const std::filesystem::path& data_folder, const Mod& mod);
/// The effects in their `sounds/`, and "none".
std::vector<std::string> effect_names(const std::filesystem::path& data_folder, const Mod& mod);

/// The name that a key gives, in lower case, or empty if it is left out. With no `known`, any will do.
std::string read_look_name(DataTable& table, std::string_view key, const std::vector<std::string>* known);
/// The same for one of the wardrobe's worlds, which is the first if it is left out.
std::string read_world_name(DataTable& table, std::string_view key, const std::optional<Wardrobe>& wardrobe);

} // namespace ib
