#include "client/input/player_input.hpp"

#include "base/core/lowest.hpp"

#include <algorithm>
#include <utility>

namespace ib::client {
namespace {

/// How far from the tank a stick aims, in tiles, from barely pushed to fully.
constexpr float nearest_reach = 3;
constexpr float farthest_reach = 9;
constexpr float key_reach = 7;
/// A stick springing back to the middle passes through directions that nobody meant.
constexpr float least_aiming_tilt = 0.25F;
/// Slow enough that a tap makes a fine adjustment.
constexpr Degrees key_turn_rate = 330;
/// A hand that clicks also jogs the mouse, so only this share of the window's height counts as a move.
constexpr float real_pointer_move = 0.02F;
/// So that a stick counts as fully pushed a little before its rim.
constexpr float full_tilt = 0.92F;
/// The cursor is on an enemy within this many tiles of its hull, and a stick within this angle of it.
constexpr float cursor_slack = 0.8F;
constexpr Degrees stick_slack = 14;

/// `strength(action)` says how hard each of the four is pushed.
template <class Strength>
Vec2 tilt_of(Action up, Strength strength) {
    const auto nth = [&](int offset) { return strength(static_cast<Action>(static_cast<int>(up) + offset)); };
    return {nth(3) - nth(2), nth(1) - nth(0)};
}

Vec2 beyond_dead_zone(Vec2 tilt, float dead_zone) {
    return normalized(tilt) * std::clamp((length(tilt) - dead_zone) / (full_tilt - dead_zone), 0.0F, 1.0F);
}

bool is_candidate(const Cockpit& cockpit, Id id) {
    return std::ranges::count(cockpit.candidates, id) > 0;
}

/// The candidates, and for a cursor also those that are only out of range.
std::vector<Lockable> things_to_point_at(const Frame& frame, const Cockpit& cockpit, bool by_cursor) {
    std::vector<Lockable> things;
    for (const TankState& tank : frame.tanks) {
        if (is_candidate(cockpit, tank.id) ||
            (by_cursor && tank.team == Team::enemy && !tank.shielded && !tank.concealed && !tank.hidden())) {
            things.push_back({tank.id, tank.position, tank.radius});
        }
    }
    for (const RelayState& relay : frame.relays) {
        if (by_cursor || is_candidate(cockpit, relay.id)) {
            things.push_back({relay.id, relay.position, relay.radius});
        }
    }
    return things;
}

} // namespace

void PlayerInput::observe(const platform::Input& input, const Controls& controls, float dead_zone) {
    const bool missile_was_held = held(Action::missile);
    for (std::size_t index = 0; index < career::action_count; ++index) {
        const auto action = static_cast<Action>(index);
        const bool shared = both_triggers_ && action == Action::missile;
        const int presses =
            controls.presses(input, action) + (shared ? controls.presses(input, Action::fire) : 0);
        const bool down = controls.held(input, action) || (shared && controls.held(input, Action::fire));
        waiting_[index] += presses;
        held_[index] = down && (held_[index] || presses > 0 || action == Action::boost);
    }
    observe_missile(missile_was_held, controls.pressed(input, Action::unlock));

    drive_ = beyond_dead_zone(tilt_of(Action::up, [&](Action way) { return controls.amount(input, way); }),
                              dead_zone);
    tapped_drive_ +=
        tilt_of(Action::up, [&](Action way) { return controls.pressed(input, way) ? 1.0F : 0.0F; });
    observe_aim(input, controls, dead_zone);
}

/// While a missile is held, the unlock key puts it away instead, and the lock stays.
void PlayerInput::observe_missile(bool was_held, bool unlock_pressed) {
    if (!take_press(Action::missile) && !was_held) {
        return;
    }
    if (was_held && unlock_pressed) {
        take_press(Action::unlock);
        held_.reset(static_cast<std::size_t>(Action::missile));
    } else if (!held(Action::missile)) {
        missile_released_ = true;
    }
}

void PlayerInput::observe_aim(const platform::Input& input, const Controls& controls, float dead_zone) {
    pointer_ = input.pointer();
    const bool pointer_in_use =
        input.pointer_moved() ||
        (aiming_ == Aiming::not_yet && input.pointer_known() && input.device() != platform::Device::pad);
    if (pointer_in_use) {
        aiming_ = Aiming::pointer;
    }
    pointer_has_moved_ = pointer_has_moved_ || input.pointer_moved();
    // A missile leaves towards the crosshair, or a bend could not be repeated from the same spot.
    const bool aims_a_missile = pointer_has_moved_ && (held(Action::missile) || missile_released_);
    if (tracking_from_ && (aims_a_missile || distance(*tracking_from_, pointer_) > pixels_to_take_back_)) {
        tracking_from_.reset();
    }
    tilt_ = beyond_dead_zone(tilt_of(Action::aim_up, [&](Action way) { return controls.amount(input, way); }),
                             dead_zone);
    if (length(tilt_) < least_aiming_tilt) {
        tilt_ = {};
        return;
    }
    aiming_ = input.device() == platform::Device::pad ? Aiming::stick : Aiming::keys;
    tracking_from_.reset();
}

Command PlayerInput::command(const Frame& frame, const view::Camera& camera) {
    Command command;
    const Vec2 tapped = std::exchange(tapped_drive_, {});
    command.set_drive(drive_ != Vec2{} ? drive_ : normalized(tapped));
    command.fire = take_press(Action::fire) || held(Action::fire);
    command.boost = take_press(Action::boost) || held(Action::boost);
    command.missile = std::exchange(missile_released_, false);
    command.preview = held(Action::missile);
    command.mine = take_press(Action::mine);
    command.flare = take_press(Action::flare);
    command.unlock = take_press(Action::unlock);

    // Each press steps to the next target, so quick presses are dealt out one a tick.
    int& locks = waiting_[static_cast<std::size_t>(Action::lock)];
    if (locks > 0) {
        --locks;
        // Stepping on from the only target would release it, so that is taken again.
        const Cockpit& cockpit = frame.cockpits[seat_];
        const auto only = cockpit.candidates.size() == 1 ? frame.lockable(cockpit.lock) : std::nullopt;
        const auto under_hand = pointed_at(frame, camera);
        if (const auto pointed = under_hand ? under_hand : only; !pointed) {
            command.lock = true;
        } else if (is_candidate(cockpit, pointed->id)) {
            command.lock_at = AimPoint::at(pointed->position);
        }
        if (command.lock || command.lock_at) {
            tracking_from_ = pointer_;
        }
        pixels_to_take_back_ = camera.viewport().y * real_pointer_move;
    } else if (frame.cockpits[seat_].lock == Id::none) {
        tracking_from_.reset();
    }
    if (const std::optional<Vec2> point = aim(frame, camera)) {
        command.set_aim(*point);
    }
    command.choice = std::exchange(choice_, 0);
    return command;
}

/// A cursor that has not moved since the last press points at nothing, so that pressing again steps on.
std::optional<Lockable> PlayerInput::pointed_at(const Frame& frame, const view::Camera& camera) const {
    const Cockpit& cockpit = frame.cockpits[seat_];
    const bool by_cursor = aiming_ == Aiming::pointer;
    if (by_cursor ? tracking_from_.has_value() : tilt_ == Vec2{}) {
        return std::nullopt;
    }
    const Degrees heading = aiming_ == Aiming::stick ? heading_of(tilt_) : heading_;
    const float slack = by_cursor ? cursor_slack : stick_slack;
    const auto miss = [&](const Lockable& thing) {
        return by_cursor
                   ? distance(camera.to_world(pointer_), thing.position) - thing.radius
                   : std::abs(turn_between(heading, bearing(frame.player(seat_).position, thing.position)));
    };
    Lowest<std::optional<Lockable>> best;
    for (const Lockable& thing : things_to_point_at(frame, cockpit, by_cursor)) {
        const TankState* tank = find_by_id(frame.tanks, thing.id);
        const std::optional<Lockable> boss = frame.lockable(tank != nullptr ? tank->mounted_on : Id::none);
        if (miss(thing) < slack || (boss && miss(*boss) < slack)) {
            // A stick cannot tell two in a line apart, so a press takes the other.
            best.offer(thing, !by_cursor && thing.id == cockpit.lock ? 180 : miss(thing));
        }
    }
    return best.thing;
}

NextLock PlayerInput::next_lock(const Frame& frame, const view::Camera& camera) const {
    const Cockpit& cockpit = frame.cockpits[seat_];
    NextLock next;
    if (const auto pointed = pointed_at(frame, camera)) {
        next = {pointed->id, true, !is_candidate(cockpit, pointed->id)};
    } else if (const std::vector<Id>& all = cockpit.candidates; !all.empty()) {
        const auto locked = std::ranges::find(all, cockpit.lock);
        next.tank = all.end() - locked > 1 ? *std::next(locked) : all.front();
    }
    return next.tank == cockpit.lock ? NextLock{} : next;
}

std::optional<Vec2> PlayerInput::aim(const Frame& frame, const view::Camera& camera) {
    const TankState& tank = frame.player(seat_);
    if (aiming_ == Aiming::pointer) {
        heading_ = tank.turret;
        return tracking_from_ ? std::nullopt : std::optional(camera.to_world(pointer_));
    }
    if (tilt_ == Vec2{}) {
        // A lobbed round needs a range as well as a bearing, so an idle stick goes on giving one.
        if (aiming_ == Aiming::not_yet || frame.cockpits[seat_].lock != Id::none) {
            heading_ = tank.turret;
            return std::nullopt;
        }
    } else if (aiming_ == Aiming::stick) {
        heading_ = heading_of(tilt_);
        reach_ = mix(nearest_reach, farthest_reach, length(tilt_));
    } else {
        heading_ = turned_towards(heading_, heading_of(tilt_), key_turn_rate * tick_seconds);
        reach_ = key_reach;
    }
    return tank.position + direction(heading_) * reach_;
}

bool PlayerInput::take_press(Action action) {
    return std::exchange(waiting_[static_cast<std::size_t>(action)], 0) > 0;
}

void PlayerInput::let_go() {
    held_.reset();
    drive_ = tilt_ = {};
    waiting_ = {};
    missile_released_ = false;
    tapped_drive_ = {};
}

std::optional<Vec2> PlayerInput::crosshair(Vec2 player, const view::Camera& camera) const {
    if (aiming_ == Aiming::not_yet) {
        return std::nullopt;
    }
    return aiming_ == Aiming::pointer ? pointer_ : camera.to_screen(player + direction(heading_) * reach_);
}

namespace {

/// A blast farther off than this, in tiles, is not felt.
constexpr float felt_range = 12;

platform::Rumble jolt_of(const Event& event, const TankState& player) {
    const bool own = event.subject == player.id;
    const float nearness = std::max(1 - distance(event.at, player.position) / felt_range, 0.0F);
    switch (event.kind) {
    case EventKind::shell_fired: return {own ? 0.25F : 0, 0.06F};
    case EventKind::missile_fired:
    case EventKind::lob_fired: return {own ? 0.4F : 0, 0.14F};
    case EventKind::tank_hit: return {own ? 0.85F : 0, 0.22F};
    case EventKind::tank_destroyed:
        return own ? platform::Rumble{1, 0.6F} : platform::Rumble{0.7F * nearness, 0.2F};
    case EventKind::explosion: return {0.6F * nearness, 0.16F};
    case EventKind::trick:
        return event.by == player.id && event.name == name_of(Trick::hairpin) ? platform::Rumble{0.8F, 0.45F}
                                                                              : platform::Rumble{};
    default: return {};
    }
}

} // namespace

platform::Rumble rumble_of(const Frame& frame, Seat seat) {
    platform::Rumble strongest;
    for (const Event& event : frame.events) {
        const platform::Rumble jolt = jolt_of(event, frame.player(seat));
        strongest = jolt.strength > strongest.strength ? jolt : strongest;
    }
    return strongest;
}

} // namespace ib::client
