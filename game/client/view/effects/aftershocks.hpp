#pragma once

#include "client/view/comfort.hpp"
#include "client/view/effects/bursts.hpp"

#include <vector>

namespace ib::view {

/// The end of a boss: one great blast, then its magazines going off one by one.
class Aftershocks {
public:
    /// `radius` is the hull's.
    void demolish(const Bursts& bursts, Vec2 at, float radius, Colour tint);
    /// Call once a tick.
    void set_off_those_due(const Bursts& bursts, Shake& shake);

private:
    struct Blast {
        Moment due = 0;
        Vec2 at;
        float radius = 0;
        Colour tint;
    };

    std::vector<Blast> waiting_;
};

} // namespace ib::view
