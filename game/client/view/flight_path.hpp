#pragma once

#include "client/view/draw_pass.hpp"

#include <span>
#include <vector>

namespace ib::view {

/// The way that a round went or will go, measured by length and by turning.
class FlightPath {
public:
    struct Station {
        Vec2 at;
        Vec2 ahead;
        Vec2 outwards;      ///< away from the turn
        float along = 0;    ///< tiles from the launch
        Degrees turned = 0; ///< in all, left and right alike
    };

    /// There must be a point.
    explicit FlightPath(std::span<const Vec2> points);

    const Station& end() const { return stations_.back(); }
    /// Held at the two ends.
    Station at(float along) const { return where(&Station::along, along); }
    Station after_turning(Degrees turned) const { return where(&Station::turned, turned); }
    /// With both ends. Empty unless `to` is the further.
    std::vector<Station> between(float from, float to) const;

private:
    Station where(float Station::* measure, float value) const;

    std::vector<Station> stations_;
};

/// A protractor's marks round the outside of the turns between `from` and `to`. `size` is the longest's.
void draw_protractor(const DrawPass& pass, const FlightPath& path, float from, float to, float size,
                     Colour colour);

} // namespace ib::view
