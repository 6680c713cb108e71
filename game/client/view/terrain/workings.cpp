#include "client/view/terrain/workings.hpp"

namespace ib::view {
namespace {

/// A tile that has a look.
struct Working {
    Tile tile;
    const TerrainSign& sign;
    const TerrainLook& look;

    Tile step() const { return step_of(sign.flow.towards); }
    Vec2 ahead() const { return corner_of(step()); }
    Degrees facing() const { return heading_of(ahead()); }
};

template <class Visit>
void for_each_working(const Looks& looks, const SurfaceMap& map, Box tiles, Visit visit) {
    for_each_in(tiles, [&](Tile tile) {
        const TerrainSign* const sign = map.sign(tile);
        if (const auto look = sign != nullptr ? looks.terrain.find(sign->look) : looks.terrain.end();
            look != looks.terrain.end()) {
            visit(Working{tile, *sign, look->second});
        }
    });
}

bool looks_alike(const SurfaceMap& map, Tile tile, const Working& working) {
    return map.sign(tile) != nullptr && map.sign(tile)->look == working.sign.look;
}

/// Calls `put(sprite, pose)` for each side that has an edge. A belt is open at its ends, and where another
/// feeds it.
template <class Put>
void put_edges(const SurfaceMap& map, const Working& working, Put put) {
    for (const Way side : {Way::right, Way::down, Way::left, Way::up}) {
        const Vec2 out = corner_of(step_of(side));
        const Tile beside = working.tile + step_of(side);
        const float outflow = dot(working.sign.flow.carried(), out);
        const bool joined =
            looks_alike(map, beside, working) && (map.sign(beside) == &working.sign || outflow != 0 ||
                                                  dot(map.sign(beside)->flow.carried(), out) < 0);
        if (!working.look.edge.empty() && !joined && outflow <= 0) {
            put(working.look.edge, Pose{centre_of(working.tile), heading_of(out) + 90});
        }
    }
}

/// Over one tile, which may be the pool's own or lie beside it.
void bake_pool(const BakeJob& job, const Working& pool, Tile tile) {
    // A blend of the four nearest tiles, whose half-way line is their outline with the corners rounded. It
    // runs right up to a wall.
    TileMap<float> filled(3, 3);
    filled.for_each_tile([&](Tile near) {
        const Tile there = tile + near - Tile{1, 1};
        const bool laps = job.map.wall(there) && looks_alike(job.map, tile, pool);
        filled[near] = laps || looks_alike(job.map, there, pool) ? 1 : 0;
    });
    const int side = job.pixels_per_tile();
    const Tile first{job.pixels.left + (tile.x - job.tiles.left) * side,
                     job.pixels.top + (tile.y - job.tiles.top) * side};
    const TerrainLook& look = pool.look;
    const auto cover = [](Colour under, Colour over, float share) {
        return mix(under, {over.r, over.g, over.b}, share * static_cast<float>(over.a) / 255);
    };
    for_each_in({0, 0, side, side}, [&](Tile pixel) {
        const Vec2 within = centre_of(pixel) / static_cast<float>(side);
        const Tile near = tile_at(within + Vec2{0.5F, 0.5F});
        const auto row = [&](int y) {
            return ib::mix(filled[{near.x, y}], filled[{near.x + 1, y}],
                           smooth_ramp(0, 1, fraction_of(within.x + 0.5F)));
        };
        const float share =
            ib::mix(row(near.y), row(near.y + 1), smooth_ramp(0, 1, fraction_of(within.y + 0.5F)));
        Colour& under = job.image.at(first + pixel);
        under = cover(under, look.glow, ramp(0, 0.4F, share));
        if (share > 0.2F) {
            const Vec2 point = off_grid(corner_of(tile) + within);
            const float swirl = noise(point * 1.5F, 81) * 0.65F + noise(point * 4.1F, 82) * 0.35F;
            const float depth = share + (swirl - 0.5F) * 0.16F;
            // Hottest along the seams between the floes of crust.
            const float seam = ramp(0.2F, 0, std::abs(swirl - 0.42F)) * ramp(0.5F, 0.9F, depth);
            const Colour liquid = mix(look.pool, look.colour, seam * seam);
            under = cover(under, look.crust, ramp(0.3F, 0.35F, depth));
            under = cover(under, liquid,
                          ramp(0.43F, 0.53F, depth) *
                              (look.crust.a > 0 ? 1 - 0.7F * ramp(0.64F, 0.74F, swirl) : 1));
        }
    });
}

/// Two to a tile, at the ground's own speed.
void roll(const DrawPass& pass, const SurfaceMap& map, const Working& belt) {
    const float phase = fraction_of(pass.cycles(2 * belt.sign.flow.carry));
    for (const float along : {phase / 2 - 0.5F, phase / 2}) {
        const bool at_an_end =
            map.sign(belt.tile + (along > 0 ? belt.step() : Tile{} - belt.step())) != &belt.sign;
        const float presence = at_an_end ? ramp(0.42F, 0.25F, std::abs(along)) : 1;
        pass.put(belt.look.moving,
                 {centre_of(belt.tile) + belt.ahead() * along, belt.facing(), 1, faded(white, presence)});
    }
}

/// It wells up, goes with the ground, and sinks again.
void drift(const DrawPass& pass, const Working& pool) {
    const float carry = pool.sign.flow.carry;
    const float lives_per_second = std::max(carry, 0.45F);
    for (const int index : {0, 1}) {
        const float cycles = pass.cycles(lives_per_second) + dice_for(pool.tile, 83).fraction() +
                             0.5F * static_cast<float>(index);
        const float phase = fraction_of(cycles);
        Random dice = dice_for(pool.tile, 2 * static_cast<int>(cycles) + index);
        const Vec2 at = centre_of(pool.tile) + scatter(dice, 0.2F) +
                        pool.sign.flow.carried() * ((phase - 0.5F) / lives_per_second);
        pass.put(pool.look.moving, {at, pool.facing(), dice.between(0.7F, 1),
                                    faded(white, std::min(1.0F, 1.5F * pulse(phase)))});
    }
}

/// Each tile's streak crosses it and a little more, at the air's own speed.
void draw_wind(const DrawPass& pass, const TileMap<Vec2>& winds, Tile tile) {
    constexpr float run = 2; // tiles
    const Vec2 air = winds[tile];
    const Vec2 way = normalized(air);
    const float cycles = pass.cycles(length(air) / run) + dice_for(tile, 84).fraction();
    const float phase = fraction_of(cycles);
    Random dice = dice_for(tile, static_cast<int>(cycles));
    const Vec2 at = centre_of(tile) + way * ((phase - 0.5F) * run) + perpendicular(way) * dice.spread(0.4F);
    // A lone stream must show, and a whole field of wind must not fill the screen.
    const Tile aside = tile_at(centre_of(tile) + perpendicular(way) * 3) - tile;
    const bool broad = winds.value_or(tile + aside, air) == air && winds.value_or(tile - aside, air) == air;
    if (winds.value_or(tile_at(at), {}) != Vec2{} && (!broad || dice.chance(0.2F))) {
        pass.put("effects/gust", {at, heading_of(way), dice.between(0.75F, 1),
                                  faded(white, std::min(1.0F, 1.6F * pulse(phase)) * (broad ? 0.6F : 1))});
    }
}

} // namespace

void bake_workings(const BakeJob& job, const Looks& looks, Glowing glowing) {
    const auto is_due = [&](const Working& working) {
        return (working.look.glow.a > 0) == (glowing == Glowing::yes);
    };
    job.painter.flush();
    for_each_in(job.tiles, [&](Tile tile) {
        std::vector<const TerrainLook*> poured;
        for_each_working(
            looks, job.map, job.map.wall(tile) ? Box{} : grown(box_of(tile), 1), [&](const Working& pool) {
                if (is_due(pool) && pool.look.pool.a > 0 && std::ranges::count(poured, &pool.look) == 0) {
                    poured.push_back(&pool.look);
                    bake_pool(job, pool, tile);
                }
            });
    });
    const auto put = [&](std::string_view sprite, const Pose& pose) { job.put(sprite, pose); };
    for_each_working(looks, job.map, job.tiles, [&](const Working& working) {
        if (is_due(working) && !working.look.bed.empty()) {
            put(working.look.bed, {centre_of(working.tile), working.facing()});
        }
        if (is_due(working) && working.look.stir != Stir::slam) {
            put_edges(job.map, working, put);
        }
    });
    job.painter.flush();
}

void draw_workings(const DrawPass& pass, const SurfaceMap& map) {
    for_each_working(pass.looks, map, box_round(pass.visible), [&](const Working& working) {
        if (working.look.moving.empty()) {
            return;
        }
        switch (working.look.stir) {
        case Stir::roll: roll(pass, map, working); break;
        case Stir::drift: drift(pass, working); break;
        case Stir::spin:
            pass.put(working.look.moving, {centre_of(working.tile) - working.ahead() * 0.08F,
                                           360 * fraction_of(pass.cycles(0.9F))});
            break;
        case Stir::slam: break;
        }
    });
}

void draw_workings_above(const DrawPass& pass, const SurfaceMap& map) {
    const Box tiles = box_round(pass.visible);
    for_each_working(pass.looks, map, tiles, [&](const Working& plate) {
        if (plate.look.stir == Stir::slam) {
            pass.put(plate.look.moving, {centre_of(plate.tile), plate.facing()});
            put_edges(map, plate, [&](std::string_view sprite, const Pose& pose) { pass.put(sprite, pose); });
        }
    });
    for_each_in(overlap(tiles, {0, 0, map.winds().width(), map.winds().height()}), [&](Tile tile) {
        if (map.winds()[tile] != Vec2{}) {
            draw_wind(pass, map.winds(), tile);
        }
    });
}

Colour with_workings(Colour under, const Looks& looks, const SurfaceMap& map, Tile tile) {
    for_each_working(looks, map, box_of(tile), [&](const Working& working) {
        const Colour colour = working.look.colour;
        under = mix(under, {colour.r, colour.g, colour.b}, static_cast<float>(colour.a) / 255);
    });
    return under;
}

} // namespace ib::view
