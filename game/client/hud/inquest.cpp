#include "client/hud/inquest.hpp"

#include "base/core/lowest.hpp"

namespace ib::client {

void Inquest::advance(const Frame& frame, Seat seat) {
    if (seen_.empty()) {
        start_ = frame.player(seat).position;
    }
    for (const TankState& tank : frame.tanks) {
        if (tank.is_escort()) {
            escorts_.try_emplace(tank.id, tank.position, tank.position).first->second.second = tank.position;
        }
        if (!seen_.contains(tank.id)) {
            const auto boss = seen_.find(tank.mounted_on);
            seen_[tank.id] = boss != seen_.end() ? boss->second : Culprit{tank.kind, tank.sprite};
            most_phases_ = std::max(most_phases_, tank.phases_left);
        }
    }
    if (frame.outcome == Outcome::lost && downfall_.defeat == Defeat::none) {
        downfall_ = {frame.objective.defeat,
                     deadly_ground(frame, seat).value_or(seen_[culprit_in(frame, seat)]),
                     headway_in(frame, seat), frame.objective.reason};
    }
}

std::optional<Culprit> Inquest::deadly_ground(const Frame& last, Seat seat) {
    const Id victim = last.objective.defeat == Defeat::base_lost ? last.objective.base : last.player(seat).id;
    const TankState* const tank = find_by_id(last.tanks, victim);
    std::optional<Culprit> ground;
    for (const Event& event : last.events) {
        if (event.subject == victim && event.kind == EventKind::tank_hit) {
            ground.reset();
        } else if (event.subject == victim && event.kind == EventKind::ground_hurt) {
            ground = Culprit{.kind = event.name, .ground = true};
        }
    }
    return tank == nullptr || tank->health == 0 ? ground : std::nullopt;
}

Id Inquest::culprit_in(const Frame& last, Seat seat) const {
    const ObjectiveState& objective = last.objective;
    if (objective.defeat == Defeat::convoy_escaped) {
        Lowest<Id> leader{Id::none};
        for (const TankState& tank : last.tanks) {
            if (tank.marked && !tank.ally) {
                leader.offer(tank.id, distance(tank.position, *objective.exit));
            }
        }
        return leader.thing;
    }
    // A battle is lost in the very tick of the last blow.
    const auto is_victim = [&](Id tank) {
        if (objective.defeat == Defeat::escort_lost) {
            return escorts_.contains(tank) && find_by_id(last.tanks, tank) == nullptr;
        }
        return tank == (objective.defeat == Defeat::base_lost ? objective.base : last.player(seat).id);
    };
    Id culprit = Id::none;
    for (const Event& event : last.events) {
        if (event.kind == EventKind::tank_hit && is_victim(event.subject)) {
            culprit = event.by;
        }
    }
    return last.seat_of(culprit) ? Id::none : culprit;
}

Headway Inquest::headway_in(const Frame& last, Seat seat) const {
    using enum Headway::Unit;
    const ObjectiveState& objective = last.objective;
    if (victory_in(objective.goal) == Victory::scripted) {
        return {none};
    }
    if (victory_in(objective.goal) == Victory::time_lasted) {
        return {seconds, objective.done, objective.total};
    }
    const auto way_made = [&](Vec2 from, Vec2 to) {
        const float left = distance(to, *objective.exit) / std::max(distance(from, *objective.exit), 1.0F);
        return Headway{percent_of_way, static_cast<int>(100 * std::max(1 - left, 0.0F)), 100};
    };
    if (victory_in(objective.goal) == Victory::exit_reached) {
        return way_made(start_, last.player(seat).position);
    }
    if (victory_in(objective.goal) == Victory::escorts_home && !escorts_.empty()) {
        const auto& [from, to] = escorts_.begin()->second;
        return way_made(from, to);
    }
    if (const int left = std::ranges::max_element(last.tanks, {}, &TankState::phases_left)->phases_left;
        left > 0) {
        return {phases, most_phases_ - left, most_phases_};
    }
    return {tanks, objective.done, objective.total};
}

} // namespace ib::client
