#pragma once

#include "base/protocol/command.hpp"
#include "base/protocol/frame.hpp"
#include "client/input/controls.hpp"
#include "client/platform/input/gamepads.hpp"
#include "client/view/camera.hpp"

#include <bitset>

namespace ib::client {

/// The enemy or relay that a press of the lock key would take, if any.
struct NextLock {
    enum class Advice : std::uint8_t { none, drive_closer, lock_first };

    Id tank = Id::none;
    bool pointed = false;      ///< the cursor or the stick is on it
    bool out_of_range = false; ///< so the press would do nothing
    Advice advice = Advice::none;
};

/// Turns what the player's hands do, frame by frame, into one command a tick. A press waits for the next
/// tick, however short it was.
class PlayerInput {
public:
    explicit PlayerInput(Seat seat = 0) : seat_(seat) {}

    /// Call once a frame.
    void observe(const platform::Input& input, const Controls& controls, float dead_zone);
    /// Call once a tick, with the frame that the player is looking at.
    Command command(const Frame& frame, const view::Camera& camera);

    NextLock next_lock(const Frame& frame, const view::Camera& camera) const;
    /// The missile button has been let go, and the next command will launch.
    bool launching() const { return missile_released_; }
    bool held(Action action) const { return held_[static_cast<std::size_t>(action)]; }

    /// Drops waiting presses, and ignores held triggers until they are pressed again: the click that
    /// closes a menu must not fire.
    void let_go();

    /// For a tank with no cannon: that button then launches missiles too.
    void use_both_triggers(bool both) { both_triggers_ = both; }
    /// The next command carries this choice of upgrade.
    void choose(std::uint8_t choice) { choice_ = choice; }

    /// Where the crosshair belongs, in pixels; nothing before the player has aimed.
    std::optional<Vec2> crosshair(Vec2 player, const view::Camera& camera) const;

private:
    enum class Aiming : std::uint8_t { not_yet, pointer, stick, keys };

    void observe_missile(bool was_held, bool unlock_pressed);
    void observe_aim(const platform::Input& input, const Controls& controls, float dead_zone);
    std::optional<Vec2> aim(const Frame& frame, const view::Camera& camera);
    /// The enemy that the cursor is on, or the candidate that the stick is on. On a boss, the nearest part.
    std::optional<Lockable> pointed_at(const Frame& frame, const view::Camera& camera) const;
    bool take_press(Action action);

    Seat seat_;
    std::array<int, career::action_count> waiting_{};
    std::bitset<career::action_count> held_;
    bool missile_released_ = false;
    bool both_triggers_ = false;
    std::uint8_t choice_ = 0;
    Vec2 drive_;
    Vec2 tapped_drive_;

    Aiming aiming_ = Aiming::not_yet;
    Vec2 pointer_;
    bool pointer_has_moved_ = false; ///< so the player is not at the keyboard alone
    Vec2 tilt_;                      ///< of the aiming stick or keys
    Degrees heading_ = 0;
    float reach_ = 0; ///< tiles from the tank to the aim point, for a stick or keys
    /// The turret has been left to follow the lock since the pointer was here.
    std::optional<Vec2> tracking_from_;
    float pixels_to_take_back_ = 0;
};

/// What one player's hands should feel of one tick.
platform::Rumble rumble_of(const Frame& frame, Seat seat);

} // namespace ib::client
