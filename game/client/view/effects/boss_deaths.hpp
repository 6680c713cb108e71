#pragma once

#include "client/view/draw_pass.hpp"

namespace ib::view {

/// The rules take a boss away in one tick. Here its hull stays to break up, and its turret is thrown clear.
/// `Reactions` adds the blasts.
class BossDeaths {
public:
    /// Call once a tick, with the last tick's frame and this one's.
    void advance(const Frame& before, const Frame& frame, Moment now);

    /// Where a boss is breaking up, if one is.
    std::optional<Vec2> focus(Moment now) const;
    /// Takes out of the frame each wreck whose hull is still to be seen.
    void hide_wrecks(Frame& frame, Moment now) const;
    /// With the tanks.
    void draw_hulls(const DrawPass& pass) const;
    /// Above the smoke and fire: the light that bursts from a hull, and a turret in the air.
    void draw_above(const DrawPass& pass) const;

private:
    struct Death {
        TankState boss;
        Moment began = 0;
        Vec2 turret_lands;
    };

    std::vector<Death> deaths_;
};

} // namespace ib::view
