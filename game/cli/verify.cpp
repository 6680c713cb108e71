#include "records/replay/verify.hpp"

#include "base/core/game_folder.hpp"
#include "base/core/json_line.hpp"
#include "cli/board.hpp"
#include "cli/commands.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/trace.hpp"
#include "records/replay/verify.hpp"
#include "rules/sim/rules_version.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>
#include <span>

namespace ib::cli {
namespace {

struct InputsOptions {
    std::string replay;
    int battle = 1;
    int seat = 0;
};

struct VerifyOptions {
    std::string replay;
    std::string trace;
    std::string campaign;
};

/// What is checked about a replay's levels, apart from what the replay says of itself.
struct LevelsChecked {
    JsonValue battles = JsonValue::array();
    bool shipped = true;
};

LevelsChecked check_battle_levels(const replay::Replay& replay) {
    const auto folder = replay.scope == replay::Scope::survival ? data_folder() : levels_folder();
    LevelsChecked levels;
    const replay::ShippedLevels shipped(folder);
    for (const replay::Battle& battle : replay.battles) {
        const auto file = shipped.name_of(battle);
        levels.shipped = levels.shipped && file;
        levels.battles.push_back({{"name", battle.scene.name},
                                  {"shipped_as", file ? JsonValue(*file) : nullptr},
                                  {"seed", battle.seed},
                                  {"outcome", name_of(battle.outcome)},
                                  {"ticks", battle.ticks()}});
    }
    return levels;
}

/// True if it wins, in order, all that a run of its scope must in that campaign.
bool completes(const replay::Replay& replay, const std::string& named, Library library) {
    std::vector<std::string> won;
    for (const replay::Battle& battle : replay.battles) {
        if (battle.outcome == Outcome::won) {
            won.push_back(battle.level.bytes);
        }
    }
    const replay::Scope scope = replay.scope;
    if (scope != replay::Scope::world && scope != replay::Scope::campaign) {
        return won.size() == 1;
    }
    // A replay is proved without the game's own campaign, should that have a mistake.
    Diagnostics ignored;
    const std::optional<LoadedCampaign> loaded =
        named.empty() ? library.campaign({}, ignored) : load_campaign(named, library);
    if (!loaded) {
        return false;
    }
    const Campaign& campaign = loaded->campaign;
    const auto are = [&](std::size_t first, std::size_t count) {
        return count == won.size() && std::ranges::all_of(won, [&](const std::string& text) {
                   const std::optional<LoadedLevel> listed = library.level(*loaded, first++, ignored);
                   return listed && replay::same_text(listed->level->source.bytes, text);
               });
    };
    const auto are_those_of = [&](const CampaignWorld& world) { return are(world.first, world.count); };
    return scope == replay::Scope::campaign ? are(0, campaign.levels.size())
                                            : std::ranges::any_of(campaign.worlds, are_those_of);
}

void add_party(JsonValue& verdict, const replay::Replay& replay, const replay::Verification& result) {
    verdict["friendly_fire"] = replay.friendly_fire;
    for (Seat seat = 0; seat < replay.seats(); ++seat) {
        verdict["seats"].push_back({{"driver", replay.drivers[seat]}, {"hull", replay.hull_of(seat)}});
        if (!replay.teams.empty()) {
            verdict["seats"].back()["team"] = name_of(replay.teams[seat]);
        }
    }
    for (std::size_t round = 0; const std::optional<Seat>& winner : result.winners) {
        verdict["winner"] = verdict["battles"][round++]["winner"] = winner ? JsonValue(*winner) : JsonValue();
    }
}

JsonValue verdict_as_json(const replay::Replay& replay, const replay::Verification& result, bool complete) {
    const LevelsChecked levels = check_battle_levels(replay);
    const auto& divergence = result.divergence;
    JsonValue verdict = {
        {"outcome", name_of(result.outcome)},
        {"ticks", result.ticks},
        {"hash", fmt::format("{:016x}", result.hash)},
        {"verified", !divergence},
        {"differs_at",
         divergence ? JsonValue{{"battle", divergence->battle + 1}, {"tick", divergence->tick}} : nullptr},
        {"shipped_level", levels.shipped},
        {"shipped_rules", replay::has_shipped_rules(replay, data_folder())},
        {"other_rules", replay.rules_version > sim::rules_version},
        {"scope", name_of(replay.scope)},
        {"complete", !divergence && complete},
        {"difficulty", result.standard_difficulty ? replay.difficulty : "custom"},
        {"assisted", replay.assisted()},
        {"players", replay.seats()},
        {"hull", replay.loadout.hull},
        {"modifiers", replay.loadout.modifiers},
        {"seed", replay.battles.front().seed},
        {"driver", replay.drivers.front()},
        {"game_version", replay.game_version},
        {"rules_version", replay.rules_version},
        {"battles", levels.battles}};
    add_testimony(verdict, board::summary_of(replay));
    if (replay.seats() > 1) {
        add_party(verdict, replay, result);
    }
    return verdict;
}

std::string parting_message(const replay::Replay& replay, const replay::Divergence& divergence) {
    const std::string of_battle =
        replay.battles.size() > 1 ? fmt::format(" of battle {}", divergence.battle + 1) : "";
    return fmt::format("{} first differs at tick {}{}",
                       divergence.picture_only
                           ? "its picture is not of the battle that its commands give, and"
                           : "run again, it",
                       divergence.tick, of_battle);
}

std::optional<replay::Verification> run_replay_again(const replay::Replay& replay,
                                                     const VerifyOptions& options, Diagnostics& diagnostics) {
    try {
        if (options.trace.empty()) {
            return replay::verify(replay, diagnostics);
        }
        replay::TraceFile trace(options.trace, diagnostics);
        auto result = replay::verify(replay, diagnostics, [&](const Frame& frame) { trace.add(frame); });
        trace.finish();
        return result;
    } catch (const replay::Damaged& damage) {
        diagnostics.error(options.replay, replay::damage_message(damage));
        return std::nullopt;
    }
}

void verify_replay(const VerifyOptions& options, const CommonOptions& common) {
    protect_inputs(options.trace, {options.replay});
    const replay::Replay replay = load_replay(options.replay);
    const bool complete = completes(replay, options.campaign, common.library);
    Diagnostics diagnostics;
    if (replay.rules_version > sim::rules_version) {
        diagnostics.warning(
            options.replay,
            fmt::format("it was made under other rules (version {}, and these are version {}). It can "
                        "still be watched and raced; to prove it, use release {}",
                        replay.rules_version, sim::rules_version, replay.game_version));
    }
    const auto result = run_replay_again(replay, options, diagnostics);
    if (!result) {
        diagnostics.error(options.replay, "it cannot be run again, so it is not verified");
    } else if (result->divergence) {
        diagnostics.error(options.replay, parting_message(replay, *result->divergence));
    }
    std::cerr << diagnostics.text();
    if (result) {
        std::cout << json_line(verdict_as_json(replay, *result, complete)) << '\n';
    }
    if (diagnostics.has_errors()) {
        throw Failure();
    }
}

} // namespace

void declare_verify(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<VerifyOptions>();
    Syntax verify = program.command("verify", "Run a replay's commands again, and compare every tick");
    verify.text("REPLAY", "", options->replay, "The replay file");
    verify.text("--trace", "FILE", options->trace, "Write a line of JSON after each tick");
    verify.text("--campaign", "LIST", options->campaign,
                "What a run must complete, if not the first campaign");
    verify.action([options, &common] { verify_replay(*options, common); });
}

void declare_inputs(Syntax program) {
    const auto options = std::make_shared<InputsOptions>();
    Syntax inputs = program.command("inputs", "Print a replay's commands as an input script");
    inputs.text("REPLAY", "", options->replay, "The replay file");
    inputs.number("--battle", options->battle, 1, 10'000, "Which of a run's battles (1)");
    inputs.number("--seat", options->seat, 0, most_seats - 1, "Which seat's, counting from 0 (0)");
    inputs.action([options] {
        const replay::Replay replay = load_replay(options->replay);
        const Seat seat = seat_numbered(replay, options->seat);
        std::cout << replay::script_of(replay, battle_numbered(replay, options->battle), options->replay,
                                       seat);
    });
}

} // namespace ib::cli
