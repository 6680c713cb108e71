#include "content/library/campaign.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/library/spelling.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace ib {
namespace {

namespace fs = std::filesystem;

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

std::string in_capitals(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return text;
}

/// Finds the files that a list names, as Windows or a Mac would.
class LevelFinder {
public:
    LevelFinder(const fs::path& list, const Folder& folder)
        : base_(list.parent_path()), own_name_(list.filename()), folder_(folder) {}

    /// Reports a level that cannot join the campaign.
    CampaignLevel find(std::string written, std::size_t world, DataTable& table) {
        std::ranges::replace(written, '\\', '/');
        const fs::path name = fs::path(written).lexically_normal();
        const bool is_outside = name.has_root_path() || name.generic_string().starts_with("../");
        const std::vector<std::string> ids = is_outside ? std::vector<std::string>() : matches(name);
        const auto object = [&](const std::string& why) { table.error("levels", in_quotes(written) + why); };
        if (is_outside) {
            object(" is outside the folder that holds this list; move it inside");
        } else if (ids.empty()) {
            object(why_missing(name));
        } else if (ids.size() > 1) {
            object(fmt::format(" could be '{}' or '{}'; rename one of them", ids[0], ids[1]));
        } else if (ids[0] == own_name_) {
            object(" is this list itself; list only levels");
        } else if (!listed_.insert(ids[0]).second) {
            object(" is listed twice; keep one");
        }
        return ids.empty() ? CampaignLevel{} : CampaignLevel{ids[0], base_ / ids[0], world};
    }

private:
    /// An exact match is the only one.
    std::vector<std::string> matches(const fs::path& name) {
        const std::string exact = name.generic_string();
        const bool exists = folder_.has(base_ / name);
        // On a disk that ignores letter case, only a listing tells how the name is spelt.
        if (exists && !folder_.has(base_ / in_capitals(exact))) {
            return {exact};
        }
        if (by_folded_name_.empty()) {
            const fs::path base = base_.empty() ? "." : base_;
            Diagnostics ignored;
            for (const fs::path& file : folder_.list(base, ignored)) {
                const fs::path id = file.lexically_normal().lexically_relative(base.lexically_normal());
                by_folded_name_[folded(id)].push_back(id.generic_string());
            }
        }
        const auto found = by_folded_name_.find(folded(name));
        const auto ids = found != by_folded_name_.end() ? found->second : std::vector<std::string>();
        return exists && (ids.empty() || std::ranges::count(ids, exact) > 0) ? std::vector{exact} : ids;
    }

    /// The end of a sentence about a name that has no `matches`.
    std::string why_missing(const fs::path& name) const {
        const std::string wanted = folded(name);
        if (wanted.find_first_of("\b\f\n\r\t") != std::string::npos) {
            return " has a backslash, which between double quotes makes another character; write / instead";
        }
        const std::string as_folder = folded(name / "");
        for (const auto& [other, ids] : by_folded_name_) {
            if (other.starts_with(as_folder)) {
                return " is a folder; list each level in it, such as " + in_quotes(ids[0]);
            }
            if (other.starts_with(wanted + '.') && tiled::format_of(other)) {
                return " does not exist; did you mean " + in_quotes(ids[0]) + '?';
            }
        }
        if (std::error_code ignored; fs::is_directory(base_ / name, ignored)) {
            return " is a folder; list each level in it";
        }
        // A zip knows whether its names could be read.
        if (Diagnostics refusal;
            !is_ascii(wanted) && !zip_holding(base_).empty() && !folder_.admits(base_ / name, refusal)) {
            return " is not found: " + refusal.gravest().message;
        }
        return " does not exist; give its path from the folder that holds this list";
    }

    fs::path base_;
    fs::path own_name_;
    const Folder& folder_;
    std::map<std::string, std::vector<std::string>> by_folded_name_;
    std::set<std::string> listed_;
};

void read_story(DataTable& table, std::string_view key, std::string& story) {
    std::string text;
    table.text(key, text);
    story = trimmed(text);
    if (count_characters(story) > longest_story) {
        table.error(key,
                    fmt::format("{} is too long: the limit is {} characters", in_quotes(key), longest_story));
    }
}

void read_world(DataTable& table, LevelFinder& finder, const std::optional<Wardrobe>& wardrobe,
                EmptyWorlds empty_worlds, Campaign& campaign) {
    CampaignWorld world{.first = campaign.levels.size()};
    table.require("name");
    table.text("name", world.name);
    world.look = read_world_name(table, "look", wardrobe);
    read_story(table, "opening", world.opening);
    read_story(table, "closing", world.closing);

    std::vector<std::string> paths;
    table.texts("levels", paths);
    if (paths.empty() && empty_worlds == EmptyWorlds::refused) {
        table.error("levels", "a world needs 'levels': a list of at least one file");
    }
    for (const std::string& path : paths) {
        campaign.levels.push_back(finder.find(path, campaign.worlds.size(), table));
    }
    world.count = paths.size();
    campaign.worlds.push_back(std::move(world));
}

} // namespace

std::optional<Campaign> read_campaign(const std::filesystem::path& path, Diagnostics& diagnostics,
                                      const Folder& folder, const std::optional<Wardrobe>& wardrobe,
                                      EmptyWorlds empty_worlds) {
    Campaign campaign;
    LevelFinder finder(path, folder);
    const auto read = [&](DataTable& file) {
        file.text("name", campaign.name);
        read_story(file, "opening", campaign.opening);
        read_story(file, "ending_title", campaign.ending_title);
        read_story(file, "ending", campaign.ending);
        Prerequisite earlier{.place = file.place_of("opens_after")};
        file.text("opens_after", earlier.written);
        if (file.has("opens_after")) {
            campaign.opens_after = std::move(earlier);
        }
        file.each_in_list(
            "world", [&](DataTable& table) { read_world(table, finder, wardrobe, empty_worlds, campaign); });
        if (campaign.worlds.empty()) {
            file.error("world",
                       "a campaign needs at least one [[world]], with its 'name' and 'levels' under it");
        }
    };
    const std::optional<std::string> bytes = folder.read_text(path, diagnostics);
    const bool good =
        bytes && parse_data(*bytes, path.string(), formats::campaign, diagnostics, read) == ReadResult::good;
    return good ? std::optional(std::move(campaign)) : std::nullopt;
}

std::string level_number(const Campaign& campaign, std::size_t level) {
    const std::size_t world = campaign.levels[level].world;
    return fmt::format("{}-{}", world + 1, level - campaign.worlds[world].first + 1);
}

std::optional<std::size_t> find_level(const Campaign& campaign, const std::filesystem::path& file) {
    std::error_code ignored;
    // A file in a zip is not on the disk, so only its name tells.
    const fs::path zipped = zip_holding(file).empty() ? "" : fs::weakly_canonical(file, ignored);
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        const fs::path& listed = campaign.levels[index].file;
        if (zipped.empty() ? fs::equivalent(listed, file, ignored)
                           : fs::weakly_canonical(listed, ignored) == zipped) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace ib
