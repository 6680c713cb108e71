#pragma once

#include "records/replay/replay.hpp"

namespace ib::replay {

/// Another run's tank, to race. It is made from the picture alone, so it outlives any change of rules.
class Ghost {
public:
    /// `level` is the one that is to be raced on. Throws `Damaged`.
    Ghost(const Battle& battle, const Level& level);

    /// Where it was after that tick. Nothing once its battle is over.
    std::optional<TankState> at(Ticks tick) const;

    /// How many ticks the player is behind it, or ahead if negative. Call once a tick, from the frame
    /// before the first. Nothing until there is something to compare.
    std::optional<Ticks> gap(const Frame& frame);

    /// For a race that begins in mid-battle, with the two level.
    void join_at(const Frame& frame);

    /// It was played on a level that has since been changed.
    bool from_changed_level() const { return changed_; }

private:
    struct Pose {
        Vec2 position;
        Degrees hull = 0;
        Degrees turret = 0;
    };

    Ticks nearest_moment(const Frame& frame) const;

    TankState tank_;
    std::vector<Pose> poses_;
    /// The tick on which its objective reached each count, from 0.
    std::vector<Ticks> milestones_;
    bool changed_;

    int done_ = 0;
    std::optional<Ticks> gap_;
};

/// Of a replay's battles on a level of that file name or title, the last that it won, or else its last.
/// Null if there is none.
const Battle* battle_on(const Replay& replay, const Level& level);

} // namespace ib::replay
