#include "tools/editor/checked_campaign.hpp"

#include "content/library/homes.hpp"
#include "content/library/spelling.hpp"

#include <algorithm>

namespace ib::editor {
namespace {

namespace fs = std::filesystem;

/// A folder as it would be if one file were saved.
class AsIfSaved final : public Folder {
public:
    AsIfSaved(const Folder& folder, fs::path file, std::string_view bytes)
        : folder_(folder), file_(std::move(file)), bytes_(bytes) {}

    std::vector<fs::path> list(const fs::path& path, Diagnostics& diagnostics) const override {
        return folder_.list(path, diagnostics);
    }
    bool has(const fs::path& file) const override { return file == file_ || folder_.has(file); }
    bool admits(const fs::path& file, Diagnostics& diagnostics) const override {
        return file == file_ || folder_.admits(file, diagnostics);
    }
    std::optional<std::string> read(const fs::path& file, Diagnostics& diagnostics,
                                    std::size_t most_bytes) const override {
        return file == file_ ? std::string(bytes_) : folder_.read(file, diagnostics, most_bytes);
    }

private:
    const Folder& folder_;
    fs::path file_;
    std::string_view bytes_;
};

Diagnostics problems_in_list(const Library& library, const Ruleset& ruleset, const fs::path& list,
                             std::string_view bytes, bool has_empty_world) {
    Diagnostics problems;
    if (Diagnostics unsaved; !has_empty_world && read_file(list, unsaved) == bytes) {
        library.campaign(list, ruleset, problems); // which also looks in other lists, for `opens_after`
    } else if (const auto home = open_home(library, home_of(library, list), problems)) {
        read_campaign(list, problems, AsIfSaved(*home, list, bytes), ruleset.rules->wardrobe,
                      EmptyWorlds::allowed);
    }
    return problems;
}

/// Finds what a list names with either slash, and in any letter case. Empty if it is not in `folder`.
class ListedFiles {
public:
    explicit ListedFiles(fs::path folder) : folder_(std::move(folder)) {}

    fs::path find(std::string written) {
        std::ranges::replace(written, '\\', '/');
        const fs::path name = fs::path(written).lexically_normal();
        if (name.has_root_path() || name.generic_string().starts_with("../")) {
            return {};
        }
        if (DiskFolder().has(folder_ / name)) {
            return folder_ / name;
        }
        for (const fs::path& file :
             by_folded_name_.empty() ? files_under(folder_) : std::vector<fs::path>()) {
            by_folded_name_.emplace(folded(file.lexically_relative(folder_)), file);
        }
        return by_folded_name_[folded(name)];
    }

private:
    fs::path folder_;
    std::map<std::string, fs::path> by_folded_name_;
};

} // namespace

const ListedLevel& CheckedCampaign::read(const fs::path& file) {
    const Stamp stamp = stamp_of(std::array{file, solution_file(file)});
    ListedLevel& known = known_[file];
    if (file.empty() || (known.serial != 0 && known.stamp == stamp)) {
        return known;
    }
    Diagnostics repeated;
    const std::optional<LoadedLevel> loaded = library_.level(file, ruleset_, repeated, LevelCheck::editable);
    known = {file, loaded ? loaded->level : nullptr, check_(file), stamp, ++readings_};
    return known;
}

void CheckedCampaign::update(const CampaignDocument& document) {
    ListedFiles files(list_.parent_path());
    levels_.assign(document.world_count(), {});
    for (std::size_t world = 0; world < levels_.size(); ++world) {
        for (const std::string& written : document.levels_of(world)) {
            levels_[world].push_back(read(files.find(written)));
        }
    }
    const Diagnostics in_list =
        problems_in_list(library_, ruleset_, list_, document.bytes(), !empty_worlds().empty());
    problems_.clear();
    for (const Severity severity : {Severity::error, Severity::warning}) {
        const auto add = [&](const std::vector<Diagnostic>& found, std::optional<LevelSlot> slot) {
            for (const Diagnostic& diagnostic : found) {
                if (diagnostic.severity == severity) {
                    problems_.push_back({diagnostic, slot});
                }
            }
        };
        add(in_list.all(), std::nullopt);
        for (std::size_t world = 0; world < levels_.size(); ++world) {
            for (std::size_t index = 0; index < levels_[world].size(); ++index) {
                add(levels_[world][index].problems, LevelSlot{world, index});
            }
        }
    }
}

std::vector<std::size_t> CheckedCampaign::empty_worlds() const {
    std::vector<std::size_t> empty;
    for (std::size_t world = 0; world < levels_.size(); ++world) {
        if (levels_[world].empty()) {
            empty.push_back(world);
        }
    }
    return empty;
}

bool CheckedCampaign::lists(const fs::path& file) const {
    const auto is_it = [&](const ListedLevel& level) {
        std::error_code missing;
        return fs::equivalent(level.file, file, missing);
    };
    return std::ranges::any_of(levels_, [&](const auto& world) { return std::ranges::any_of(world, is_it); });
}

} // namespace ib::editor
