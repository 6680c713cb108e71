#pragma once

#include "base/core/diagnostics.hpp"
#include "records/replay/replay.hpp"
#include "rules/match/match.hpp"

#include <filesystem>
#include <functional>
#include <map>

namespace ib::replay {

/// Where a replay and its re-run part ways.
struct Divergence {
    std::size_t battle = 0;
    Ticks tick = 0;
    bool picture_only = false; ///< the proof holds, but the picture shows something else
};

struct Verification {
    /// As far as the re-run went.
    Outcome outcome = Outcome::running;
    Ticks ticks = 0;
    std::uint64_t hash = 0;
    std::vector<std::optional<Seat>> winners; ///< in versus: of each round
    std::string level_name;                   ///< of the last battle
    // In survival.
    int score = 0;
    int wave = 0;

    std::optional<Divergence> divergence;
    /// Its difficulty is exactly the one of that name in its own rules.
    bool standard_difficulty = false;
};

/// The setup of one of its battles, from what the replay itself holds. Nothing, and an error, if that cannot
/// be run.
std::optional<match::Setup> setup_of(const Replay& replay, const Battle& battle, Diagnostics& diagnostics);

/// The picture is what people watch, so it must be of the battle that the proof proves.
bool depicts(const Frame& frame, const sim::World& world);

/// A file stores the scene bare. This dresses it as the level that it holds says, if that can be read.
Scene dressed_scene(const Replay& replay, const Battle& battle);

/// Runs the recorded commands again under the replay's own level, data and rules version, and compares every
/// tick. It opens no file. Nothing, and an error, if what the replay holds cannot be run. Throws `Damaged`.
std::optional<Verification> verify(const Replay& replay, Diagnostics& diagnostics,
                                   const std::function<void(const Frame&)>& watch = {});

/// `verify`, a few ticks at a time. The replay and the diagnostics must outlive it.
class Verifier {
public:
    Verifier(const Replay& replay, Diagnostics& diagnostics, std::function<void(const Frame&)> watch = {})
        : replay_(replay), diagnostics_(diagnostics), watch_(std::move(watch)) {}

    /// Reads the rules, sets up a battle, or runs up to that many ticks. False once there is no more to do.
    /// Throws `Damaged`.
    bool advance(Ticks most);
    /// As `verify` gives it, once there is no more to do.
    const std::optional<Verification>& result() const { return result_; }

private:
    bool read_rules();
    bool begin_battle();
    std::optional<Divergence> run_next_tick();
    void end_battle(std::optional<Divergence> divergence);

    const Replay& replay_;
    Diagnostics& diagnostics_;
    std::function<void(const Frame&)> watch_;
    std::optional<match::Setup> shared_;
    std::size_t battle_ = 0;
    Ticks tick_ = 0;
    std::optional<match::Match> match_;
    std::optional<TrackReader> picture_;
    std::optional<Verification> result_;
};

// Whether a replay was played on what this copy of the game ships. Line ends and challenges are not compared.

bool same_text(std::string_view a, std::string_view b);

/// The files of rules that only some battles draw on.
struct RuleNeeds {
    bool hulls = false;
    bool modifiers = false;
};

RuleNeeds needs_of(const Replay& replay);
/// Without those that could not change such a battle.
std::vector<SourceFile> rules_that_matter(std::vector<SourceFile> files, RuleNeeds needs);
bool has_shipped_rules(const Replay& replay, const std::filesystem::path& data_folder);

/// The levels under a folder, known by their text. The name in a replay is never opened as a path: it could
/// lead anywhere.
class ShippedLevels {
public:
    explicit ShippedLevels(const std::filesystem::path& folder);

    /// The file, as a path from the folder, that is that battle's level. Nothing if none is.
    std::optional<std::string> name_of(const Battle& battle) const;

private:
    std::map<std::string, std::string> names_;
};

} // namespace ib::replay
