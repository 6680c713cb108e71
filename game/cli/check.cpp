#include "base/core/escapes.hpp"
#include "base/core/json_line.hpp"
#include "cli/commands.hpp"
#include "client/hud/battle_picture.hpp"
#include "client/shell/game_data.hpp"
#include "client/view/terrain/landmarks.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/levels/script.hpp"
#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"
#include "records/replay/solution.hpp"
#include "rules/sim/snapshot.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <utility>

namespace ib::cli {
namespace {

namespace fs = std::filesystem;

struct CheckOptions {
    std::vector<std::string> files;
    bool json = false;
};

JsonValue rows_as_json(const Level& level, const Rules& rules) {
    std::vector<std::string> rows(level.terrain.height());
    level.terrain.for_each_tile(
        [&](Tile tile) { rows[tile.y] += rules.terrain[level.terrain[tile]].letter; });
    return rows;
}

JsonValue placements_as_json(const std::vector<Placement>& placements) {
    JsonValue list = JsonValue::array();
    for (const Placement& thing : placements) {
        list.push_back({{"kind", thing.kind}, {"at", {thing.at.x, thing.at.y}}});
    }
    return list;
}

JsonValue tanks_as_json(const std::vector<EnemyPlacement>& tanks) {
    std::vector<Placement> placements;
    placements.reserve(tanks.size());
    for (const EnemyPlacement& tank : tanks) {
        placements.push_back({tank.kind->name, tank.at});
    }
    return placements_as_json(placements);
}

std::string level_as_json(const std::string& file, const Level& level, const Rules& rules) {
    return json_line({{"file", file},
                      {"name", level.name},
                      {"world", level.world},
                      {"goal", name_of(level.objective.goal)},
                      {"width", level.terrain.width()},
                      {"height", level.terrain.height()},
                      {"map", rows_as_json(level, rules)},
                      {"player", {level.start.x, level.start.y}},
                      {"enemies", tanks_as_json(level.enemies)},
                      {"allies", tanks_as_json(level.allies)},
                      {"props", placements_as_json(level.props)},
                      {"pickups", placements_as_json(level.pickups)},
                      {"waves", level.waves.size()},
                      {"triggers", level.triggers.size()}});
}

/// Only the picture knows a landmark's surface and its own size, so the level's reader cannot tell.
void warn_of_unseen_landmarks(const LoadedLevel& loaded, const fs::path& data, Diagnostics& problems) {
    const Level& level = *loaded.level;
    Diagnostics told_already;
    const std::optional<view::Looks> looks =
        level.dressing.landmarks.empty() ? std::nullopt : view::read_looks(data, told_already, *loaded.mod);
    if (!looks) {
        return;
    }
    platform::Atlas sprites = client::atlas_for(data, *loaded.rules);
    const Scene scene = sim::scene_of(*loaded.rules, level);
    Source source(loaded.file.string(), level.source.bytes, problems);
    // A Tiled map has no lines that answer to those of its level.
    const std::optional<DataValue> file =
        tiled::is_tiled_map(loaded.file) ? std::nullopt : parse_toml(source);
    for (std::size_t index = 0; index < level.dressing.landmarks.size(); ++index) {
        const Landmark& landmark = level.dressing.landmarks[index];
        const std::vector<view::PlacedLandmark> placed =
            view::place_landmarks(*looks, {&landmark, 1}, sprites);
        if (!placed.empty() && !placed.front().shows_in(scene.surfaces)) {
            std::string message =
                fmt::format("the '{}' at [{}, {}] will not be seen: it shows only on {}, and covers none",
                            landmark.kind, landmark.at.x, landmark.at.y, name_of(placed.front().look.on));
            file ? source.warning(file->list("landmark")[index].place, std::move(message))
                 : problems.warning(source.name(), std::move(message));
        }
    }
}

/// Those that the level itself names. The rules' reader tells of the rest.
void warn_of_missing_sprites(const LoadedLevel& loaded, const fs::path& data, Diagnostics& problems) {
    const Level& level = *loaded.level;
    std::set<std::string> named{level.player.sprite};
    const auto note = [&](const std::vector<EnemyPlacement>& tanks) {
        for (const EnemyPlacement& tank : tanks) {
            named.insert(tank.kind->sprite);
        }
    };
    note(level.enemies);
    note(level.allies);
    const Script script = script_of(level, *loaded.rules);
    for (const Trigger& trigger : script.triggers) {
        for (const then::Bring* things : trigger.all<then::Bring>()) {
            note(things->tanks);
        }
    }
    named.erase(loaded.rules->player.sprite);
    for (const TankKind& kind : loaded.rules->enemies) {
        named.erase(kind.sprite);
    }
    platform::Atlas sprites = client::atlas_for(data, *loaded.rules);
    for (const std::string& sprite : named) {
        if (!sprites.has("tanks/" + sprite + "_hull")) {
            problems.warning(
                loaded.file.string(),
                fmt::format("there is no 'sprites/tanks/{}_hull.svg', so a stand-in is drawn", sprite));
        }
    }
}

/// Checks what the command line names, reading each mod and opening each zip only once.
class Checker {
public:
    Checker(Library library, std::shared_ptr<const Rules> own_rules, bool json)
        : library_(std::move(library)), json_(json) {
        rulesets_[{}] = Ruleset{std::move(own_rules)};
        library_.open_mod = [this](const fs::path& mod, std::vector<fs::path> shared, Diagnostics& problems) {
            if (mod != last_opened_.first || !last_opened_.second) {
                last_opened_ = {mod, open_mod_on_disk(mod, std::move(shared), problems)};
            }
            return last_opened_.second;
        };
    }
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;

