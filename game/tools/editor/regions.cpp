#include "tools/editor/regions.hpp"

#include "base/core/angle.hpp"
#include "tools/editor/drawing.hpp"
#include "tools/editor/story_edits.hpp"

#include <functional>

namespace ib::editor {
namespace {

void shift(std::vector<Tile>& tiles, Tile by) {
    for (Tile& tile : tiles) {
        tile = tile + by;
    }
}

template <class Holder>
void shift_contents(Holder& holder, Tile by) {
    for (Thing& thing : holder.things) {
        thing.at = thing.at + by;
        shift(thing.route, by);
        thing.link = thing.link ? std::optional(*thing.link + by) : std::nullopt;
    }
    for (DraftGate& gate : holder.gates) {
        gate.area = gate.area.moved(by);
        shift(gate.switches, by);
    }
    shift(holder.interests, by);
}

/// Drops what is off the map, and pulls routes back onto it.
template <class Holder>
void trim_contents(Holder& holder, Area map) {
    const auto outside = [&](Tile tile) { return !map.contains(tile); };
    std::erase_if(holder.things, [&](const Thing& thing) { return !map.contains(thing.area()); });
    std::erase_if(holder.gates, [&](const DraftGate& gate) { return !map.overlaps(gate.area); });
    std::erase_if(holder.interests, outside);
    for (Thing& thing : holder.things) {
        std::ranges::transform(thing.route, thing.route.begin(),
                               [&](Tile tile) { return map.nearest(tile); });
        thing.link = thing.link && map.contains(*thing.link) ? thing.link : std::nullopt;
    }
    for (DraftGate& gate : holder.gates) {
        gate.area = {map.nearest(gate.area.from), map.nearest(gate.area.to)};
        std::erase_if(gate.switches, outside);
    }
}

/// For what covers an area: each is cut down to the map, or dropped.
template <class Cover>
void shift_and_trim(std::vector<Cover>& covers, Tile by, Area map) {
    std::erase_if(covers, [&](const Cover& cover) { return !map.overlaps(cover.area.moved(by)); });
    for (Cover& cover : covers) {
        cover.area = {map.nearest(cover.area.from + by), map.nearest(cover.area.to + by)};
    }
}

void turn_facing(Node& table, Mirror mirror) {
    const Node* facing = find(table, "facing");
    if (facing == nullptr || mirror == Mirror::none) {
        return;
    }
    const auto angle = static_cast<Degrees>(number_of(*facing));
    const Degrees turned =
        mirror == Mirror::left_right ? 180 - angle : (mirror == Mirror::top_bottom ? 0 - angle : angle + 180);
    set(table, "facing", number_node(wrapped(turned)));
}

/// Removes all that stands where `goes`.
template <class Holder>
void remove_contents(Holder& holder, const std::function<bool(Area)>& goes) {
    const auto tile_goes = [&](Tile tile) { return goes({tile, tile}); };
    std::erase_if(holder.things, [&](const Thing& thing) { return tile_goes(thing.at); });
    std::erase_if(holder.gates, [&](const DraftGate& gate) { return goes(gate.area); });
    std::erase_if(holder.interests, tile_goes);
    for (DraftGate& gate : holder.gates) {
        std::erase_if(gate.switches, tile_goes);
    }
}

void lay_floor(Draft& draft, Area area) {
    const TerrainId floor = terrain_id(*draft.rules, "floor");
    for (const Tile tile : area.tiles()) {
        draft.ground[tile] = floor;
    }
}

} // namespace

Clipping copy(const Draft& draft, Area area) {
    Clipping clipping{TileMap<TerrainId>(area.size().x, area.size().y), draft.things, draft.gates,
                      draft.interests};
    clipping.ground.for_each_tile([&](Tile tile) { clipping.ground[tile] = draft.ground[area.from + tile]; });
    remove_contents(clipping, [&](Area place) { return !area.contains(place); });
    for (Thing& thing : clipping.things) {
        forget_origin(thing.table);
    }
    for (DraftGate& gate : clipping.gates) {
        forget_origin(gate.table);
    }
    shift_contents(clipping, Tile{} - area.from);
    return clipping;
}

void clear(Draft& draft, Area area) {
    remove_contents(draft, [&](Area place) { return area.contains(place); });
    lay_floor(draft, area);
}

void paste(Draft& draft, const Clipping& clipping, Tile corner) {
    remove_contents(draft, [&](Area place) { return clipping.area().moved(corner).contains(place); });
    clipping.ground.for_each_tile([&](Tile tile) {
        if (draft.ground.contains(corner + tile)) {
            draft.ground[corner + tile] = clipping.ground[tile];
        }
    });
    Clipping laid{{}, clipping.things, clipping.gates, clipping.interests};
    shift_contents(laid, corner);
    trim_contents(laid, draft.area());
    for (Thing& thing : laid.things) {
        thing.wave = std::min(thing.wave, static_cast<int>(draft.waves.size()));
        place(draft, std::move(thing));
    }
    std::ranges::move(laid.gates, std::back_inserter(draft.gates));
    std::ranges::move(laid.interests, std::back_inserter(draft.interests));
}

void move_region(Draft& draft, Area from, Area to, Mirror mirror) {
    const auto carried = [&](Area area) {
        return draft.area().holding(reflected(area, from, mirror).moved(to.from - from.from));
    };
    const auto carry = [&](Tile& tile) { tile = carried({tile, tile}).from; };
    const auto carry_if_inside = [&](Tile& tile) {
        if (from.contains(tile)) {
            carry(tile);
        }
    };
    const TileMap<TerrainId> ground = draft.ground;
    lay_floor(draft, from);
    for (const Tile tile : from.tiles()) {
        draft.ground[carried({tile, tile}).from] = draft.mirrored(ground[tile], mirror);
    }
    remove_contents(draft, [&](Area place) { return to.contains(place) && !from.contains(place); });
    for (Thing& thing : draft.things) {
        if (from.contains(thing.at)) {
            thing.at = carried(thing.area()).from;
            std::ranges::for_each(thing.route, carry);
            turn_facing(thing.table, mirror);
        }
        if (thing.link) {
            carry_if_inside(*thing.link);
        }
    }
    for (DraftGate& gate : draft.gates) {
        gate.area = from.contains(gate.area) ? carried(gate.area) : gate.area;
        std::ranges::for_each(gate.switches, carry_if_inside);
    }
    const auto carry_if_within = [&](auto& cover) {
        cover.area = from.contains(cover.area) ? carried(cover.area) : cover.area;
    };
    std::ranges::for_each(draft.landmarks, carry_if_within);
    std::ranges::for_each(draft.patches, carry_if_within);
    std::ranges::for_each(draft.interests, carry_if_inside);
    carry_if_inside(draft.start);
    for (DraftStart& later : draft.later_starts) {
        if (from.contains(later.at)) {
            carry(later.at);
            turn_facing(later.table, mirror);
        }
    }
    move_story(draft.file, [&](Area area) { return from.contains(area) ? carried(area) : area; });
    if (draft.site && from.contains(draft.site->from)) {
        draft.site = carried(*draft.site);
    }
}

void resize(Draft& draft, Tile size, Growth growth) {
    const Area old = draft.area();
    const Area map = Area::sized(size);
    Tile by = growth == Growth::left_and_top ? size - old.size() : Tile{};
    if (growth == Growth::all_round) {
        by = {size.x / 2 - old.size().x / 2, size.y / 2 - old.size().y / 2};
    }
    const TerrainId steel = terrain_id(*draft.rules, "steel");
    const bool walled =
        std::min({size.x, size.y, old.size().x, old.size().y}) > 2 &&
        std::ranges::all_of(rim_of(old), [&](Tile tile) { return draft.ground[tile] == steel; });
    const auto inside_of = [&](Area area) {
        return walled ? Area{area.from + Tile{1, 1}, area.to - Tile{1, 1}} : area;
    };

    TileMap<TerrainId> ground(size.x, size.y, steel);
    const TerrainId floor = terrain_id(*draft.rules, "floor");
    for (const Tile tile : inside_of(map).tiles()) {
        ground[tile] = inside_of(old).contains(tile - by) ? draft.ground[tile - by] : floor;
    }
    draft.ground = std::move(ground);
    shift_contents(draft, by);
    trim_contents(draft, inside_of(map));
    shift_and_trim(draft.landmarks, by, map);
    shift_and_trim(draft.patches, by, map);
    move_story(draft.file,
               [&](Area area) { return Area{map.nearest(area.from + by), map.nearest(area.to + by)}; });
    for (DraftStart& later : draft.later_starts) {
        later.at = later.at + by;
    }
    std::erase_if(draft.later_starts, [&](const DraftStart& later) {
        return !inside_of(map).contains(later.at) || later.at == inside_of(map).nearest(draft.start + by);
    });
    draft.start = draft.start + by;
    if (!inside_of(map).contains(draft.start)) {
        place_player(draft, inside_of(map).nearest(draft.start));
    }
    if (draft.site) {
        draft.site = inside_of(map).holding(draft.site->moved(by));
    }
}

} // namespace ib::editor
