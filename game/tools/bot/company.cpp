#include "tools/bot/company.hpp"

#include <algorithm>

namespace ib::bot {
namespace {

constexpr float lane_width = 0.9F;  // tiles to each side
constexpr float shell_room = 0.25F; // tiles beside a friend's hull
constexpr float elbow_room = 2;     // tiles from a friend
constexpr float leash = 8;          // tiles from the leader
constexpr float claim_range = 10;   // tiles from a pick-up, beyond which a friend has no claim to it
constexpr float courtesy = 4;       // tiles by which a person counts as nearer to one
constexpr Seconds per_tile_too_close = 0.6F;
constexpr Seconds per_tile_off_leash = 0.6F;
constexpr Seconds in_a_lane = 1;
constexpr Seconds spoiling = 4; // in view of a foe that then shuts, against every friend's shots too
constexpr Seconds on_the_exit = 100;
constexpr Seconds per_friend_on_it = 1.5F;
constexpr int health_for_all = 6; // a foe with more has enough for everyone

/// The same from both sides, so that of two friends exactly one is first.
bool is_nearer(const Knowledge& known, const Friend& other, Vec2 place, float head_start = 0) {
    return std::pair(distance(other.position, place) - head_start, other.id) <
           std::pair(distance(known.self.position, place), known.self.id);
}

/// How many foes it would keep shut from there, if it has a friend who could otherwise hurt them.
std::ptrdiff_t shutters_against(const Knowledge& known, Vec2 place) {
    const auto shuts = [&](const Foe& foe) { return foe.defender().shuts_against(known.terrain, place); };
    return std::ranges::any_of(known.friends, &Friend::alive) ? std::ranges::count_if(known.foes, shuts) : 0;
}

} // namespace

Seconds awkwardness_at(const Knowledge& known, Vec2 place) {
    Seconds cost =
        known.leader ? per_tile_off_leash * std::max(0.0F, distance(place, *known.leader) - leash) : 0;
    for (const Friend& other : known.friends) {
        if (other.alive()) {
            cost += per_tile_too_close * std::max(0.0F, elbow_room - distance(place, other.position));
            const Vec2 nearest = nearest_on_segment(place, other.position, other.position + other.lane);
            cost += other.lane != Vec2{} && distance(place, nearest) < lane_width ? in_a_lane : 0;
        }
    }
    cost += spoiling * static_cast<float>(shutters_against(known, place));
    const std::optional<Vec2> exit = exit_to_keep_off(known);
    return cost + (exit && distance(place, *exit) < elbow_room ? on_the_exit : 0);
}

bool is_a_friend_between(const Knowledge& known, Vec2 point) {
    const Vec2 self = known.self.position;
    return std::ranges::any_of(known.friends, [&](const Friend& other) {
        const Vec2 nearest = nearest_on_segment(other.position, self, point);
        return other.alive() && nearest != self &&
               distance(other.position, nearest) < other.radius + shell_room;
    });
}

Seconds redundancy_of(const Knowledge& known, const Foe& foe) {
    const auto is_on_it = [&](const Friend& other) {
        return other.lock == foe.id && (other.person || is_nearer(known, other, foe.position));
    };
    return foe.health > health_for_all
               ? 0
               : per_friend_on_it * static_cast<float>(std::ranges::count_if(known.friends, is_on_it));
}

bool is_left_to_a_friend(const Knowledge& known, const PickupState& pickup) {
    const float own_health =
        static_cast<float>(known.self.health) / static_cast<float>(known.self.max_health);
    return std::ranges::any_of(known.friends, [&](const Friend& other) {
        if (!other.alive() || distance(other.position, pickup.position) > claim_range) {
            return false;
        }
        const PickupKind* kind = find_named(known.rules.pickups, pickup.kind);
        if (kind != nullptr && kind->repair > 0 && (other.health != own_health || other.health == 1)) {
            return other.health < own_health;
        }
        return is_nearer(known, other, pickup.position, other.person ? courtesy : 0);
    });
}

std::optional<Vec2> exit_to_keep_off(const Knowledge& known) {
    return known.leader && victory_in(known.objective.goal) == Victory::exit_reached ? known.objective.exit
                                                                                     : std::nullopt;
}

bool is_its_rescue(const Knowledge& known, const Friend& wreck) {
    const TogetherTuning& tuning = known.rules.battle.together;
    return !wreck.alive() && tuning.revive_time > 0 &&
           std::ranges::none_of(known.friends, [&](const Friend& other) {
               const bool will_do_it =
                   !other.person || distance(other.position, wreck.position) < tuning.revive_range;
               return other.alive() && will_do_it && is_nearer(known, other, wreck.position);
           });
}

} // namespace ib::bot
