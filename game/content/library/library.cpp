#include "content/library/library.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/homes.hpp"
#include "content/library/level_files.hpp"
#include "content/library/pack_register.hpp"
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

fs::path respelt(const Library& library, const fs::path& file) {
    Diagnostics told_when_read;
    const fs::path zip = zip_holding(file.parent_path());
    const auto folder = zip.empty() ? nullptr : open_home(library, zip, told_when_read);
    return folder ? as_zipped(file, *folder) : file;
}

/// As `Library::own_campaigns`, the trick shots and the arenas.
std::vector<fs::path> own_lists(const Library& library) {
    std::vector<fs::path> lists = library.own_campaigns();
    lists.push_back(library.own_puzzles());
    lists.push_back(library.own_arenas());
    return lists;
}

/// Empty unless one of the game's own lists has it.
std::string own_id(const Library& library, const fs::path& file) {
    for (const fs::path& path : own_lists(library)) {
        Diagnostics harmless;
        const auto own = read_campaign(path.empty() ? library.own_campaign : path, harmless);
        if (const auto index = own ? find_level(*own, file) : std::nullopt) {
            return own->levels[*index].id;
        }
    }
    return {};
}

/// Gives a level that is played alone its id and its record.
LoadedLevel named_by_file(const Library& library, LoadedLevel loaded) {
    loaded.id = loaded.mod->folder.empty() ? own_id(library, loaded.file) : "";
    if (loaded.id.empty()) {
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
                return "such as '" + file.generic_string() + "'";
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

bool is_later_own_list(const Library& library, const fs::path& list) {
    std::error_code ignored;
    return std::ranges::any_of(own_lists(library),
                               [&](const fs::path& own) { return fs::equivalent(own, list, ignored); });
}

std::string title_of(const Campaign& campaign) {
    return campaign.name.empty() ? campaign.worlds.front().name : campaign.name;
}

/// Notes where the prerequisite is: at that index of the campaign that `list` holds.
void locate(Prerequisite& earlier, const Library& library, const fs::path& list, const Campaign& campaign,
            std::size_t index) {
    std::error_code ignored;
    const CampaignLevel& level = campaign.levels[index];
    const bool is_first = fs::equivalent(list, library.own_campaign, ignored);
    earlier.id = is_first || is_later_own_list(library, list) ? level.id : custom_id(library, level.file);
    earlier.campaign = is_first ? "" : title_of(campaign);
    earlier.number = level_number(campaign, index);
}

/// Looks in the other lists in the same folder, and then in the game's own. False if none has that level.
bool find_prerequisite(const Library& library, const fs::path& list, const Folder& folder,
                       Prerequisite& earlier, Diagnostics& diagnostics) {
    std::string wanted = earlier.written;
    std::ranges::replace(wanted, '\\', '/');
    wanted = folded(fs::path(wanted).lexically_normal());
    std::vector<std::string> offered;
    const auto is_in = [&](const fs::path& other, const Folder& home) {
        Diagnostics harmless;
        std::error_code ignored;
        const bool is_itself = other == list || fs::equivalent(other, list, ignored);
        const auto campaign = is_itself ? std::nullopt : read_campaign(other, harmless, home);
        for (std::size_t index = 0; campaign && index < campaign->levels.size(); ++index) {
            if (folded(offered.emplace_back(campaign->levels[index].id)) == wanted) {
                locate(earlier, library, other, *campaign, index);
                return true;
            }
        }
        return false;
    };
    const fs::path beside = list.has_parent_path() ? list.parent_path() : ".";
    Diagnostics told_when_listed;
    for (const fs::path& file : folder.list(beside, told_when_listed)) {
        if (file.parent_path() == beside && is_campaign(file, folder) && is_in(file, folder)) {
            return true;
        }
    }
    for (const fs::path& path : library.own_campaigns()) {
        if (is_in(path.empty() ? library.own_campaign : path, DiskFolder())) {
            return true;
        }
    }
    const std::string text = folder.read_text(list, diagnostics).value_or("");
    Source(list.string(), text, diagnostics)
        .error(earlier.place, "no other campaign, in this folder or the game's, lists " +
                                  in_quotes(earlier.written) +
                                  suggestion(earlier.written,
                                             std::vector<std::string_view>(offered.begin(), offered.end())));
    return false;
}

} // namespace

fs::path solution_file(fs::path puzzle) {
    return puzzle.replace_extension(".txt");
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

std::optional<SourceFile> Library::data_file(std::string_view name, Diagnostics& diagnostics,
                                             const Mod& mod) const {
    if (const SourceFile* own = find_named(mod.files, name)) {
        return SourceFile{mod.path_of(name), own->bytes};
    }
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

std::optional<SourceFile> Library::solution(const fs::path& puzzle, Diagnostics& diagnostics) const {
    const fs::path file = respelt(*this, solution_file(puzzle));
    const auto folder = open_home(*this, home_of(*this, puzzle), diagnostics);
    std::optional<std::string> text =
        folder && folder->has(file) ? folder->read_text(file, diagnostics) : std::nullopt;
    return text ? std::optional(SourceFile{file.string(), std::move(*text)}) : std::nullopt;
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
    std::optional<Campaign> campaign =
        folder ? read_campaign(list, diagnostics, *folder, ruleset.rules->wardrobe) : std::nullopt;
    if (!campaign || (campaign->opens_after &&
                      !find_prerequisite(*this, list, *folder, *campaign->opens_after, diagnostics))) {
        return std::nullopt;
    }
    if (!path.empty()) {
        campaign->name = is_own ? ruleset.mod->folder.filename().string() : title_of(*campaign);
    }
    const bool is_shipped = path.empty() || (ruleset.mod->folder.empty() && is_later_own_list(*this, list));
    for (CampaignLevel& level : campaign->levels) {
        if (is_shipped) {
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

std::vector<fs::path> Library::own_campaigns() const {
    std::vector<fs::path> paths(1);
    for (const fs::path& file : entries_in(own_campaign.parent_path())) {
        if (file != own_campaign && file != own_puzzles() && file != own_arenas() &&
            is_campaign(file, DiskFolder())) {
            paths.push_back(file);
        }
    }
    return paths;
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
