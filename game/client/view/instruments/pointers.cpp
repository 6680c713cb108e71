#include "client/view/instruments/pointers.hpp"

namespace ib::view {

bool in_sight(const DrawPass& pass, Vec2 point) {
    return pass.clear_area.inset(-0.4F * pass.unit).contains(point);
}

Pointer pointer_to(const DrawPass& pass, Vec2 point, float margin) {
    const Rect edge = pass.clear_area.inset(margin * pass.unit);
    const Vec2 player = pass.own_tank().position;
    const Vec2 from = edge.contains(player) && !pass.shared() ? player : edge.centre();
    const Vec2 way = point - from;
    const auto share = [](float low, float high, float step) {
        return std::abs(step) < 1e-4F ? 1 : (step > 0 ? high : low) / step;
    };
    const float reach = std::min({share(edge.x - from.x, edge.right() - from.x, way.x),
                                  share(edge.y - from.y, edge.bottom() - from.y, way.y), 1.0F});
    Vec2 at = from + way * reach;
    if (const Rect map = pass.minimap.inset(-margin * pass.unit);
        pass.minimap.width > 0 && map.contains(at)) {
        // The minimap is in the bottom right corner, so the way out is up or left.
        at = at.x - map.x < at.y - map.y ? Vec2{map.x, at.y} : Vec2{at.x, map.y};
    }
    return {at, heading_of(way)};
}

} // namespace ib::view
