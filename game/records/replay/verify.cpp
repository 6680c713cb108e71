#include "records/replay/verify.hpp"

#include "base/core/files.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/mod.hpp"
#include "content/kinds/read_rules.hpp"
#include "content/levels/read_level.hpp"
#include "rules/sim/rules_version.hpp"
#include "rules/sim/snapshot.hpp"
#include "rules/sim/world.hpp"
#include "rules/survival/plan.hpp"
#include "rules/survival/run.hpp"

namespace ib::replay {
namespace {

/// Tiles. Well over the rounding of a track.
constexpr float picture_tolerance = 0.02F;

/// With no level or seed yet.
std::optional<match::Setup> shared_setup(const Replay& replay, Diagnostics& diagnostics) {
    auto rules = parse_rules(replay.rule_files, diagnostics);
    Difficulty difficulty{.name = replay.difficulty};
    const auto read_difficulty = [&](DataTable& file) { describe(file, difficulty); };
    if (!rules || parse_data(replay.difficulty_toml, "difficulty", formats::data, diagnostics,
                             read_difficulty) != ReadResult::good) {
        return std::nullopt;
    }
    const auto is_unknown = [&](const std::string& hull) {
        return find_named(rules->hulls, hull) == nullptr;
    };
    if (within(*rules, replay.loadout) != replay.loadout ||
        std::ranges::any_of(replay.later_hulls, is_unknown)) {
        diagnostics.error("loadout", "it names a hull or a modifier that its own rules lack");
        return std::nullopt;
    }
    return match::Setup{.rules = std::make_shared<Rules>(std::move(*rules)),
                        .difficulty = difficulty,
                        .assists = replay.assists,
                        .seats = replay.seats(),
                        .rules_version = replay.rules_version,
                        .loadout = replay.loadout,
                        .later_hulls = replay.later_hulls,
                        .friendly_fire = replay.friendly_fire,
                        .teams = replay.teams};
}

std::optional<match::Setup> battle_setup(match::Setup setup, Scope scope, const Battle& battle,
                                         Diagnostics& diagnostics) {
    setup.seed = battle.seed;
    if (scope == Scope::survival) {
        auto plan = survival::parse_plan(battle.level, *setup.rules, diagnostics);
        return plan ? std::optional(
                          survival::run_setup(setup, std::make_shared<survival::Plan>(std::move(*plan))))
                    : std::nullopt;
    }
    auto level = parse_level(battle.level.bytes, battle.level.name, *setup.rules, diagnostics);
    if (!level) {
        return std::nullopt;
    }
    if ((level->puzzle && setup.seats > 1) || level->is_arena() != (scope == Scope::versus)) {
        diagnostics.error(battle.level.name, "this is not the kind of level that the replay says was played");
        return std::nullopt;
    }
    setup.level = std::make_shared<Level>(std::move(*level));
    return setup;
}

/// The picture is what people watch, so it must be of the battle that the proof proves.
bool depicts(const Frame& frame, const sim::World& world) {
    const auto is_drawn = [](const TankState& drawn, const sim::Tank& tank) {
        return drawn.id == tank.id && drawn.health == tank.health &&
               distance(drawn.position, tank.position) < picture_tolerance;
    };
    return frame.tick == world.tick && frame.outcome == world.outcome &&
           std::equal(frame.tanks.begin(), frame.tanks.end(), world.tanks.begin(), world.tanks.end(),
                      is_drawn);
}

std::optional<Divergence> run_again(match::Match& match, const Battle& battle,
                                    const std::function<void(const Frame&)>& watch) {
    TrackReader picture(battle.track);
    std::vector<Command> commands(match.setup().seats);
    for (Ticks tick = 1; tick <= battle.ticks(); ++tick) {
        for (Seat seat = 0; seat < commands.size(); ++seat) {
            commands[seat] = battle.commands_of(seat)[tick - 1];
        }
        match.tick(commands);
        if (watch) {
            watch(match.frame());
        }
        if (match.ticks() != tick ||
            static_cast<std::uint16_t>(match.hash()) != battle.tick_hashes[tick - 1]) {
            return Divergence{.tick = tick};
        }
        if (!depicts(picture.at(tick), match.world())) {
            return Divergence{.tick = tick, .picture_only = true};
        }
    }
    if (match.hash() != battle.final_hash || match.outcome() != battle.outcome) {
        return Divergence{.tick = battle.ticks()};
    }
    return std::nullopt;
}

} // namespace

std::optional<match::Setup> setup_of(const Replay& replay, const Battle& battle, Diagnostics& diagnostics) {
    const auto shared = shared_setup(replay, diagnostics);
    return shared ? battle_setup(*shared, replay.scope, battle, diagnostics) : std::nullopt;
}

Scene dressed_scene(const Replay& replay, const Battle& battle) {
    Scene scene = battle.scene;
    Diagnostics ignored;
    if (const auto setup = setup_of(replay, battle, ignored)) {
        const match::Outfit outfit = match::outfit_of(*setup);
        Scene whole = sim::scene_of(*outfit.rules, *outfit.level);
        scene.dressing = std::move(whole.dressing);
        if (whole.surfaces == scene.surfaces) {
            scene.terrain = std::move(whole.terrain);
            scene.kinds = std::move(whole.kinds);
        }
    }
    return scene;
}

std::optional<Verification> verify(const Replay& replay, Diagnostics& diagnostics,
                                   const std::function<void(const Frame&)>& watch) {
    const auto shared = shared_setup(replay, diagnostics);
    if (!shared) {
        return std::nullopt;
    }
    Verification result{.standard_difficulty =
                            standard_name(*shared->rules, shared->difficulty) != custom_difficulty};
    for (std::size_t index = 0; index < replay.battles.size() && !result.divergence; ++index) {
        const auto setup = battle_setup(*shared, replay.scope, replay.battles[index], diagnostics);
        if (!setup) {
            return std::nullopt;
        }
        match::Match match(*setup);
        result.divergence = run_again(match, replay.battles[index], watch);
        if (result.divergence) {
            result.divergence->battle = index;
        }
        result.outcome = match.outcome();
        result.ticks += match.ticks();
        result.hash = match.hash();
        if (const std::optional<RoundState> round = match.frame().round) {
            result.winners.push_back(round->winner);
        }
    }
    return result;
}

bool same_text(std::string_view a, std::string_view b) {
    return battle_text(a) == battle_text(b);
}

bool has_shipped_rules(const Replay& replay, const std::filesystem::path& data_folder) {
    Diagnostics ignored;
    const auto rules = read_rules(data_folder, ignored);
    const auto same_file = [](const SourceFile& a, const SourceFile& b) {
        return a.name == b.name && same_text(a.bytes, b.bytes);
    };
    const auto is_standard = [](const std::string& hull) { return hull == standard_hull; };
    const bool all_standard =
        is_standard(replay.loadout.hull) && std::ranges::all_of(replay.later_hulls, is_standard);
    const auto that_matter = [&](std::vector<SourceFile> files) {
        std::erase_if(files, [&](const SourceFile& file) {
            return file.name == mod_looks || (file.name == hulls_file && all_standard) ||
                   (file.name == modifiers_file && replay.loadout.modifiers.empty());
        });
        return files;
    };
    return rules && replay.rules_version == sim::rules_version &&
           std::ranges::equal(that_matter(rules->sources), that_matter(replay.rule_files), same_file);
}

ShippedLevels::ShippedLevels(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
        Diagnostics unreadable;
        if (auto bytes =
                entry.path().extension() == ".toml" ? read_file(entry.path(), unreadable) : std::nullopt) {
            names_.emplace(battle_text(*bytes), entry.path().lexically_relative(folder).generic_string());
        }
    }
}

std::optional<std::string> ShippedLevels::name_of(const Battle& battle) const {
    const auto found = names_.find(battle_text(battle.level.bytes));
    return found != names_.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace ib::replay
