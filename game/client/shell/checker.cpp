#include "client/shell/checker.hpp"

#include "client/hud/battle_picture.hpp"
#include "client/shell/game_data.hpp"
#include "client/view/terrain/landmarks.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/levels/script.hpp"
#include "content/library/homes.hpp"
#include "content/library/named_path.hpp"
#include "content/library/pack_label.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"
#include "records/replay/solution.hpp"
#include "rules/sim/snapshot.hpp"
#include "rules/survival/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace ib::client {
namespace {

namespace fs = std::filesystem;

/// Only the picture knows a landmark's surface and its own size, so the level's reader cannot tell.
void warn_of_unseen_landmarks(const LoadedLevel& loaded, const fs::path& data, Diagnostics& problems) {
    const Level& level = *loaded.level;
    Diagnostics told_already;
    const std::optional<view::Looks> looks =
        level.dressing.landmarks.empty() ? std::nullopt : view::read_looks(data, told_already, *loaded.mod);
    if (!looks) {
        return;
    }
    platform::Atlas sprites = atlas_for(data, *loaded.rules);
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
    for (const then::Bring* things : all_among<then::Bring>(script.triggers)) {
        note(things->tanks);
    }
    named.erase(loaded.rules->player.sprite);
    for (const TankKind& kind : loaded.rules->enemies) {
        named.erase(kind.sprite);
    }
    platform::Atlas sprites = atlas_for(data, *loaded.rules);
    for (const std::string& sprite : named) {
        if (!sprites.has("tanks/" + sprite + "_hull")) {
            problems.warning(
                loaded.file.string(),
                fmt::format("there is no 'sprites/tanks/{}_hull.svg', so a stand-in is drawn", sprite));
        }
    }
}

} // namespace

Checker::Checker(Library library, std::shared_ptr<const Rules> own_rules, Listener listener)
    : library_(std::move(library)), listener_(std::move(listener)) {
    if (own_rules) {
        rulesets_[{}] = Ruleset{std::move(own_rules)};
    }
    library_.open_mod = [this](const fs::path& mod, std::vector<fs::path> shared, Diagnostics& problems) {
        if (mod != last_opened_.first || !last_opened_.second) {
            last_opened_ = {mod, open_mod_on_disk(mod, std::move(shared), problems)};
        }
        return last_opened_.second;
    };
}

bool Checker::check(const fs::path& path) {
    using enum CustomEntry::Kind;
    library_.mod_elsewhere.clear();
    const std::vector<CustomEntry> entries = list_named(library_, path);
    if (entries.size() == 1 && entries[0].file == path &&
        (entries[0].kind == level || entries[0].kind == campaign)) {
        return check(entries[0]);
    }
    bool good = true;
    for (const CustomEntry& entry : entries) {
        good = check(entry) && good;
    }
    if (std::ranges::count(entries, unused, &CustomEntry::kind) == std::ssize(entries)) {
        problems_.error(path.string(), names_a_zip(path) ? "this holds no mod, campaign or level"
                                                         : "this is a folder, but not a mod's or a "
                                                           "campaign's; name the levels in it");
        return told(path, false);
    }
    return told(path, check_label(path) && good && (!names_a_zip(path) || check_unpacking(path)));
}

bool Checker::check(const CustomEntry& entry) {
    const std::optional<Ruleset>& ruleset = ruleset_of(entry.mod);
    // A mod's were told of along with its data.
    if (entry.kind == CustomEntry::Kind::unused && entry.mod.empty()) {
        problems_.warning(entry.file.string(), entry.why);
    }
    listener_.problems(std::exchange(problems_, {}));
    if (!ruleset) {
        return false;
    }
    if (entry.kind == CustomEntry::Kind::campaign) {
        return check_campaign(entry.file, *ruleset);
    }
    return entry.kind != CustomEntry::Kind::level || check_level(entry.file, *ruleset) != nullptr;
}

bool Checker::check_label(const fs::path& home) {
    Diagnostics told_already;
    const auto folder = names_a_zip(home) ? open_home(library_, home, told_already)
                                          : std::make_shared<const DiskFolder>(home, std::vector<fs::path>());
    return folder && read_pack_label(home, problems_, *folder);
}