    bool check(const fs::path& path) {
        library_.mod_elsewhere.clear();
        const std::vector<CustomEntry> entries = list_named(library_, path);
        const bool is_one_file = entries.size() == 1 && entries[0].file == path &&
                                 (entries[0].kind == Kind::level || entries[0].kind == Kind::campaign);
        if (is_one_file) {
            return check(entries[0]);
        }
        bool good = true;
        for (const CustomEntry& entry : entries) {
            good = check(entry) && good;
        }
        if (std::ranges::count(entries, Kind::unused, &CustomEntry::kind) == std::ssize(entries)) {
            problems_.error(path.string(), names_a_zip(path) ? "this holds no mod, campaign or level"
                                                             : "this is a folder, but not a mod's or a "
                                                               "campaign's; name the levels in it");
            good = false;
        }
        return told(path, good);
    }

private:
    using Kind = CustomEntry::Kind;

    bool check(const CustomEntry& entry) {
        const std::optional<Ruleset>& ruleset = ruleset_of(entry.mod);
        // A mod's were told of along with its data.
        if (entry.kind == Kind::unused && entry.mod.empty()) {
            problems_.warning(entry.file.string(), entry.why);
        }
        print_problems();
        if (!ruleset) {
            return false;
        }
        if (entry.kind == Kind::campaign) {
            return check_campaign(entry.file, *ruleset);
        }
        return entry.kind != Kind::level || check_level(entry.file, *ruleset);
    }

    /// Nothing if the mod has any mistake, be it only in a sprite, a sound or a phrase.
    const std::optional<Ruleset>& ruleset_of(const fs::path& mod) {
        const auto [known, fresh] = rulesets_.try_emplace(mod);
        if (fresh) {
            if (const auto data = client::read_game_data(library_, mod, {}, problems_)) {
                const auto can_be_read = [&](const std::string& name) {
                    return data->mod->read_recording(name, problems_).has_value();
                };
                if (std::ranges::all_of(data->mod->recordings, can_be_read) && has_good_waves(*data)) {
                    known->second = Ruleset{data->rules, data->mod};
                }
            }
            library_.warn_of_unused(mod, problems_);
        }
        return known->second;
    }

    bool has_good_waves(const Ruleset& ruleset) {
        constexpr std::string_view file = "survival.toml";
        return find_named(ruleset.mod->files, file) == nullptr ||
               survival::parse_plan(*library_.data_file(file, problems_, *ruleset.mod), *ruleset.rules,
                                    problems_);
    }

    bool check_campaign(const fs::path& list, const Ruleset& ruleset) {
        const std::optional<LoadedCampaign> loaded = library_.campaign(list, ruleset, problems_);
        bool good = loaded.has_value();
        for (const CampaignLevel& level : loaded ? loaded->campaign.levels : std::vector<CampaignLevel>()) {
            good = check_level(level.file, ruleset) && good;
        }
        return told(list, good);
    }

    bool check_level(const fs::path& file, const Ruleset& ruleset) {
        const auto loaded = library_.level(file, ruleset, problems_, LevelCheck::winnable);
        if (loaded) {
            warn_of_unseen_landmarks(*loaded, library_.data, problems_);
            warn_of_missing_sprites(*loaded, library_.data, problems_);
        }
        const bool good = loaded && (!loaded->level->puzzle || check_solution(*loaded));
        if (told(file, good) && json_) {
            std::cout << level_as_json(file.string(), *loaded->level, *loaded->rules) << '\n';
        }
        return good;
    }

    bool check_solution(const LoadedLevel& puzzle) {
        if (const std::optional<SourceFile> solution = library_.solution(puzzle.file, problems_)) {
            return replay::proved_solution({puzzle.rules, puzzle.level}, *solution, problems_).has_value();
        }
        problems_.warning(
            puzzle.file.string(),
            fmt::format("there is no '{}' to show that this puzzle can be solved; solve it at par "
                        "in the game, and choose 'Keep as the answer'",
                        solution_file(puzzle.file).filename().string()));
        return !problems_.has_errors();
    }

    /// Prints the verdict, and returns it.
    bool told(const fs::path& path, bool good) {
        print_problems();
        if (good && !json_) {
            std::cout << printable(path.string()) << ": ok\n";
        }
        return good;
    }

    void print_problems() { std::cerr << std::exchange(problems_, {}).text(); }

    Library library_;
    bool json_;
    Diagnostics problems_;
    std::map<fs::path, std::optional<Ruleset>> rulesets_;
    std::pair<fs::path, std::shared_ptr<const Folder>> last_opened_;
};

void check_paths(const CheckOptions& options, const CommonOptions& common) {
    const auto own_rules = load_rules();
    chosen_difficulty(common, *own_rules); // it changes no verdict, but a misspelt one is still a mistake
    Checker checker(common.library, own_rules, options.json);
    bool all_good = true;
    for (const std::string& path : options.files) {
        all_good = checker.check(path) && all_good;
    }
    if (!all_good) {
        throw Failure();
    }
}

} // namespace

void declare_check(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<CheckOptions>();
    Syntax check = program.command(
        "check", "Find the mistakes in levels, campaigns and mods, and any level that cannot be won");
    check.texts("PATH", options->files, "A level, a campaign's list, a mod's folder or a zip");
    check.flag("--json", options->json, "Describe each good level in a line of JSON");
    check.action([options, &common] { check_paths(*options, common); });
}

} // namespace ib::cli
