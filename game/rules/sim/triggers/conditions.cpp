#include "rules/sim/triggers/conditions.hpp"

#include "rules/sim/ledger.hpp"

namespace ib::sim {
namespace {

/// Answers each sort of test.
struct Witness {
    const World& world;
    const Story& story = world.story;

    bool operator()(const Condition& condition) const { return std::visit(*this, condition.test); }

    bool operator()(const when::All& all) const { return std::ranges::all_of(all.parts, *this); }
    bool operator()(const when::Any& any) const { return std::ranges::any_of(any.parts, *this); }
    bool operator()(const when::None& none) const { return std::ranges::none_of(none.parts, *this); }

    bool operator()(const when::After& after) const {
        const Count& cue = story.of(after.since);
        return cue.times > 0 && world.tick - cue.last >= after.time;
    }
    bool operator()(const when::Fired& fired) const { return story.of(fired.cue).times >= fired.count; }
    bool operator()(const when::Left& left) const { return story.left <= left.enemies; }
    bool operator()(const when::Phase& phase) const { return world.progress.phase >= phase.number; }

    bool operator()(const when::Enter& enter) const {
        const auto is_inside = [&](const auto* thing) {
            return thing != nullptr && enter.area.contains(tile_at(thing->position));
        };
        if (enter.who == Tag::none) {
            return std::ranges::any_of(
                world.players(), [&](const Tank& player) { return player.alive() && is_inside(&player); });
        }
        return std::ranges::any_of(story.of(enter.who).bodies, [&](Id id) {
            return is_inside(world.living_tank(id)) || is_inside(find_by_id(world.props, id));
        });
    }

    bool operator()(const when::Health& health) const {
        const auto is_low = [&](const Tank& tank) {
            return static_cast<float>(tank.health) / static_cast<float>(tank.max_health) <= health.share;
        };
        if (health.who == Tag::none) {
            return std::ranges::any_of(world.players(), is_low);
        }
        const TagRecord& tagged = story.of(health.who);
        return tagged.of(Fate::destroyed).done > 0 || std::ranges::any_of(tagged.bodies, [&](Id id) {
                   const Tank* tank = find_by_id(world.tanks, id);
                   return tank != nullptr && is_low(*tank);
               });
    }

    bool operator()(const when::Met& met) const {
        const auto [done, total] = progress_of(story, met);
        return done >= std::max(total, 1);
    }

    bool operator()(const when::Did& did) const {
        const Count count = count_of(story, did);
        const Count& cue = story.of(did.since);
        return count.times >= did.count && cue.times > 0 && count.last > cue.last;
    }

    bool operator()(const when::Reached& reached) const {
        return story.of(reached.measure) >= reached.amount;
    }

    bool operator()(const when::On& on) const {
        return std::ranges::any_of(world.players(), [&](const Tank& player) {
            return player.alive() && world.terrain.under(player.position).name == on.terrain;
        });
    }
};

} // namespace

Share progress_of(const Story& story, const when::Met& met) {
    const TagRecord& tagged = story.of(met.tag);
    const Share all = tagged.of(met.fate);
    const int extras = met.fate == Fate::destroyed ? tagged.extras_destroyed : 0;
    return met.count > 0 ? Share{all.done - extras, met.count} : all;
}

bool holds(const World& world, const Condition& condition) {
    return Witness{world}(condition);
}

int occasions_of(const World& world, const Condition& condition) {
    const Story& story = world.story;
    std::uint32_t sum = 0; // it may wrap round
    for_each_test(condition, [&](const Condition& test) {
        int times = 0;
        if (const auto* after = test.as<when::After>()) {
            times = story.of(after->since).times;
        } else if (const auto* fired = test.as<when::Fired>()) {
            times = story.of(fired->cue).times;
        } else if (const auto* met = test.as<when::Met>()) {
            times = story.of(met->tag).of(met->fate).done;
        } else if (const auto* did = test.as<when::Did>()) {
            times = count_of(story, *did).times;
        } else if (const auto* reached = test.as<when::Reached>()) {
            times = story.of(reached->measure);
        }
        sum += static_cast<std::uint32_t>(times);
    });
    return static_cast<int>(sum);
}

} // namespace ib::sim
