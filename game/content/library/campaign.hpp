#pragma once

#include "content/kinds/wardrobe.hpp"
#include "content/library/folder.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ib {

/// In characters, for each piece of story.
inline constexpr int longest_story = 2000;

struct CampaignLevel {
    /// What saves know it by: its path from the list's folder, such as "campaign/first_blood.toml".
    std::string id;
    std::filesystem::path file;
    std::size_t world = 0; ///< an index into `Campaign::worlds`
    /// What its times are kept under.
    std::string record = id;
};

struct CampaignWorld {
    std::string name; ///< as shown to the player
    std::string look; ///< one of the worlds in looks.toml
    /// Its levels are `count` of `Campaign::levels`, starting at `first`.
    std::size_t first = 0;
    std::size_t count = 0;
    // A line of story for each end of it. Empty for its look's.
    std::string opening;
    std::string closing;
};

/// The level of another campaign that a player must pass to open this one.
struct Prerequisite {
    std::string written; ///< as that campaign lists it
    Place place;
    // These are found by `Library::campaign`.
    std::string id;
    std::string campaign; ///< its name, which is empty for the game's first
    std::string number;   ///< such as "2-12"
};

/// Levels in the order of play. There is at least one in each world.
struct Campaign {
    std::vector<CampaignWorld> worlds;
    std::vector<CampaignLevel> levels;
    std::string name; ///< `Library::campaign` leaves it empty only for the game's first
    // Its story. Any may be empty.
    std::string opening;
    std::string ending_title;
    std::string ending;
    std::optional<Prerequisite> opens_after;
};

/// Its world and its place in that, such as "2-12".
std::string level_number(const Campaign& campaign, std::size_t level);

/// A list that is still being made may have worlds with no levels.
enum class EmptyWorlds : std::uint8_t { refused, allowed };

/// Reads a list such as `levels/campaign.toml`. Its levels must exist, in some letter case, but are not read.
/// With no `wardrobe`, a world may have any look.
///
///     format = 1
///
///     [[world]]
///     name = "The Dust Bowl"
///     levels = ["campaign/first_blood.toml", "campaign/ricochet.toml"]
std::optional<Campaign> read_campaign(const std::filesystem::path& path, Diagnostics& diagnostics,
                                      const Folder& folder = DiskFolder(),
                                      const std::optional<Wardrobe>& wardrobe = {},
                                      EmptyWorlds empty_worlds = EmptyWorlds::refused);

/// The index of the level that is that file, however its path is spelt.
std::optional<std::size_t> find_level(const Campaign& campaign, const std::filesystem::path& file);

} // namespace ib
