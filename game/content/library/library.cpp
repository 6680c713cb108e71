#include "content/library/library.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/homes.hpp"
#include "content/library/level_files.hpp"
#include "content/library/read_mod.hpp"
#include "content/library/record_name.hpp"
#include "content/library/spelling.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

bool names_a_mod(const Library& library, const fs::path& path) {
    const fs::path mod = mod_at(library, path);
    return !mod.empty() && (mod == path || library.mod_holding(path).empty());
}

/// Its path from the user's folder. A mod that lies elsewhere has only its name.
fs::path name_of_home(const Library& library, const fs::path& home) {
    if (std::error_code ignored; home == library.mod_elsewhere || is_unpacked_mod(library, home)) {
        return (fs::absolute(home, ignored) / "").lexically_normal().parent_path().filename();
    }
    if (!names_a_zip(home)) {
        return home.lexically_relative(library.user_folder);
    }
    for (const fs::path& folder : library.custom_folders()) {
        if (std::error_code ignored; !branch_of(home, folder).empty()) {
            return folder.filename() / fs::relative(home, folder, ignored);
        }
    }
    return home.filename();
}

std::string custom_id(const Library& library, const fs::path& file) {
    const fs::path home = home_of(library, file);
    std::error_code ignored;
    const fs::path name =
        home.empty() ? file.filename() : name_of_home(library, home) / fs::relative(file, home, ignored);
    return std::string(custom_prefix) + name.generic_string();
}

fs::path respelt(const Library& library, const fs::path& file) {
    Diagnostics told_when_read;
    const fs::path zip = zip_holding(file.parent_path());
    const auto folder = zip.empty() ? nullptr : open_home(library, zip, told_when_read);
    return folder ? as_zipped(file, *folder) : file;
}

/// Gives a level that is played alone its id and its record.
LoadedLevel named_by_file(const Library& library, LoadedLevel loaded) {
    Diagnostics harmless;
    const auto own =
        loaded.mod->folder.empty() ? read_campaign(library.own_campaign, harmless) : std::nullopt;
    if (const auto index = own ? find_level(*own, loaded.file) : std::nullopt) {
        loaded.id = own->levels[*index].id;
    } else {
        loaded.id = custom_id(library, loaded.file);
    }
    loaded.record = record_name(loaded.id, loaded.level->source.bytes, *loaded.rules);
    return loaded;
}

/// The end of the advice for an archive that was named as a level.
std::string example_from(const Library& library, const fs::path& archive) {
    Diagnostics ignored;
    if (const auto folder = names_a_zip(archive) ? open_home(library, archive, ignored) : nullptr) {
        for (const fs::path& file : folder->list(archive, ignored)) {
            if (looks_like_a_level(file, *folder)) {
                return "such as '" + file.string() + "'";
            }
        }
    }
    return "and unpack any other kind";
}

/// Null if there was any error. A file with an unknown ending is taken for TOML.
std::shared_ptr<const Level> read_any_level(const Library& library, const fs::path& file, const Rules& rules,
                                            Diagnostics& diagnostics, LevelCheck check) {
    if (std::error_code ignored; is_archive(file) && fs::is_regular_file(file, ignored)) {
        diagnostics.error(file.string(), "this is an archive, not a level; name a level in a zip as "
                                         "PACK.zip/PATH, " +
                                             example_from(library, file));
        return nullptr;
    }
    const auto folder = open_home(library, home_of(library, file), diagnostics);
    const auto bytes = folder ? folder->read_text(file, diagnostics) : std::nullopt;
    if (!bytes) {
        return nullptr;
    }
    // Whatever reads as a level is one, under any name.
    const std::string mistaken = why_not_a_level(file, *folder);
    Diagnostics beside_the_point;
    if (!mistaken.empty() && !parse_level(*bytes, file.string(), rules, beside_the_point)) {
        diagnostics.error(file.string(), mistaken);
        return nullptr;
    }
    std::optional<Level> level =
        tiled::is_tiled_map(file) ? tiled::parse_tiled_level(*bytes, file, rules, diagnostics, check,
                                                             std::bind_front(&Folder::read_for_map, folder))
                                  : parse_level(*bytes, file.string(), rules, diagnostics, check);
    return level ? std::make_shared<const Level>(std::move(*level)) : nullptr;
}

} // namespace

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
    const fs::path found = respelt(*this, file);
    const auto level = read_any_level(*this, found, *ruleset.rules, diagnostics, check);
    return level ? std::optional(named_by_file(*this, {ruleset, level, found})) : std::nullopt;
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
    const std::optional<Ruleset> ruleset = rules(mod_at(*this, path), diagnostics);
    return ruleset ? campaign(path, *ruleset, diagnostics) : std::nullopt;
}

std::optional<LoadedCampaign> Library::campaign(const fs::path& path, const Ruleset& ruleset,
                                                Diagnostics& diagnostics) const {
    const bool is_own = path.empty() || names_a_mod(*this, path);
    const fs::path list = is_own ? own_campaign : respelt(*this, path);
    const fs::path home = path.empty() ? path : home_of(*this, list);
    const auto folder = open_home(*this, home, diagnostics);
    std::optional<Campaign> campaign = folder ? read_campaign(list, diagnostics, *folder) : std::nullopt;
    if (!campaign) {
        return std::nullopt;
    }
    for (CampaignLevel& level : campaign->levels) {
        if (path.empty()) {
            Diagnostics told_when_played;
            level.record = record_name(level.id, folder->read_text(level.file, told_when_played).value_or(""),
                                       *ruleset.rules);
            continue;
        }
        // Any other campaign keeps its progress and times apart from the game's, even with the same levels.
        const auto bytes = folder->read_text(level.file, diagnostics);
        if (!bytes) {
            return std::nullopt;
        }
        level.id = is_own && home.empty() ? fmt::format("{}with/{}/{}", custom_prefix,
                                                        ruleset.mod->folder.filename().string(), level.id)
                                          : custom_id(*this, level.file);
        level.record = record_name(level.id, *bytes, *ruleset.rules);
    }
    return LoadedCampaign{ruleset, std::move(*campaign), path};
}

std::vector<fs::path> Library::paths_to_watch(const fs::path& level, const fs::path& campaign) const {
    std::vector<fs::path> paths{level, data};
    if (const fs::path mod = campaign.empty() ? mod_holding(level) : mod_at(*this, campaign); !mod.empty()) {
        Diagnostics told_when_read;
        paths.push_back(find_mod_data(mod, DiskFolder(), told_when_read).value_or(mod));
    }
    if (!campaign.empty() && !names_a_mod(*this, campaign)) {
        paths.push_back(campaign);
    }
    if (std::error_code ignored; tiled::is_tiled_map(level)) {
        constexpr auto tilesets_and_templates = name_list(".tsx", ".tsj", ".tx", ".tj");
        for (const fs::path& file : entries_in(fs::absolute(level, ignored).parent_path())) {
            if (is_among(file_ending(file), tilesets_and_templates)) {
                paths.push_back(file);
            }
        }
    }
    std::ranges::transform(paths, paths.begin(), on_disk);
    return paths;
}

} // namespace ib
