#pragma once

#include "base/core/diagnostics.hpp"
#include "cli/syntax.hpp"
#include "client/platform/window/window.hpp"
#include "content/library/library.hpp"
#include "records/replay/replay_file.hpp"
#include "rules/match/match.hpp"
#include "rules/survival/plan.hpp"

#include <filesystem>

namespace ib::cli {

/// The options that may stand before or after any command.
struct CommonOptions {
    static constexpr std::uint64_t usual_seed = 1;

    std::string difficulty;         ///< empty if not given
    std::vector<std::string> hulls; ///< by seat
    std::vector<std::string> modifiers;
    std::optional<std::string> name; ///< the player's, for a recording
    std::optional<std::uint64_t> seed;
    std::optional<platform::WindowSize> size;
    Library library; ///< its user folder is `--user-dir`, or the usual place

    bool names_a_loadout() const { return !hulls.empty() || !modifiers.empty(); }
    std::uint64_t seed_or_usual() const { return seed.value_or(usual_seed); }
    platform::WindowSize size_or_usual() const { return size.value_or(platform::WindowSize{1280, 720}); }
};

void declare_common_options(Syntax program, CommonOptions& options);

/// Who is in a battle, for the commands that can seat several.
struct PartyOptions {
    int players = 0; ///< 0 if not given
    bool friendly_fire = false;
    bool pairs = false;

    bool given() const { return players > 0 || friendly_fire || pairs; }
};

/// `--pairs` is only for a command that can be given an arena.
void declare_party_options(Syntax command, PartyOptions& options, bool with_pairs = true);

/// Throws a `UsageError` if writing `output` would destroy one of the command's own inputs.
void protect_inputs(const std::filesystem::path& output, std::initializer_list<std::filesystem::path> inputs);

/// Prints the problems to standard error, and clears them. Throws a `Failure` if any is an error.
void report(Diagnostics& diagnostics);

/// Reports a reader's problems, and gives what it read.
template <class Value>
Value required(std::optional<Value> read, Diagnostics& diagnostics) {
    report(diagnostics);
    return std::move(read).value();
}

// Each `load_` function reports its problems.

/// The game's own.
std::shared_ptr<const Rules> load_rules();
std::shared_ptr<const survival::Plan> load_survival_plan(const Rules& rules, const Mod& mod = {});
/// What `--campaign` names: a list, a mod or a zip, or one of the game's own by its bare name. Empty for the
/// game's first.
LoadedCampaign load_campaign(const std::string& named, Library& library);
/// In order.
std::vector<LoadedLevel> load_levels(const LoadedCampaign& campaign, const Library& library);
replay::Replay load_replay(const std::filesystem::path& file);

/// Counting from 1. Throws a `UsageError` if there is none such.
const replay::Battle& battle_numbered(const replay::Replay& replay, int number);
/// Counting from 0, and likewise.
Seat seat_numbered(const replay::Replay& replay, int number);

/// The one that `--difficulty` names, or else "normal". Throws a `UsageError` if there is none such.
const Difficulty& chosen_difficulty(const CommonOptions& options, const Rules& rules);

/// What `--hull` and `--modifier` name. Throws a `UsageError` if the rules lack any of them, or if there
/// are more hulls than `seats`.
Loadout chosen_loadout(const CommonOptions& options, const Rules& rules, std::size_t seats = 1);

/// Changes the seats, hulls, sides and modifiers, as far as the options name them. Throws a `UsageError` if
/// they do not suit its level. It need have none yet, if that will be survival's.
void seat_party(match::Setup& setup, const CommonOptions& options, const PartyOptions& party);

/// A battle on that level, under any mod that it lies in, with seed 1 unless one was given. Nothing if a
/// file is bad. An arena has two seats unless `party` says otherwise.
std::optional<match::Setup> read_battle(const std::filesystem::path& level, const CommonOptions& options,
                                        Diagnostics& diagnostics, const PartyOptions& party = {});

} // namespace ib::cli
