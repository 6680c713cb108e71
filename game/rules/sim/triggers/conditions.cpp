#include "rules/sim/triggers/conditions.hpp"

namespace ib::sim {
namespace {

/// To move for this long, faster than a crawl, is to have driven once.
constexpr Ticks one_drive = to_ticks(0.4F);
constexpr float crawl = 1; // tiles a second

std::optional<Deed> deed_in(const World& world, const Event& event) {
    const auto own = [&](Deed deed) {
        return world.find_player(event.subject) != nullptr ? std::optional(deed) : std::nullopt;
    };
    switch (event.kind) {
    case EventKind::shell_fired: return own(Deed::fire);
    case EventKind::missile_fired:
    case EventKind::lob_fired: return own(Deed::missile);
    case EventKind::mine_laid: return own(Deed::mine);
    case EventKind::flare_fired: return own(Deed::flare);
    case EventKind::boost_began: return own(Deed::boost);
    case EventKind::lock_gained:
        return world.find_player(event.by) != nullptr ? std::optional(Deed::lock) : std::nullopt;
    case EventKind::tank_destroyed:
        return event.team == Team::enemy ? std::optional(Deed::kill) : std::nullopt;
    case EventKind::phase_changed: return Deed::phase;
    case EventKind::picked_up: return Deed::pickup;
    default: return std::nullopt;
    }
}

const Count& count_of(const Story& story, const when::Did& did) {
    const Deed* deed = std::get_if<Deed>(&did.what);
    return deed != nullptr ? story.deeds[static_cast<std::size_t>(*deed)]
                           : story.tricks[static_cast<std::size_t>(std::get<Trick>(did.what))];
}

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
        const auto [done, total] = story.of(met.tag).of(met.fate);
        return done >= (met.count > 0 ? met.count : std::max(total, 1));
    }

    bool operator()(const when::Did& did) const {
        const Count& count = count_of(story, did);
        const Count& cue = story.of(did.since);
        return count.times >= did.count && cue.times > 0 && count.last > cue.last;
    }
};

} // namespace

void note_deeds(World& world) {
    Story& story = world.story;
    const auto count = [&](Deed deed) -> Count& { return story.deeds[static_cast<std::size_t>(deed)]; };
    for (const Event& event : world.events) {
        if (const auto deed = deed_in(world, event)) {
            count(*deed).add(world.tick);
        } else if (event.kind == EventKind::trick) {
            story.tricks[static_cast<std::size_t>(from_name<Trick>(event.name).value())].add(world.tick);
        }
    }
    for (const Tank& player : world.players()) {
        if (length(player.velocity) > crawl && ++story.driven % one_drive == 0) {
            count(Deed::drive).add(world.tick);
        }
        if (player.lock != Id::none) { // to hold a lock is to go on doing it
            count(Deed::lock).last = world.tick;
        }
    }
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
        }
        sum += static_cast<std::uint32_t>(times);
    });
    return static_cast<int>(sum);
}

} // namespace ib::sim
