#include "rules/sim/triggers/challenges.hpp"

#include "base/core/overloaded.hpp"
#include "rules/sim/ledger.hpp"
#include "rules/sim/triggers/conditions.hpp"

namespace ib::sim {
namespace {

using Status = ChallengeState::Status;

/// Whether a plain test, once it holds, goes on holding.
bool is_lasting(const Condition& test) {
    return std::visit(Overloaded{[](const when::After& after) { return after.since == Cue::start; },
                                 [](const when::Did& did) { return did.since == Cue::start; },
                                 [](const when::Met& met) { return met.fate != Fate::pressed; },
                                 [](const when::Fired& /*fired*/) { return true; },
                                 [](const when::Phase& /*phase*/) { return true; },
                                 [](const when::Reached& /*reached*/) { return true; },
                                 [](const auto& /*other*/) { return false; }},
                      test.test);
}

Chances prospects_of(const World& world, const Condition& condition) {
    return chances_of(condition, [&](const Condition& test) {
        return Chances{.fails = !is_lasting(test) || !holds(world, test)};
    });
}

/// Of the first thing that it needs more than one of.
Share headway_of(const World& world, const Condition& condition) {
    const Story& story = world.story;
    const Share share = std::visit(
        Overloaded{
            [&](const when::All& all) {
                Share first;
                for (const Condition& part : all.parts) {
                    first = first.total > 0 ? first : headway_of(world, part);
                }
                return first;
            },
            [&](const when::Did& did) { return Share{count_of(story, did).times, did.count}; },
            [&](const when::Fired& fired) { return Share{story.of(fired.cue).times, fired.count}; },
            [&](const when::Reached& reached) { return Share{story.of(reached.measure), reached.amount}; },
            [&](const when::Met& met) { return progress_of(story, met); },
            [](const auto& /*other*/) { return Share{}; }},
        condition.test);
    return share.total > 1 ? share : Share{};
}

ChallengeState standing_of(const World& world, const Challenge& challenge, const ChallengeRecord& record) {
    const Chances at_end = prospects_of(world, challenge.when);
    ChallengeState state;
    if (record.broken || !at_end.holds || (!record.done_once && !prospects_of(world, challenge.once).holds)) {
        state.status = Status::failed;
    } else if (record.done_once && !at_end.fails && !prospects_of(world, challenge.never).holds) {
        state.status = Status::met;
    }
    Share share = headway_of(world, challenge.once);
    share = share.total > 0 ? share : headway_of(world, challenge.when);
    if (share.total == 0) {
        share = headway_of(world, challenge.never);
        share.total = std::max(share.total - 1, 0); // one fewer is allowed
    }
    state.done = std::min(share.done, share.total);
    state.total = share.total;
    return state;
}

} // namespace

void watch(const World& world, const Challenge& challenge, ChallengeRecord& record) {
    record.done_once = record.done_once || holds(world, challenge.once);
    record.broken = record.broken || holds(world, challenge.never);
    record.holds = record.done_once && !record.broken && holds(world, challenge.when);
}

std::vector<ChallengeState> challenges_in(const World& world) {
    std::vector<ChallengeState> states;
    for (std::size_t index = 0; const Challenge& challenge : world.level.challenges) {
        const ChallengeRecord& record = world.story.challenges[index++];
        ChallengeState& state = states.emplace_back(standing_of(world, challenge, record));
        if (world.outcome != Outcome::running) {
            state.status = is_earned(world, record) ? Status::met : Status::failed;
        }
    }
    return states;
}

} // namespace ib::sim
