#include "rules/sim/rivals.hpp"

#include <numeric>

namespace ib::sim {

Team side_of(Seat seat, std::span<const Team> teams) {
    const Team team = seat < teams.size() ? teams[seat] : player_teams.at(seat);
    expects(is_players(team), "a seat is on one of the players' sides");
    return team;
}

std::vector<std::size_t> deal_starts(const Level& arena, const Conditions& conditions) {
    // A run of seeds shares one shuffle and turns it, so in a match every seat has every place in turn.
    Random random = Random(conditions.seed / conditions.seats).fork();
    std::vector<Seat> order(conditions.seats);
    std::iota(order.begin(), order.end(), Seat{0});
    for (std::size_t left = order.size(); left > 1; --left) {
        std::swap(order[left - 1], order[static_cast<std::size_t>(random.below(static_cast<int>(left)))]);
    }
    std::ranges::rotate(order,
                        order.begin() + static_cast<std::ptrdiff_t>(conditions.seed % conditions.seats));
    // Friends must not have starts that face each other.
    const auto are_friends = [&](std::size_t one, std::size_t other) {
        return other < order.size() &&
               side_of(order[one], conditions.teams) == side_of(order[other], conditions.teams);
    };
    if (order.size() > 2 && (are_friends(0, 1) || are_friends(2, 3))) {
        std::swap(order[1], order[2]);
    }
    // They start side by side, at one end of the arena.
    if (order.size() == most_seats && (are_friends(0, 3) || are_friends(1, 2))) {
        std::swap(order[2], order[3]);
    }
    const bool any_will_do = arena.later_starts.size() + 1 >= most_seats && order.size() > 1;
    const auto flip = static_cast<std::size_t>(any_will_do ? Random(~conditions.seed).below(most_seats) : 0);
    std::vector<std::size_t> starts(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        starts[order[place]] = place ^ flip;
    }
    return starts;
}

std::vector<Id> in_tie_order(const World& world, std::vector<Id> ids, Id viewer) {
    if (world.level.is_arena()) {
        const Tank* player = world.find_player(viewer);
        std::ranges::sort(ids, {}, [&](Id id) {
            const Tank* rival = world.find_player(id);
            return rival != nullptr ? rival->start ^ (player != nullptr ? player->start : 0)
                                    : most_seats + number_of(id);
        });
    }
    return ids;
}

std::optional<Seat> last_standing(const World& world) {
    const std::span<const Tank> players = world.players();
    const Tank& survivor = world.first_living_player();
    const auto is_rival = [&](const Tank& player) { return player.team != survivor.team; };
    const auto fights_on = [&](const Tank& player) { return is_rival(player) && player.alive(); };
    if (!survivor.alive() || std::ranges::none_of(players, is_rival) ||
        std::ranges::any_of(players, fights_on)) {
        return std::nullopt;
    }
    return static_cast<Seat>(std::ranges::find(players, survivor.team, &Tank::team) - players.begin());
}

std::optional<RoundState> round_state(const World& world) {
    if (!world.level.is_arena()) {
        return std::nullopt;
    }
    RoundState round{.winner = world.outcome == Outcome::won ? last_standing(world) : std::nullopt};
    if (const ClosingTuning& closing = world.rules.battle.closing; closing.rings > 0) {
        round.closes_in = whole_seconds(to_ticks(closing.after) - world.tick);
    }
    return round;
}

} // namespace ib::sim