/// Damage may lie in a file that the game does not read.
bool Checker::check_unpacking(const fs::path& zip) {
    const auto folder = open_home(library_, zip, problems_);
    return folder && std::ranges::all_of(folder->list(zip, problems_), [&](const fs::path& file) {
               return folder->read(file, problems_, largest_recording).has_value();
           });
}

/// Nothing if the mod has any mistake, be it only in a sprite, a sound or a phrase.
const std::optional<Ruleset>& Checker::ruleset_of(const fs::path& mod) {
    const auto [known, fresh] = rulesets_.try_emplace(mod);
    if (fresh) {
        if (const auto data = read_game_data(library_, mod, {}, problems_)) {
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

bool Checker::has_good_waves(const Ruleset& ruleset) {
    constexpr std::string_view file = "survival.toml";
    return find_named(ruleset.mod->files, file) == nullptr ||
           survival::parse_plan(*library_.data_file(file, problems_, *ruleset.mod), *ruleset.rules,
                                problems_);
}

bool Checker::check_campaign(const fs::path& list, const Ruleset& ruleset) {
    const std::optional<LoadedCampaign> loaded = library_.campaign(list, ruleset, problems_);
    bool good = loaded.has_value();
    std::vector<CampaignLevel> arenas;
    bool has_others = false;
    for (const CampaignLevel& listed : loaded ? loaded->campaign.levels : std::vector<CampaignLevel>()) {
        const std::shared_ptr<const Level> level = check_level(listed.file, ruleset);
        good = good && level;
        has_others = has_others || (level && !level->is_arena());
        if (level && level->is_arena()) {
            arenas.push_back(listed);
        }
    }
    if (has_others && !arenas.empty()) {
        warn_of_arenas(list, arenas);
    }
    return told(list, good);
}

/// A campaign keeps no places, so its list is read again for them.
void Checker::warn_of_arenas(const fs::path& list, std::span<const CampaignLevel> arenas) {
    Diagnostics told_already;
    const auto folder = open_home(library_, home_of(library_, list), told_already);
    const std::string text = folder ? folder->read_text(list, told_already).value_or("") : "";
    Source source(list.string(), text, problems_);
    const std::optional<DataValue> file = text.empty() ? std::nullopt : parse_toml(source);
    for (const CampaignLevel& arena : arenas) {
        std::string message = fmt::format("'{}' is an arena, and a match never counts as a win, so the "
                                          "campaign cannot go on past it; take it out of this list",
                                          arena.file.filename().string());
        file ? source.warning(file->list("world")[arena.world].place, std::move(message))
             : problems_.warning(source.name(), std::move(message));
    }
}

std::shared_ptr<const Level> Checker::check_level(const fs::path& file, const Ruleset& ruleset) {
    const auto loaded = library_.level(file, ruleset, problems_, LevelCheck::winnable);
    if (!loaded) {
        told(file, false);
        return nullptr;
    }
    warn_of_unseen_landmarks(*loaded, library_.data, problems_);
    warn_of_missing_sprites(*loaded, library_.data, problems_);
    return told(file, !loaded->level->puzzle || check_solution(*loaded), &*loaded) ? loaded->level : nullptr;
}

bool Checker::check_solution(const LoadedLevel& puzzle) {
    if (const std::optional<SourceFile> solution = library_.solution(puzzle.file, problems_)) {
        return replay::proved_solution({puzzle.rules, puzzle.level}, *solution, problems_).has_value();
    }
    problems_.warning(puzzle.file.string(),
                      fmt::format("there is no '{}' to show that this puzzle can be solved; solve it at par "
                                  "in the game, and choose 'Keep as the answer'",
                                  solution_file(puzzle.file).filename().string()));
    return !problems_.has_errors();
}

bool Checker::told(const fs::path& path, bool good, const LoadedLevel* level) {
    listener_.problems(std::exchange(problems_, {}));
    if (good && listener_.passed) {
        listener_.passed(path, level);
    }
    return good;
}

bool check_whole(const Library& library, const fs::path& path, Diagnostics& diagnostics) {
    Diagnostics warnings;
    const auto sort_out = [&](const Diagnostics& problems) {
        for (const Diagnostic& problem : problems.all()) {
            (problem.severity == Severity::error ? diagnostics : warnings).add(problem);
        }
    };
    const bool good = Checker(library, nullptr, {sort_out}).check(path);
    for (const Diagnostic& warning : warnings.all()) {
        diagnostics.add(warning);
    }
    return good;
}

} // namespace ib::client
