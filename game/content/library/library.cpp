#include "content/library/library.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/library/read_mod.hpp"
#include "content/tiled/tiled.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace ib {
namespace {

namespace fs = std::filesystem;

/// The entry of the user's `levels/` or `mods/` that `file` is, or lies under. Empty if there is none.
fs::path entry_holding(const fs::path& file, const fs::path& user_folder, const char* part) {
    const fs::path name = user_folder.empty() ? fs::path{} : branch_of(file, user_folder / part);
    return name.empty() ? name : user_folder / part / name;
}

/// The user's `levels/` or `mods/NAME/` that holds `file`. Empty if it lies elsewhere.
fs::path home_of(const Library& library, const fs::path& file) {
    if (fs::path mod = library.mod_holding(file); !mod.empty()) {
        return mod;
    }
    return entry_holding(file, library.user_folder, "levels").empty() ? fs::path{}
                                                                      : library.user_folder / "levels";
}

/// Null, with an error, for a mod that cannot be opened.
std::shared_ptr<const Folder> open_home(const Library& library, const fs::path& home,
                                        Diagnostics& diagnostics) {
    if (home.empty()) {
        return std::make_shared<const DiskFolder>();
    }
    // A Tiled map may use the game's tileset, or one that several of the user's share.
    std::vector shared{library.user_folder, game_folder()};
    return home == library.user_folder / "levels"
               ? std::make_shared<const DiskFolder>(home, std::move(shared))
               : library.open_mod(home, std::move(shared), diagnostics);
}

/// The mod that a campaign's path names or lies in.
fs::path mod_of_campaign(const Library& library, const fs::path& path) {
    return path.empty() ? path : library.mod_holding(path / "data");
}

bool names_a_mod(const Library& library, const fs::path& path) {
    return !mod_of_campaign(library, path).empty() && library.mod_holding(path).empty();
}

std::string custom_id(const Library& library, const fs::path& file) {
    const fs::path home = home_of(library, file);
    std::error_code ignored;
    const fs::path name =
        home.empty() ? file.filename()
                     : home.lexically_relative(library.user_folder) / fs::relative(file, home, ignored);
    return std::string(custom_prefix) + name.generic_string();
}

std::string custom_record(const std::string& id, std::string_view level_bytes, const Rules& rules) {
    return fmt::format("{}@{:016x}", id, version_of(level_bytes, rules.sources));
}

/// Gives a level that is played alone its id and its record.
LoadedLevel named_by_file(const Library& library, LoadedLevel loaded) {
    Diagnostics harmless;
    const auto own =
        loaded.mod->folder.empty() ? read_campaign(library.own_campaign, harmless) : std::nullopt;
    if (const auto index = own ? find_level(*own, loaded.file) : std::nullopt) {
        loaded.id = own->levels[*index].id;
        loaded.record = own->levels[*index].record;
    } else {
        loaded.id = custom_id(library, loaded.file);
        loaded.record = custom_record(loaded.id, loaded.level->source.bytes, *loaded.rules);
    }
    return loaded;
}

/// Null if there was any error. A file with an unknown ending is taken for TOML.
std::shared_ptr<const Level> read_any_level(const Library& library, const fs::path& file, const Rules& rules,
                                            Diagnostics& diagnostics, LevelCheck check) {
    const auto folder = open_home(library, home_of(library, file), diagnostics);
    const auto bytes = folder ? folder->read_text(file, diagnostics) : std::nullopt;
    if (!bytes) {
        return nullptr;
    }
    std::optional<Level> level =
        tiled::is_tiled_map(file) ? tiled::parse_tiled_level(*bytes, file, rules, diagnostics, check,
                                                             std::bind_front(&Folder::read_for_map, folder))
                                  : parse_level(*bytes, file.string(), rules, diagnostics, check);
    return level ? std::make_shared<const Level>(std::move(*level)) : nullptr;
}

bool is_campaign(const fs::path& file, const Folder& folder) {
    Diagnostics ignored;
    const auto bytes = folder.read_text(file, ignored);
    bool found = false;
    // Searching is far quicker than parsing, and rules out nearly every level.
    if (bytes && lower_case(*bytes).find("levels") != std::string::npos) {
        parse_data(*bytes, "", formats::campaign, ignored, [&](DataTable& top) {
            const DataValue* world = top.take("world");
            found = !top.has("map") && world != nullptr && world->type != DataValue::Type::text;
        });
    }
    return found || lower_case(file.filename().string()) == "campaign.toml";
}

/// `mod` is `home` if that is a mod, and otherwise empty.
void list_home(const Library& library, const fs::path& home, const fs::path& mod,
               std::vector<CustomEntry>& entries) {
    Diagnostics ignored;
    const auto folder = open_home(library, home, ignored);
    if (!folder) {
        entries.push_back({CustomEntry::Kind::mod, mod, mod}); // so that its refusal is seen
        return;
    }
    std::vector<fs::path> levels;
    std::set<fs::path> in_campaigns;
    bool has_data = false;
    for (const fs::path& file : folder->list(home)) {
        if (!mod.empty() && *file.lexically_relative(mod).begin() == "data") {
            has_data = true;
        } else if (tiled::format_of(file) == tiled::LevelFormat::toml && is_campaign(file, *folder)) {
            entries.push_back({CustomEntry::Kind::campaign, file, mod});
            const Campaign campaign = read_campaign(file, ignored, *folder).value_or(Campaign{});
            for (const CampaignLevel& level : campaign.levels) {
                in_campaigns.insert(level.file);
            }
        } else if (tiled::format_of(file)) {
            levels.push_back(file);
        }
    }
    for (const fs::path& file : levels) {
        if (!in_campaigns.contains(file)) {
            entries.push_back({CustomEntry::Kind::level, file, mod});
        }
    }
    if (has_data) {
        entries.push_back({CustomEntry::Kind::mod, mod, mod});
    }
}

/// In order of name, and without the hidden ones.
std::set<fs::path> entries_in(const fs::path& folder) {
    std::set<fs::path> entries;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (!entry.path().filename().string().starts_with('.')) {
            entries.insert(entry.path());
        }
    }
    return entries;
}

} // namespace

