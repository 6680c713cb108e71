#pragma once

#include "content/library/library.hpp"

namespace ib::editor {

/// Files that the editor offers together.
struct Collection {
    enum class Kind : std::uint8_t { own_levels, shipped, in_mods, own_campaigns };

    Kind kind{};
    std::string name; ///< as a shipped list gives it; the first campaign has none
    std::vector<std::filesystem::path> files;
};

/// All that there is to open: the user's levels, newest first; each of the game's lists; the levels in mods
/// and packs; and the user's campaigns.
std::vector<Collection> collections_in(const Library& library);

/// Whether the file is a campaign's list, be it in a zip or have it mistakes.
bool names_a_campaign(const Library& library, const std::filesystem::path& file);

/// What stands for a campaign among others. Either may be empty.
struct Cover {
    std::string name;
    std::filesystem::path first_level;
};

/// Even of a list that has mistakes, as one that is being made has.
Cover cover_of(const Library& library, const std::filesystem::path& list);

/// Whether the editor could save over it: it is neither in a zip nor a Tiled map.
bool can_be_saved_over(const std::filesystem::path& file);

void sort_newest_first(std::vector<std::filesystem::path>& files);

} // namespace ib::editor
