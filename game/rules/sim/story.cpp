#include "rules/sim/story.hpp"

#include "base/core/text.hpp"
#include "rules/sim/battle/spawning.hpp"

#include <utility>

namespace ib::sim {
namespace {

constexpr Seconds shortest_line = 2.5F;
constexpr Seconds longest_line = 12;
constexpr Seconds per_character = 0.05F;

/// The lists rise by id, so the newcomers are at their ends.
template <class Thing, class TagOf>
void enrol(Story& story, const std::vector<Thing>& things, TagOf tag_of, std::vector<Id> TagRecord::* list) {
    for (auto thing = std::ranges::upper_bound(things, story.last_enrolled, {}, &Thing::id);
         thing != things.end(); ++thing) {
        if (const Tag tag = std::invoke(tag_of, *thing); tag != Tag::none) {
            (story.of(tag).*list).push_back(thing->id);
        }
    }
}

bool is_a_matter_of_time(const Story& story, const Condition& condition) {
    if (const auto* after = condition.as<when::After>()) {
        return story.of(after->since).times > 0;
    }
    const auto* fired = condition.as<when::Fired>();
    return fired != nullptr && story.of(fired->cue).times >= fired->count;
}

/// A level that waits for some number to be left means of its own, and one that waits for none means none.
int left_for_conditions(const World& world) {
    const int all = enemies_left(world);
    const auto extras = std::ranges::count_if(world.tanks, &Tank::is_extra) +
                        std::ranges::count_if(world.progress.arrivals, [](const Arrival& arrival) {
                            return arrival.placement->extra;
                        });
    return std::max(all - static_cast<int>(extras), std::min(all, 1));
}

void count_enemies(Story& story, const std::vector<EnemyPlacement>& tanks) {
    for (const EnemyPlacement& tank : tanks) {
        if (tank.team == Team::enemy) {
            ++story.enemies;
            story.marked += tank.marked ? 1 : 0;
        }
    }
}

} // namespace

void begin_story(World& world) {
    Story& story = world.story;
    story.triggers.resize(world.script.triggers.size());
    story.challenges.resize(world.level.challenges.size());
    story.tags.resize(world.script.tag_count);
    story.cues.resize(world.script.cue_count);
    story.cues[index_of(Cue::start)].add(0);
    count_enemies(story, world.level.enemies);
    call_the_roll(world);
    for (TagRecord& record : story.tags) {
        record.of(Fate::destroyed).total = static_cast<int>(record.bodies.size());
        record.of(Fate::taken).total = static_cast<int>(record.pickups.size());
    }
    for (const Switch& plate : world.switches) {
        ++story.of(plate.tag).of(Fate::pressed).total;
    }
    promise_what_is_sure(world);
}

void call_the_roll(World& world) {
    Story& story = world.story;
    enrol(story, world.tanks, &Tank::tag, &TagRecord::bodies);
    enrol(story, world.props, &Prop::tag, &TagRecord::bodies);
    enrol(story, world.pickups, &Pickup::tag, &TagRecord::pickups);
    story.last_enrolled = world.last_id;
    story.left = left_for_conditions(world);

    const auto is_destroyed = [&](Id id) {
        return find_by_id(world.tanks, id) == nullptr && find_by_id(world.props, id) == nullptr;
    };
    const auto is_taken = [&](Id id) { return find_by_id(world.pickups, id) == nullptr; };
    for (TagRecord& record : story.tags) {
        record.of(Fate::destroyed).done += static_cast<int>(std::erase_if(record.bodies, is_destroyed));
        record.of(Fate::taken).done += static_cast<int>(std::erase_if(record.pickups, is_taken));
    }
}

void count_in(Story& story, const then::Bring& things) {
    const auto count = [&](const auto& placements, Fate fate) {
        for (const auto& placement : placements) {
            ++story.of(placement.tag).of(fate).total;
        }
    };
    count_enemies(story, things.tanks);
    count(things.tanks, Fate::destroyed);
    count(things.props, Fate::destroyed);
    count(things.pickups, Fate::taken);
}

void promise(World& world, std::size_t trigger) {
    const Trigger& promised = world.script.triggers[trigger];
    if (!promised.repeats && !std::exchange(world.story.triggers[trigger].promised, true)) {
        for (const then::Bring* things : promised.all<then::Bring>()) {
            count_in(world.story, *things);
        }
    }
}

void promise_what_is_sure(World& world) {
    for (std::size_t index = 0; const Trigger& trigger : world.script.triggers) {
        if (trigger.sort == Trigger::Sort::wave || is_a_matter_of_time(world.story, trigger.when)) {
            promise(world, index);
        }
        ++index;
    }
}

Ticks air_time(const then::Say& line) {
    return to_ticks(std::min(shortest_line + per_character * static_cast<float>(count_characters(line.text)),
                             longest_line));
}

} // namespace ib::sim
