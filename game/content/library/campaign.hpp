#pragma once

#include "content/library/folder.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ib {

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
    std::string look; ///< "desert", "marsh" or "glacier"
    /// Its levels are `count` of `Campaign::levels`, starting at `first`.
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Levels in the order of play. There is at least one in each world.
struct Campaign {
    std::vector<CampaignWorld> worlds;
    std::vector<CampaignLevel> levels;
    std::string name; ///< may be empty
};

/// Reads a list such as `levels/campaign.toml`. Its levels must exist, in some letter case, but are not read.
///
///     format = 1
///
///     [[world]]
///     name = "The Dust Bowl"
///     look = "desert"
///     levels = ["campaign/first_blood.toml", "campaign/ricochet.toml"]
std::optional<Campaign> read_campaign(const std::filesystem::path& path, Diagnostics& diagnostics,
                                      const Folder& folder = DiskFolder());

/// The index of the level that is that file, however its path is spelt.
std::optional<std::size_t> find_level(const Campaign& campaign, const std::filesystem::path& file);

} // namespace ib
