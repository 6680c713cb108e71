#include "content/library/custom.hpp"

#include "base/core/files.hpp"
#include "base/core/folders.hpp"
#include "base/core/game_folder.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/tiled/load_level.hpp"

#include <fmt/core.h>

#include <set>

namespace ib::career {
namespace {

namespace fs = std::filesystem;

/// The user's `levels/` or `mods/NAME/` that holds `file`. Empty if it lies elsewhere.
fs::path home_of(const fs::path& file, const fs::path& user_folder) {
    if (fs::path mod = mod_holding(file, user_folder); !mod.empty()) {
        return mod;
    }
    return branch_of(file, user_folder / "levels").empty() ? fs::path{} : user_folder / "levels";
}

bool stays_home(const fs::path& file, const fs::path& user_folder, Diagnostics& diagnostics) {
    const fs::path home = home_of(file, user_folder);
    return home.empty() || is_confined(file, home, diagnostics);
}

bool is_campaign(const fs::path& file, const fs::path& home) {
    Diagnostics ignored;
    const auto bytes = is_confined(file, home, ignored) ? read_file(file, ignored) : std::nullopt;
    bool found = false;
    // Searching is far quicker than parsing, and rules out nearly every level.
    if (bytes && lower_case(*bytes).find("levels") != std::string::npos) {
        parse_data(*bytes, "", ignored, [&](DataTable& top) {
            const DataValue* world = top.take("world");
            found = !top.has("map") && world != nullptr && world->type != DataValue::Type::text;
        });
    }
    return found || lower_case(file.filename().string()) == "campaign.toml";
}

void list_home(const fs::path& home, const fs::path& mod, std::vector<CustomEntry>& entries) {
    std::vector<fs::path> levels;
    std::set<fs::path> listed;
    bool has_data = false;
    for (const fs::path& file : files_under(home)) {
        if (!mod.empty() && *file.lexically_relative(mod).begin() == "data") {
            has_data = true;
        } else if (tiled::format_of(file) == tiled::LevelFormat::toml && is_campaign(file, home)) {
            entries.push_back({CustomEntry::Kind::campaign, file, mod});
            Diagnostics ignored;
            const auto campaign =
                is_confined(file, home, ignored) ? read_campaign(file, ignored) : std::nullopt;
            for (const CampaignLevel& level : campaign.value_or(Campaign{}).levels) {
                listed.insert(level.file);
            }
        } else if (tiled::format_of(file)) {
            levels.push_back(file);
        }
    }
    for (const fs::path& file : levels) {
        if (!listed.contains(file)) {
            entries.push_back({CustomEntry::Kind::level, file, mod});
        }
    }
    if (has_data) {
        entries.push_back({CustomEntry::Kind::mod, mod, mod});
    }
}

} // namespace

std::vector<CustomEntry> list_custom(const fs::path& user_folder) {
    std::vector<CustomEntry> entries;
    list_home(user_folder / "levels", {}, entries);
    std::error_code ignored;
    std::set<fs::path> mods;
    for (const fs::directory_entry& entry : fs::directory_iterator(user_folder / "mods", ignored)) {
        if (!entry.path().filename().string().starts_with('.')) {
            mods.insert(entry.path());
        }
    }
    for (const fs::path& mod : mods) {
        if (fs::is_symlink(mod, ignored)) {
            entries.push_back({CustomEntry::Kind::mod, mod, mod}); // so that its refusal is seen
        } else {
            list_home(mod, mod, entries);
        }
    }
    return entries;
}

std::optional<Level> read_custom_level(const fs::path& file, const fs::path& user_folder, const Rules& rules,
                                       Diagnostics& diagnostics, Scrutiny scrutiny) {
    const fs::path home = home_of(file, user_folder);
    if (home.empty()) {
        return tiled::load_level(file, rules, diagnostics, scrutiny);
    }
    // A Tiled map may use the game's tileset, or one that several of the user's share.
    const std::array allowed{home, user_folder, game_folder()};
    return is_confined(file, home, diagnostics)
               ? tiled::load_level(file, rules, diagnostics, scrutiny, allowed)
               : std::nullopt;
}

std::optional<Campaign> read_custom_campaign(const fs::path& file, const fs::path& user_folder,
                                             const Mod& mod, const Rules& rules, Diagnostics& diagnostics) {
    auto campaign =
        stays_home(file, user_folder, diagnostics) ? read_campaign(file, diagnostics) : std::nullopt;
    if (!campaign) {
        return std::nullopt;
    }
    const bool is_shipped = home_of(file, user_folder).empty();
    for (CampaignLevel& level : campaign->levels) {
        const auto bytes = stays_home(level.file, user_folder, diagnostics)
                               ? read_file(level.file, diagnostics)
                               : std::nullopt;
        if (!bytes) {
            return std::nullopt;
        }
        level.id = is_shipped
                       ? fmt::format("{}with/{}/{}", custom_prefix, mod.folder.filename().string(), level.id)
                       : custom_id(level.file, user_folder);
        level.record = custom_record(level.id, *bytes, rules);
    }
    return campaign;
}

std::string custom_id(const fs::path& file, const fs::path& user_folder) {
    const fs::path home = home_of(file, user_folder);
    std::error_code ignored;
    const fs::path name = home.empty()
                              ? file.filename()
                              : home.lexically_relative(user_folder) / fs::relative(file, home, ignored);
    return std::string(custom_prefix) + name.generic_string();
}

std::string custom_record(const std::string& id, std::string_view level_bytes, const Rules& rules) {
    return fmt::format("{}@{:016x}", id, version_of(level_bytes, rules.sources));
}

} // namespace ib::career
