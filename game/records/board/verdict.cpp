#include "records/board/verdict.hpp"

#include "records/replay/replay_file.hpp"
#include "rules/sim/rules_version.hpp"

namespace ib::board {
namespace {

/// Few enough for a frame, in the busiest battle and in a browser.
constexpr Ticks ticks_to_a_step = 10;

/// What the replay owns up to, which saves running it.
std::optional<Refusal::Kind> admitted_by(const replay::Replay& replay) {
    using enum Refusal::Kind;
    if (replay.scope == replay::Scope::versus) {
        return versus;
    }
    // The game writes one battle. With more, the seed would be the first's and the score the last's.
    if (replay.scope == replay::Scope::survival && replay.battles.size() > 1) {
        return damaged;
    }
    // A score never falls, so it stands however the run ends.
    if (replay.scope == replay::Scope::survival || replay.outcome() == Outcome::won) {
        return std::nullopt;
    }
    return replay.outcome() == Outcome::lost ? lost : unfinished;
}

} // namespace

std::optional<Verdict> Examination::step() {
    try {
        if (!verifier_) {
            const std::optional<Refusal> refusal = unpack();
            return refusal ? std::optional<Verdict>(*refusal) : std::nullopt;
        }
        return verifier_->advance(ticks_to_a_step) ? std::nullopt : std::optional(conclusion());
    } catch (const replay::Damaged&) {
        return Refusal{Refusal::Kind::damaged};
    }
}

std::optional<Refusal> Examination::unpack() {
    using enum Refusal::Kind;
    const std::string bytes = std::move(bytes_);
    replay_ = replay::parse_replay(bytes, "", problems_);
    if (!replay_ && !replay::begins_as_replay(bytes)) {
        return Refusal{no_replay};
    }
    if (!replay_) {
        return Refusal{replay::is_of_newer_format(bytes) ? newer : damaged};
    }
    if (const std::optional<Refusal::Kind> kind = admitted_by(*replay_)) {
        return Refusal{*kind};
    }
    verifier_.emplace(*replay_, problems_);
    return std::nullopt;
}

Verdict Examination::conclusion() const {
    using enum Refusal::Kind;
    const std::optional<replay::Verification>& result = verifier_->result();
    if ((!result || result->divergence) && replay_->rules_version > sim::rules_version) {
        return Refusal{newer};
    }
    if (!result) {
        const auto error = std::ranges::find(problems_.all(), Severity::error, &Diagnostic::severity);
        return Refusal{.kind = unrunnable,
                       .cause = error != problems_.all().end() ? headline_of(*error) : ""};
    }
    if (const std::optional<replay::Divergence>& divergence = result->divergence) {
        Ticks tick = divergence->tick;
        for (const replay::Battle& earlier : std::span(replay_->battles).first(divergence->battle)) {
            tick += earlier.ticks();
        }
        return Refusal{divergence->picture_only ? false_picture : differs, tick};
    }
    Summary summary = summary_of(*replay_);
    summary.score = result->score;
    summary.wave = result->wave;
    if (summary.scope == replay::Scope::level) {
        summary.title = result->level_name;
    }
    if (!result->standard_difficulty) {
        summary.difficulty = custom_difficulty;
    }
    return summary;
}

} // namespace ib::board
