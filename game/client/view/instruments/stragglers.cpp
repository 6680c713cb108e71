#include "base/core/lowest.hpp"
#include "client/view/actors/actors.hpp"
#include "client/view/instruments/instruments.hpp"
#include "client/view/instruments/pointers.hpp"
#include "client/view/instruments/seat_marks.hpp"
#include "client/view/terrain/workings.hpp"

namespace ib::view {
namespace {

constexpr float porthole_side = 4.8F; // units
constexpr float porthole_tiles = 12;

/// Flat colours, since baking the ground for it would cost as much as another window.
void draw_plan(const DrawPass& pass, const SurfaceMap& map) {
    const auto shaded = [&](Colour colour) {
        return mix(colour, rgb(0x02071f), 0.55F * pass.frame.darkness);
    };
    const Colour floor = plan_colour(pass.look, Surface::floor);
    pass.painter.rect(pass.visible, shaded(floor));
    for_each_in(box_round(pass.visible), [&](Tile tile) {
        const Colour colour = with_workings(plan_colour(pass.look, map.at(tile)), pass.looks, map, tile);
        if (colour != floor) {
            pass.painter.rect(rect_of(box_of(tile)), shaded(colour));
        }
    });
}

/// `place` is on the map, as the pass shows it.
void draw_surroundings(const DrawPass& pass, Vec2 centre, Rect place, const TankMemory& memory,
                       const SurfaceMap& map) {
    Painter& painter = pass.painter;
    const platform::Transform outer = painter.transform();
    const Rect pixels = outer.to_pixels(place);
    const float scale = pixels.width / porthole_tiles;
    DrawPass inner = pass;
    inner.visible = inner.clear_area = Rect::around(centre, {porthole_tiles, porthole_tiles});
    inner.unit = 1.5F;
    inner.detail = sprite_detail(scale);

    painter.set_clip(place);
    painter.set_transform({pixels.centre() - centre * scale, scale});
    draw_plan(inner, map);
    draw_markings(inner);
    draw_underlays(inner);
    draw_relays(inner);
    draw_props(inner, memory);
    draw_fallen_players(inner, memory);
    draw_tanks(inner, memory);
    draw_auras(inner);
    draw_shots(inner);
    draw_overheads(inner, memory);
    draw_locks(inner, memory);
    draw_arcs(inner);
    painter.set_transform(outer);
    painter.set_clip(std::nullopt);
}

/// Pushed that way until it lies on nothing that is taken.
Rect pushed_clear(Rect place, Vec2 way, std::span<const Rect> taken, float gap) {
    for (std::size_t tries = 0; tries < taken.size(); ++tries) {
        for (const Rect other : taken) {
            const Vec2 apart = (other.size() + place.size()) / 2 + Vec2{gap, gap};
            if (Rect::around(other.centre(), apart * 1.99F).contains(place.centre())) {
                place = place.moved(way *
                                    (dot(other.centre() - place.centre(), way) + std::abs(dot(apart, way))));
            }
        }
    }
    return place;
}

/// The nearest free place in `field`, or else the one that was wanted.
Rect free_place_near(Rect wanted, std::span<const Rect> taken, Rect field, float gap) {
    Lowest<Rect> best{wanted};
    for (const Vec2 way : {Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}}) {
        if (const Rect place = pushed_clear(wanted, way, taken, gap); field.encloses(place)) {
            best.offer(place, distance(place.centre(), wanted.centre()));
        }
    }
    return best.thing;
}

/// What no straggler's picture may cover: the players in view, and the HUD's minimap and radio.
std::vector<Rect> places_to_keep_clear(const DrawPass& pass, Rect held) {
    std::vector<Rect> places;
    for (const TankState& player : pass.frame.players()) {
        if (player.health > 0 && held.contains(player.position)) {
            places.push_back(Rect::around(player.position, Vec2{1.5F, 1.5F} * pass.unit));
        }
    }
    if (pass.minimap.width > 0) {
        places.push_back(pass.minimap);
    }
    if (pass.frame.radio) {
        places.push_back({held.x, held.y, 10 * pass.unit, 2.4F * pass.unit});
    }
    return places;
}

} // namespace

void draw_stragglers(const DrawPass& pass, const TankMemory& memory, const SurfaceMap& map) {
    // A tank is let go before the window's side cuts it.
    const Rect held{pass.clear_area.x + 0.3F * pass.unit, pass.clear_area.y,
                    pass.clear_area.width - 0.6F * pass.unit, pass.clear_area.height};
    std::vector<Rect> taken = places_to_keep_clear(pass, held);
    for (Seat seat = 0; seat < pass.seats.size(); ++seat) {
        const DrawPass own = pass.as_seat(seat);
        const Vec2 at = own.own_tank().position;
        if (own.own_tank().health <= 0 || held.contains(at)) {
            continue;
        }
        const float unit = pass.unit;
        const Colour colour = own.signals.player;
        // The bot needs no picture, so its tank is only pointed out.
        const float side = pass.options.bots[seat] ? 0.7F : porthole_side;
        const Pointer pointer = pointer_to(pass, at, side / 2 + 0.7F);
        Rect place = Rect::around(pointer.at, Vec2{side, side} * unit);
        if (!pass.options.bots[seat]) {
            place = taken.emplace_back(free_place_near(place, taken, pass.clear_area, 0.4F * unit));
            pass.painter.rounded_rect(place.inset(-0.16F * unit), 0.22F * unit, ink);
            draw_surroundings(pass, at, place, memory, map);
            const bool threatened = !own.cockpit().threats.empty() && pulse(pass.cycles(2)) > 0.5F;
            pass.painter.rounded_outline(place.inset(-0.1F * unit), 0.16F * unit, 0.1F * unit,
                                         threatened ? pass.signals.enemy : colour);
        }
        const Vec2 way = direction(pointer.heading);
        const Vec2 rim = way * ((side / 2 + 0.36F) * unit / std::max(std::abs(way.x), std::abs(way.y)));
        own.put("effects/pointer", {place.centre() + rim, pointer.heading, 1.1F * unit, colour});
        own.put_badge(place.top_left() + Vec2{0.35F, 0.35F} * unit, 0.64F);
    }
}

} // namespace ib::view
