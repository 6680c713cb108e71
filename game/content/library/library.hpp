#pragma once

#include "base/core/game_folder.hpp"
#include "content/kinds/mod.hpp"
#include "content/levels/read_level.hpp"
#include "content/library/campaign.hpp"
#include "content/library/folder.hpp"

namespace ib {

/// The game's rules, with a mod's over them. Neither is null: with no mod, `mod` is an empty one.
struct Ruleset {
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Mod> mod = std::make_shared<const Mod>();
};

struct LoadedLevel : Ruleset {
    std::shared_ptr<const Level> level;
    std::filesystem::path file;
    /// What progress and replays know it by, such as "campaign/first_blood.toml" or
    /// "custom/mods/wasps/levels/nest.toml".
    std::string id;
    /// What its times are kept under. For a custom level, a change to it or to its mod's rules begins anew.
    std::string record;

    /// False only for a level of one of the game's own campaigns, with no mod.
    bool is_custom() const { return id.starts_with(custom_prefix); }
};

struct LoadedCampaign : Ruleset {
    Campaign campaign;
    /// What `Library::campaign` was asked for.
    std::filesystem::path path;

    bool is_custom() const { return !path.empty(); }
};

/// Something in the user's folder that can be played, or a file there that the game cannot use.
struct CustomEntry {
    enum class Kind : std::uint8_t { campaign, level, mod, unused };

    Kind kind{};
    /// For `Library::level` if it is a level, and otherwise for `Library::campaign`.
    std::filesystem::path file;
    std::filesystem::path mod; ///< empty outside mods
    std::string why;           ///< for an unused file: the cause, and where it belongs
};

/// NAME.txt for NAME.toml.
std::filesystem::path solution_file(std::filesystem::path puzzle);

/// The one way from a path to something playable. It remembers nothing: each call reads the files as they are
/// now, and gives nothing if it added an error to `diagnostics`.
///
/// What is in the user's folder may come from strangers, so it may not lead out of `levels/` or its own
/// `mods/NAME/`. A zip is a mod wherever it lies, and a file in it is named as `PACK.zip/PATH`.
struct Library {
    std::filesystem::path user_folder; ///< may be empty, to open only the game's own
    std::filesystem::path data = data_folder();
    std::filesystem::path own_campaign = levels_folder() / "campaign.toml";
    /// A folder outside the user's that is to be taken for a mod. May be empty.
    std::filesystem::path mod_elsewhere;
    /// Opens a zip, or an entry of the user's `mods/`.
    FolderOpener open_mod = open_mod_on_disk;

    /// The `mods/NAME` or the zip that `file` lies in. Empty if none.
    std::filesystem::path mod_holding(const std::filesystem::path& file) const;
    /// An empty `mod_folder` gives the game's own.
    std::optional<Ruleset> rules(const std::filesystem::path& mod_folder, Diagnostics& diagnostics) const;
    /// One of the game's own files in `data/`, such as "survival.toml". Its name is its whole path.
    /// A `mod` that has a file of that name replaces it.
    std::optional<SourceFile> data_file(std::string_view name, Diagnostics& diagnostics,
                                        const Mod& mod = {}) const;

    /// A level of any format that lies anywhere, under the rules of the mod that holds it.
    std::optional<LoadedLevel> level(const std::filesystem::path& file, Diagnostics& diagnostics) const;
    /// The same under rules that were read already.
    std::optional<LoadedLevel> level(const std::filesystem::path& file, const Ruleset& ruleset,
                                     Diagnostics& diagnostics, LevelCheck check = LevelCheck::runnable) const;
    /// The same for TOML that came from elsewhere, such as a replay. It is named as if it were `file`.
    std::optional<LoadedLevel> level(const SourceFile& source, const std::filesystem::path& file,
                                     const Ruleset& ruleset, Diagnostics& diagnostics) const;
    /// One of a campaign's, under its rules and with the id that it gives.
    std::optional<LoadedLevel> level(const LoadedCampaign& campaign, std::size_t index,
                                     Diagnostics& diagnostics) const;

    /// The input script beside a puzzle's file. Nothing, and no error, if there is none.
    std::optional<SourceFile> solution(const std::filesystem::path& puzzle, Diagnostics& diagnostics) const;

    /// `path` is a list of levels; or a mod's folder, for the game's campaign with that mod; or empty, for
    /// the game's campaign as it is. The levels must exist, but are not checked.
    std::optional<LoadedCampaign> campaign(const std::filesystem::path& path, Diagnostics& diagnostics) const;
    /// The same under rules that were read already.
    std::optional<LoadedCampaign> campaign(const std::filesystem::path& path, const Ruleset& ruleset,
                                           Diagnostics& diagnostics) const;

    /// The `path` of each of the game's own campaigns: the empty one, and then the other lists that lie
    /// beside `own_campaign`, in order of name.
    std::vector<std::filesystem::path> own_campaigns() const;
    /// The list of trick shots, whose worlds are its sets. It is the game's own, but none of those.
    std::filesystem::path own_puzzles() const { return own_campaign.parent_path() / "puzzles.toml"; }
    /// The list of arenas for versus, likewise.
    std::filesystem::path own_arenas() const { return own_campaign.parent_path() / "versus.toml"; }

    /// What is in `levels/`, and then in each mod, in the order that people count. A level that a campaign
    /// lists has no entry of its own.
    std::vector<CustomEntry> list_custom() const;
    /// The same for a zip, or for a folder among the user's. Any other file is one level or one campaign.
    std::vector<CustomEntry> list(const std::filesystem::path& path) const;
    /// Names each file in the mod that the game cannot use. An empty `mod` has none.
    void warn_of_unused(const std::filesystem::path& mod, Diagnostics& diagnostics) const;
    /// `levels/` and `mods/`: all that `list_custom` looks at.
    std::vector<std::filesystem::path> custom_folders() const;
    /// The files and folders whose saving may change a level, played alone or in a `LoadedCampaign::path`.
    std::vector<std::filesystem::path> paths_to_watch(const std::filesystem::path& level,
                                                      const std::filesystem::path& campaign = {}) const;
};

} // namespace ib