fs::path Library::mod_holding(const fs::path& file) const {
    return entry_holding(file.parent_path() / ".", user_folder, "mods");
}

std::optional<Ruleset> Library::rules(const fs::path& mod_folder, Diagnostics& diagnostics) const {
    std::optional<Mod> mod = Mod{};
    if (!mod_folder.empty()) {
        const auto folder = open_home(*this, mod_folder, diagnostics);
        mod = folder ? read_mod(mod_folder, folder, diagnostics) : std::nullopt;
    }
    std::optional<Rules> rules = mod ? read_rules(data, diagnostics, *mod) : std::nullopt;
    if (!rules) {
        return std::nullopt;
    }
    return Ruleset{std::make_shared<const Rules>(std::move(*rules)),
                   std::make_shared<const Mod>(std::move(*mod))};
}

std::optional<SourceFile> Library::data_file(std::string_view name, Diagnostics& diagnostics) const {
    std::optional<std::string> bytes = read_file(data / name, diagnostics);
    return bytes ? std::optional(SourceFile{(data / name).string(), std::move(*bytes)}) : std::nullopt;
}

std::optional<LoadedLevel> Library::level(const fs::path& file, Diagnostics& diagnostics) const {
    const std::optional<Ruleset> ruleset = rules(mod_holding(file), diagnostics);
    return ruleset ? level(file, *ruleset, diagnostics) : std::nullopt;
}

std::optional<LoadedLevel> Library::level(const fs::path& file, const Ruleset& ruleset,
                                          Diagnostics& diagnostics, LevelCheck check) const {
    const auto level = read_any_level(*this, file, *ruleset.rules, diagnostics, check);
    return level ? std::optional(named_by_file(*this, {ruleset, level, file})) : std::nullopt;
}

