#pragma once

#include "rules/sim/world.hpp"

// Players who fight each other, in an arena. Nothing there may depend on who has which seat.

namespace ib::sim {

/// In an arena. `teams` is as in `Conditions`.
Team side_of(Seat seat, std::span<const Team> teams);

/// Which of the arena's starts each seat takes, by the seed. The first two starts face each other, and so do
/// the last two: a duel is given one of those couples, and a side of two gets one start from each.
std::vector<std::size_t> deal_starts(const Level& arena, const Conditions& conditions);

/// One that the players are there to destroy: an enemy, or in an arena a player.
inline bool is_fair_game(const World& world, const Tank& tank) {
    return tank.team == Team::enemy || (tank.is_player && world.level.is_arena());
}

/// Settles a tie between two that are as near to `viewer`: the lower comes first. In an arena every start
/// is the first choice of one other.
inline std::size_t tie_rank(const World& world, const Tank& viewer, const Tank& tank) {
    return world.level.is_arena() && tank.is_player ? tank.start ^ viewer.start
                                                    : most_seats + number_of(tank.id);
}

/// Bodies that are in order of id, with an arena's players put in the order of that rank instead.
std::vector<Id> in_tie_order(const World& world, std::vector<Id> ids, Id viewer);

/// In order of seat, but in an arena they take turns to go first, by their starts and the tick.
template <class AnyWorld, class Visit>
void for_each_player_in_turn(AnyWorld& world, Visit visit) {
    const std::size_t first = world.level.is_arena() ? static_cast<std::size_t>(world.tick) % most_seats : 0;
    for (std::size_t turn = 0; turn < most_seats; ++turn) {
        for (auto& player : world.players()) {
            if (player.start == (turn ^ first)) {
                visit(player);
            }
        }
    }
}

/// The players so, and then every other tank in order of id. `visit` must add none.
template <class AnyWorld, class Visit>
void for_each_in_turn(AnyWorld& world, Visit visit) {
    for_each_player_in_turn(world, visit);
    for (auto& tank : std::span(world.tanks).subspan(world.seats)) {
        visit(tank);
    }
}

/// The first seat of the one side that is left, if there were several and only one is.
std::optional<Seat> last_standing(const World& world);

/// Nothing outside an arena.
std::optional<RoundState> round_state(const World& world);

} // namespace ib::sim
