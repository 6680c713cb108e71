#include "client/view/flight_path.hpp"

#include "base/core/contract.hpp"

#include <algorithm>

namespace ib::view {

FlightPath::FlightPath(std::span<const Vec2> points) {
    expects(!points.empty(), "a path has a point");
    constexpr float shortest_step = 0.02F; // a shorter one has no direction to trust
    stations_.push_back({points.front()});
    for (const Vec2 point : points) {
        const Station last = end();
        if (const float step = distance(last.at, point); step >= shortest_step) {
            const Vec2 ahead = (point - last.at) / step;
            const Degrees turn = last.along > 0 ? turn_between(heading_of(last.ahead), heading_of(ahead)) : 0;
            stations_.push_back({point, ahead, perpendicular(turn > 0 ? -ahead : ahead), last.along + step,
                                 last.turned + std::abs(turn)});
        }
    }
}

FlightPath::Station FlightPath::where(float Station::* measure, float value) const {
    const auto after = std::ranges::upper_bound(stations_, value, {}, measure);
    if (after == stations_.begin() || after == stations_.end()) {
        return after == stations_.end() ? end() : *after;
    }
    const Station& before = *std::prev(after);
    const float share = ramp(before.*measure, (*after).*measure, value);
    return {mix(before.at, after->at, share), after->ahead, after->outwards,
            mix(before.along, after->along, share), mix(before.turned, after->turned, share)};
}

std::vector<FlightPath::Station> FlightPath::between(float from, float to) const {
    if (to <= from) {
        return {};
    }
    std::vector<Station> part{at(from)};
    std::ranges::copy_if(stations_, std::back_inserter(part),
                         [&](const Station& station) { return station.along > from && station.along < to; });
    part.push_back(at(to));
    return part;
}

void draw_protractor(const DrawPass& pass, const FlightPath& path, float from, float to, float size,
                     Colour colour) {
    constexpr Degrees pitch = 10;
    const auto marks = static_cast<int>(path.at(to).turned / pitch);
    for (int mark = static_cast<int>(path.at(from).turned / pitch) + 1; mark <= marks; ++mark) {
        const FlightPath::Station station = path.after_turning(pitch * static_cast<float>(mark));
        const float reach = mark % 3 == 0 ? 1.6F : 1.1F;
        pass.inked(
            {station.at + station.outwards * (0.65F * size), station.at + station.outwards * (reach * size)},
            0.13F * size, colour);
    }
}

} // namespace ib::view
