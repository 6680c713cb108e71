#include "rules/sim/triggers/evaluator.hpp"

#include "rules/sim/ledger.hpp"
#include "rules/sim/triggers/actions.hpp"
#include "rules/sim/triggers/challenges.hpp"
#include "rules/sim/triggers/conditions.hpp"
#include "rules/sim/triggers/hope.hpp"

namespace ib::sim {
namespace {

/// A trigger that sets off an earlier one needs another pass. A longer chain goes on in the next tick.
constexpr int most_passes = 8;
constexpr Ticks hope_interval = ticks_per_second / 2;

bool is_due(const World& world, const Trigger& trigger, TriggerRecord& record) {
    const auto [times, last] = record.fired;
    if (times > 0 && (!trigger.repeats || last == world.tick)) {
        return false;
    }
    if (!holds(world, trigger.when)) {
        record.lapsed = true;
        return false;
    }
    if (trigger.every > 0) {
        return times == 0 || world.tick - last >= trigger.every;
    }
    return record.lapsed || occasions_of(world, trigger.when) != record.occasions;
}

/// True if it did.
bool fire_if_due(World& world, std::size_t index) {
    const Trigger& trigger = world.script.triggers[index];
    TriggerRecord& record = world.story.triggers[index];
    if (!is_due(world, trigger, record)) {
        return false;
    }
    record.lapsed = false;
    record.occasions = occasions_of(world, trigger.when);
    record.fired.add(world.tick);
    if (trigger.name) {
        world.story.cues[index_of(*trigger.name)].add(world.tick);
    }
    promise(world, index);
    perform_actions(world, trigger);
    return true;
}

bool fire_all_due(World& world) {
    bool any = false;
    for (std::size_t index = 0; index < world.script.triggers.size(); ++index) {
        any = fire_if_due(world, index) || any;
    }
    return any;
}

} // namespace

void run_triggers(World& world) {
    if (world.outcome == Outcome::running) {
        note_deeds(world);
        call_the_roll(world);
        for (int pass = 0; pass < most_passes && fire_all_due(world); ++pass) {
            promise_what_is_sure(world);
        }
        world.story.hopeless = world.tick % hope_interval == 0 && is_hopeless(world);
        for (std::size_t index = 0; const Challenge& challenge : world.level.challenges) {
            watch(world, challenge, world.story.challenges[index++]);
        }
    }
    play_radio(world);
}

void run_gates(World& world) {
    // The script has them straight after the level's own.
    for (std::size_t gate = 0; gate < world.level.gates.size(); ++gate) {
        if (fire_if_due(world, world.level.triggers.size() + gate)) {
            promise_what_is_sure(world);
        }
    }
}

} // namespace ib::sim