std::optional<LoadedLevel> Library::level(const SourceFile& source, const fs::path& file,
                                          const Ruleset& ruleset, Diagnostics& diagnostics) const {
    std::optional<Level> level = parse_level(source.bytes, source.name, *ruleset.rules, diagnostics);
    if (!level) {
        return std::nullopt;
    }
    return named_by_file(*this, {ruleset, std::make_shared<const Level>(std::move(*level)), file});
}

std::optional<LoadedLevel> Library::level(const LoadedCampaign& campaign, std::size_t index,
                                          Diagnostics& diagnostics) const {
    const CampaignLevel& listed = campaign.campaign.levels.at(index);
    const auto level = read_any_level(*this, listed.file, *campaign.rules, diagnostics, LevelCheck::runnable);
    if (!level) {
        return std::nullopt;
    }
    return LoadedLevel{{campaign.rules, campaign.mod}, level, listed.file, listed.id, listed.record};
}

std::optional<LoadedCampaign> Library::campaign(const fs::path& path, Diagnostics& diagnostics) const {
    const std::optional<Ruleset> ruleset = rules(mod_of_campaign(*this, path), diagnostics);
    return ruleset ? campaign(path, *ruleset, diagnostics) : std::nullopt;
}

std::optional<LoadedCampaign> Library::campaign(const fs::path& path, const Ruleset& ruleset,
                                                Diagnostics& diagnostics) const {
    const bool is_own = path.empty() || names_a_mod(*this, path);
    const fs::path& list = is_own ? own_campaign : path;
    const fs::path home = path.empty() ? path : home_of(*this, list);
    const auto folder = open_home(*this, home, diagnostics);
    std::optional<Campaign> campaign = folder ? read_campaign(list, diagnostics, *folder) : std::nullopt;
    if (!campaign) {
        return std::nullopt;
    }
    // Any other campaign keeps its progress and times apart from the game's, even if it has the same levels.
    for (CampaignLevel& level : path.empty() ? std::span<CampaignLevel>() : campaign->levels) {
        const auto bytes = folder->read_text(level.file, diagnostics);
        if (!bytes) {
            return std::nullopt;
        }
        level.id = is_own && home.empty() ? fmt::format("{}with/{}/{}", custom_prefix,
                                                        ruleset.mod->folder.filename().string(), level.id)
                                          : custom_id(*this, level.file);
        level.record = custom_record(level.id, *bytes, *ruleset.rules);
    }
    return LoadedCampaign{ruleset, std::move(*campaign), path};
}

std::vector<CustomEntry> Library::list_custom() const {
    std::vector<CustomEntry> entries;
    list_home(*this, user_folder / "levels", {}, entries);
    for (const fs::path& mod : entries_in(user_folder / "mods")) {
        list_home(*this, mod, mod, entries);
    }
    return entries;
}

std::vector<fs::path> Library::custom_folders() const {
    return {user_folder / "levels", user_folder / "mods"};
}

std::vector<fs::path> Library::paths_to_watch(const fs::path& level, const fs::path& campaign) const {
    std::vector<fs::path> paths{level, data};
    if (const fs::path mod = campaign.empty() ? mod_holding(level) : mod_of_campaign(*this, campaign);
        !mod.empty()) {
        paths.push_back(mod / "data");
    }
    if (!campaign.empty() && !names_a_mod(*this, campaign)) {
        paths.push_back(campaign);
    }
    if (std::error_code ignored; tiled::is_tiled_map(level)) {
        constexpr auto tilesets_and_templates = name_list(".tsx", ".tsj", ".tx", ".tj");
        for (const fs::path& file : entries_in(fs::absolute(level, ignored).parent_path())) {
            if (std::ranges::count(tilesets_and_templates, file.extension().string()) > 0) {
                paths.push_back(file);
            }
        }
    }
    return paths;
}

} // namespace ib
