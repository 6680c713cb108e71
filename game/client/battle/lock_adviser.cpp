#include "client/battle/lock_adviser.hpp"

#include "base/core/lowest.hpp"

namespace ib::client {
namespace {

constexpr Ticks advice_time = 3 * ticks_per_second;

bool launched_at_nothing(const Frame& frame, Id player) {
    const auto is_launch = [&](const Event& event) {
        return event.kind == EventKind::missile_fired && event.subject == player;
    };
    // One that met a wall at once is gone already.
    const auto newest =
        std::ranges::find(frame.missiles.rbegin(), frame.missiles.rend(), player, &MissileState::shooter);
    return std::ranges::any_of(frame.events, is_launch) &&
           (newest == frame.missiles.rend() || newest->target == Id::none);
}

/// Of those on the screen, or shown at its edge.
Id nearest_enemy_shown(const Frame& frame, Seat seat, const view::Camera& camera) {
    const TankState& own = frame.player(seat);
    Lowest<Id> nearest{Id::none};
    for (const TankState& tank : frame.tanks) {
        const bool shown = camera.visible().contains(tank.position) ||
                           std::ranges::count(frame.cockpits[seat].contacts, tank.id) > 0;
        if (shown && tank.team != own.team && tank.health > 0 && !tank.shielded && !tank.concealed &&
            tank.obscurity < 1) {
            nearest.offer(tank.id, distance(own.position, tank.position));
        }
    }
    return nearest.thing;
}

} // namespace

void LockAdviser::note(const Command& keys, const Frame& frame) {
    const Cockpit& cockpit = frame.cockpits[seat_];
    asked_for_ = keys.lock && cockpit.candidates.empty() ? advice_time : std::max(asked_for_ - 1, 0);
    missed_for_ = launched_at_nothing(frame, frame.player(seat_).id) ? advice_time : missed_for_ - 1;
    missed_for_ = cockpit.lock == Id::none ? std::max(missed_for_, 0) : 0;
}

NextLock LockAdviser::advise(NextLock next, const Frame& frame, const view::Camera& camera,
                             const match::Match& match) const {
    const TankState& own = frame.player(seat_);
    if (own.health == 0 || frame.outcome != Outcome::running) {
        return next;
    }
    if (next.tank == Id::none && frame.cockpits[seat_].candidates.empty() &&
        (teaching_ || asked_for_ > 0 || missed_for_ > 0)) {
        next = {.tank = nearest_enemy_shown(frame, seat_, camera), .out_of_range = true};
    }
    const std::optional<Lockable> target = frame.lockable(next.tank);
    if (!target) {
        return {};
    }
    if (!next.out_of_range) {
        next.advice = teaching_ && missed_for_ > 0 ? NextLock::Advice::lock_first : NextLock::Advice::none;
    } else if (distance(own.position, target->position) <= match.rules().battle.lock_max_range) {
        return next.pointed ? next : NextLock{}; // it is too near
    } else if (match.tank(seat_).speed > 0) {
        next.advice = NextLock::Advice::drive_closer;
    }
    return next;
}

} // namespace ib::client
