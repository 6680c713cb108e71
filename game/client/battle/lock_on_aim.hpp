#pragma once

#include "rules/match/match.hpp"

namespace ib::client {

/// Aims for a player who has no mouse and no stick, by ordinary commands.
///
/// The lock takes an enemy by itself, and the cannon leads it. While the missile key is held the tank stands,
/// and the driving keys swing the turret wide. The unlock key frees the turret, for what cannot be locked: it
/// then points the way that they drive, and swings likewise while that key is held.
class LockOnAim {
public:
    explicit LockOnAim(Seat seat) : seat_(seat) {}

    /// Call once a tick. `keys` is what their keys would mean to a player with some other aim.
    Command steer(Command keys, bool unlock_held, const Frame& frame, const match::Match& match);

    /// What a press of the lock key would take, if anything.
    Id next_target(const Frame& frame) const;
    /// From the tank to where they are aiming by hand. Nothing while the turret is on the lock.
    std::optional<Vec2> sight() const { return sight_; }

private:
    /// Of a missile that is being held.
    struct Swing {
        Degrees wide = 0; ///< of the lock
        std::optional<Degrees> last_bend;
        Ticks catch_for = 0;
        bool caught = false;

        /// Call once a tick, with what the arc says of `wide`. True while it is held at a bend's far edge.
        bool is_caught(bool bends);
    };

    void note_keys(const Command& keys, bool unlock_held);
    Id target_to_take(bool pressed, const Frame& frame, const match::Match& match);
    /// These give the way from the tank to the aim point, and may hold the tank still.
    Vec2 aim_freely(Command& command, const Frame& frame, const match::Match& match);
    Vec2 aim_missile(Command& command, const Lockable& target, const Frame& frame);

    Seat seat_;
    Ticks missile_held_ = 0;
    Ticks unlock_held_ = 0;
    Ticks swinging_for_ = 0;
    Ticks free_for_ = 0; ///< until the lock takes an enemy again
    Ticks cycling_for_ = 0;
    Id chosen_ = Id::none; ///< by the lock key, and so kept even behind a wall
    Swing swing_;
    std::optional<Degrees> heading_; ///< of a free turret
    bool set_by_hand_ = false;       ///< so it snaps to nothing
    Vec2 last_drive_;
    Ticks steady_for_ = 0;
    std::optional<Vec2> sight_;
};

} // namespace ib::client
