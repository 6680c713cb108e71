#include "client/battle/lock_on_aim.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/shots/sight.hpp"

namespace ib::client {
namespace {

/// A key that is let go sooner than this was tapped, and has not stopped the tank.
constexpr Ticks longest_tap = 11;
/// A swing begins slowly for this long.
constexpr Ticks fine_press = 5;
constexpr Ticks ragged_release = 3;
/// Presses of the lock key that come this close together step outwards.
constexpr Ticks cycling_time = 2 * ticks_per_second;
/// A swing that finds a bend stays in it for this long, however narrow it is. It is a little over a reaction.
constexpr Ticks catch_time = 24;
/// A freed turret goes back to the lock after this long with no use.
constexpr Ticks free_time = 4 * ticks_per_second;
/// A second. The slow rate makes a short press a fine one, and a bend that would hit hard to overshoot.
constexpr Degrees quick_swing = 170;
constexpr Degrees slow_swing = 45;
/// Just over half the angle between two of the eight ways that keys can drive.
constexpr Degrees snapping_angle = 24;
/// In tiles.
constexpr float snapping_reach = 12;
constexpr float free_reach = 5;
constexpr float close_quarters = 1.4F;

bool in_plain_sight(const match::Match& match, Vec2 from, Vec2 to) {
    // A switch may be set in a wall.
    return match.world().terrain.clear_between(from, to - normalized(to - from) *
                                                              std::min(0.75F, distance(from, to)));
}

/// Where a shell that is fired now would meet it.
Vec2 point_ahead_of(const TankState& target, const TankState& own, const TankKind& kind) {
    return kind.gun ? sim::intercept_point(own.position, kind.gun->speed, target.position, target.velocity)
                    : target.position;
}

/// An enemy that is too near to be locked.
const TankState* assailant_of(const Frame& frame, Seat seat) {
    const TankState& own = frame.player(seat);
    Lowest<const TankState*> nearest{nullptr, close_quarters};
    for (const Id id : frame.cockpits[seat].contacts) {
        const TankState* tank = find_by_id(frame.tanks, id);
        if (tank != nullptr && !tank->shielded) {
            nearest.offer(tank, distance(own.position, tank->position));
        }
    }
    return nearest.thing;
}

/// The way to whatever is worth a shot and lies nearest to that heading, or else the heading itself.
Vec2 snapped_aim(Degrees heading, const Frame& frame, Seat seat, const match::Match& match) {
    const Vec2 from = frame.player(seat).position;
    Lowest<Vec2> best{direction(heading) * free_reach, snapping_angle};
    const auto offer = [&](Vec2 point) {
        if (distance(from, point) < snapping_reach && in_plain_sight(match, from, point)) {
            best.offer(point - from, std::abs(turn_between(heading, bearing(from, point))));
        }
    };
    for (const SwitchState& one : frame.switches) {
        if (!one.pressed) {
            offer(one.position);
        }
    }
    for (const MarkerState& marker : frame.objective.markers) {
        if (marker.to_shoot) {
            offer(marker.position);
        }
    }
    for (const PropState& prop : frame.props) {
        if (prop.wreck_of.empty()) {
            offer(prop.position);
        }
    }
    for (const Id id : frame.cockpits[seat].threats) {
        if (const MissileState* missile = find_by_id(frame.missiles, id)) {
            offer(missile->position);
        }
    }
    return best.thing;
}

/// Towards the way that the keys would drive, which they then do not.
Degrees swung_by_keys(Degrees heading, Command& command, bool slowly) {
    const Vec2 way = command.drive();
    command.set_drive({});
    command.boost = false;
    return way == Vec2{}
               ? heading
               : turned_towards(heading, heading_of(way), (slowly ? slow_swing : quick_swing) * tick_seconds);
}

} // namespace

Command LockOnAim::steer(Command keys, bool unlock_held, const Frame& frame, const match::Match& match) {
    const TankState& own = frame.player(seat_);
    const Cockpit& cockpit = frame.cockpits[seat_];
    note_keys(keys, unlock_held);
    swinging_for_ =
        keys.drive() != Vec2{} && std::max(missile_held_, unlock_held_) > longest_tap ? swinging_for_ + 1 : 0;

    Command command = keys;
    command.lock = false;
    command.lock_at.reset();
    const Id taken = target_to_take(keys.lock || keys.lock_at, frame, match);
    if (const std::optional<Lockable> next = frame.lockable(taken); next && taken != cockpit.lock) {
        command.lock_at = AimPoint::at(next->position);
    }

    const Id lock = taken != Id::none ? taken : cockpit.lock;
    const std::optional<Lockable> target =
        free_for_ > 0 ? std::nullopt : frame.lockable(lock != Id::none ? lock : cockpit.shared_lock);
    const TankState* assailant = free_for_ > 0 ? nullptr : assailant_of(frame, seat_);
    sight_.reset();
    if (target && missile_held_ > 0) {
        command.set_aim(own.position + aim_missile(command, *target, frame));
    } else if (assailant != nullptr) {
        command.set_aim(assailant->position);
    } else if (const TankState* enemy = target ? find_by_id(frame.tanks, target->id) : nullptr) {
        command.set_aim(keys.fire ? point_ahead_of(*enemy, own, match.tank(seat_)) : enemy->position);
    } else if (target) {
        command.set_aim(target->position);
    } else {
        sight_ = aim_freely(command, frame, match);
        command.set_aim(own.position + *sight_);
        return command;
    }
    heading_.reset();
    return command;
}

void LockOnAim::note_keys(const Command& keys, bool unlock_held) {
    // The tick of the launch is still a part of the hold, and must keep the aim that the arc was shown for.
    missile_held_ = keys.preview || keys.missile ? missile_held_ + 1 : 0;
    swing_ = missile_held_ > 0 ? swing_ : Swing{};
    unlock_held_ = keys.unlock || (unlock_held && unlock_held_ > 0) ? unlock_held_ + 1 : 0;
    cycling_for_ = std::max(cycling_for_ - 1, 0);
    const bool in_use = keys.fire || missile_held_ > 0 || unlock_held_ > 0;
    free_for_ = keys.unlock || (free_for_ > 0 && in_use) ? free_time : std::max(free_for_ - 1, 0);
}

/// None leaves the lock as it is.
Id LockOnAim::target_to_take(bool pressed, const Frame& frame, const match::Match& match) {
    const Cockpit& cockpit = frame.cockpits[seat_];
    if (pressed) {
        const Id next = next_target(frame);
        chosen_ = next != Id::none ? next : cockpit.lock;
        cycling_for_ = cycling_time;
        free_for_ = 0;
        return chosen_;
    }
    if (free_for_ > 0 || (cockpit.lock != Id::none && (cockpit.lock == chosen_ || missile_held_ > 0))) {
        return Id::none;
    }
    // The present one, unless a wall hides it and another is in the open. Relays are taken only by choice.
    const Vec2 from = frame.player(seat_).position;
    Lowest<Id> best{Id::none};
    for (const Id id : cockpit.candidates) {
        if (const TankState* tank = find_by_id(frame.tanks, id)) {
            const float range = distance(from, tank->position);
            const bool open = range < snapping_reach && in_plain_sight(match, from, tank->position);
            best.offer(id, (open ? 0.0F : 1000.0F) + (id == cockpit.lock ? 0 : range));
        }
    }
    return best.thing;
}

Id LockOnAim::next_target(const Frame& frame) const {
    const Cockpit& cockpit = frame.cockpits[seat_];
    const std::vector<Id>& all = cockpit.candidates;
    if (all.empty()) {
        return Id::none;
    }
    const auto locked = std::ranges::find(all, cockpit.lock);
    const bool steps_on = all.end() - locked > 1 && (cycling_for_ > 0 || locked == all.begin());
    const Id next = steps_on ? *std::next(locked) : all.front();
    return next == cockpit.lock ? Id::none : next;
}

bool LockOnAim::Swing::is_caught(bool bends) {
    if (bends) {
        catch_for = last_bend ? catch_for : catch_time;
        last_bend = wide;
    }
    catch_for = std::max(catch_for - 1, 0);
    caught = catch_for > 0 && (caught || !bends);
    if (caught) {
        wide = *last_bend;
    } else if (!bends) {
        last_bend.reset();
    }
    return caught;
}

Vec2 LockOnAim::aim_missile(Command& command, const Lockable& target, const Frame& frame) {
    const Vec2 from = frame.player(seat_).position;
    const Degrees straight = bearing(from, target.position);
    if (missile_held_ > longest_tap) {
        const bool bends = std::ranges::any_of(frame.cockpits[seat_].arcs,
                                               [](const Arc& arc) { return arc.bend.has_value(); });
        const Degrees heading =
            swung_by_keys(straight + swing_.wide, command, bends || swinging_for_ <= fine_press);
        if (!swing_.is_caught(bends) && !command.missile) {
            swing_.wide = turn_between(straight, heading);
        }
    }
    const Vec2 way = direction(straight + swing_.wide) * distance(from, target.position);
    if (command.missile) {
        missile_held_ = 0;
        swing_ = {};
    }
    return way;
}

Vec2 LockOnAim::aim_freely(Command& command, const Frame& frame, const match::Match& match) {
    if (!heading_) {
        heading_ = frame.player(seat_).turret;
        set_by_hand_ = false;
    }
    if (std::max(missile_held_, unlock_held_) > longest_tap) {
        const Degrees from = set_by_hand_ || swinging_for_ == 0 ? *heading_ : frame.player(seat_).turret;
        heading_ = swung_by_keys(from, command, swinging_for_ <= fine_press || command.missile);
        set_by_hand_ = set_by_hand_ || swinging_for_ > 0;
        steady_for_ = 0;
    } else if (command.drive() != Vec2{}) {
        // Two keys are never let go at the same instant, so a new way counts only once it has lasted.
        steady_for_ = std::exchange(last_drive_, command.drive()) == command.drive() ? steady_for_ + 1 : 0;
        if (steady_for_ >= (set_by_hand_ ? longest_tap : ragged_release)) {
            heading_ = heading_of(command.drive());
            set_by_hand_ = false;
        }
    }
    return set_by_hand_ ? direction(*heading_) * free_reach : snapped_aim(*heading_, frame, seat_, match);
}

} // namespace ib::client
