#include "client/view/instruments/instruments.hpp"
#include "client/view/thumbnail.hpp"

namespace ib::view {

Rect Minimap::draw(const DrawPass& pass, const SurfaceMap& map, Rect place) {
    Painter& painter = pass.painter;
    const Vec2 tiles = corner_of({map.surfaces().width(), map.surfaces().height()});
    const float scale = std::min(place.width / tiles.x, place.height / tiles.y);
    const Rect area = Rect::around(place.centre(), tiles * scale);
    const Box pixels =
        box_round(Rect::between({}, area.size() * (painter.transform().scale * painter.sharpness())));
    if (pixels.empty()) {
        return area;
    }
    if (plan_.image().box() != pixels) {
        plan_ = platform::Texture(map_plan(pass.looks, pass.look, map, pixels.right, pixels.bottom));
    }
    painter.sprite(whole(plan_), area, rgb(0xe0e0e0));

    const platform::Transform plan{area.top_left(), scale};
    const Rect seen = plan.to_pixels(pass.visible);
    const float dot = std::max(place.width, place.height) / 62;
    painter.rounded_outline(
        Rect::between({std::max(seen.x, area.x), std::max(seen.y, area.y)},
                      {std::min(seen.right(), area.right()), std::min(seen.bottom(), area.bottom())}),
        dot, dot / 2, faded(white, 0.6F));
    const auto diamond = [&](Vec2 point, float size, Colour colour) {
        const Vec2 at = plan.to_pixels(point);
        for (const auto& [reach, shade] : {std::pair{size + dot * 0.6F, ink}, {size, colour}}) {
            painter.polygon(
                {at + Vec2{reach, 0}, at + Vec2{0, reach}, at - Vec2{reach, 0}, at - Vec2{0, reach}}, shade);
        }
    };
    if (const auto exit = pass.frame.objective.exit) {
        painter.ring(plan.to_pixels(*exit), dot * 1.5F, dot * 0.7F, pass.signals.good);
    }
    for (const auto& [position, to_shoot] : pass.frame.objective.markers) {
        diamond(position, dot * 1.5F, to_shoot ? pass.signals.warning : pass.signals.good);
    }
    for (const TankState& tank : pass.frame.tanks) {
        if (tank.marked) {
            diamond(tank.position, dot * 1.5F, tank.ally ? pass.signals.player : pass.signals.warning);
        } else if (tank.mounted_on == Id::none && !owner_among(pass.seats, tank.team, tank.id)) {
            painter.disc(plan.to_pixels(tank.position), dot * 1.3F, ink);
            painter.disc(plan.to_pixels(tank.position), dot * 0.9F, pass.signals.of(tank.team));
        }
    }
    for (Seat seat = 0; seat < pass.seats.size(); ++seat) {
        const TankState& tank = pass.frame.player(seat);
        painter.icon(pass.seats[seat].badge, Rect::around(plan.to_pixels(tank.position), {dot * 5, dot * 5}),
                     0, faded(pass.seats[seat].colour(), tank.health > 0 ? 1 : pulse(pass.cycles(1))));
    }
    if (!pass.frame.tanks.empty() && !pass.shared()) {
        painter.ring(plan.to_pixels(pass.own_tank().position), dot * 1.8F, dot * 0.6F, white);
    }
    return area;
}

} // namespace ib::view
