#pragma once

#include "content/kinds/mod.hpp"
#include "content/levels/read_level.hpp"
#include "content/library/campaign.hpp"

// The levels, campaigns and mods in the user's folder. They may come from strangers, so none may lead out of
// `levels/` or its own `mods/NAME/`.

namespace ib::career {

struct CustomEntry {
    enum class Kind : std::uint8_t { campaign, mod, level };

    Kind kind{};
    /// For a mod, its folder: it stands for the game's own campaign, played with the mod's data.
    std::filesystem::path file;
    std::filesystem::path mod; ///< empty outside mods
};

/// Those in `levels/`, and then each mod's. A level that a campaign lists has no entry of its own.
std::vector<CustomEntry> list_custom(const std::filesystem::path& user_folder);

/// Reads a level of any format that lies anywhere, and holds it to its own folder if that is one of the
/// user's.
std::optional<Level> read_custom_level(const std::filesystem::path& file,
                                       const std::filesystem::path& user_folder, const Rules& rules,
                                       Diagnostics& diagnostics, Scrutiny scrutiny = Scrutiny::runnable);

/// Likewise for a list of levels. Their ids and records are apart from those of the game's own campaign, even
/// if this is that campaign with a mod.
std::optional<Campaign> read_custom_campaign(const std::filesystem::path& file,
                                             const std::filesystem::path& user_folder, const Mod& mod,
                                             const Rules& rules, Diagnostics& diagnostics);

/// What progress and replays know a level by, such as "custom/mods/wasps/levels/nest.toml".
std::string custom_id(const std::filesystem::path& file, const std::filesystem::path& user_folder);

/// What its times are kept under. A change to the level or to its mod's rules begins new records.
std::string custom_record(const std::string& id, std::string_view level_bytes, const Rules& rules);

} // namespace ib::career
