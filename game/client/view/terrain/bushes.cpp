#include "client/view/terrain/bushes.hpp"

#include "client/view/terrain/bake_job.hpp"

namespace ib::view {
namespace {

/// Calls `grow(pose, is_filler)` for the bushes of one tile, at rest.
template <class Grow>
void for_each_bush(const WorldLook& look, const SurfaceMap& map, Tile tile, Grow grow) {
    Random dice = dice_for(tile, 43);
    const auto bush = [&](Vec2 root, float scale, float gloom, bool is_filler) {
        // From bluish to yellowish, but snow on a fir must stay white.
        const float season = noise(root * 0.9F, 44) * (look.cover == Cover::snow ? 0.5F : 1);
        const Colour hue =
            season < 0.5F ? mix(rgb(0xc4e6ff), white, season * 2) : mix(white, rgb(0xffe2b4), season * 2 - 1);
        grow(Pose{root, dice.spread(20), scale, lightened(hue, -gloom)}, is_filler);
    };
    // Smaller, darker ones fill the gaps, so that a thicket does not show its tiles.
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
        if (map.at(tile + step) == Surface::bush) {
            bush(centre_of(tile) + corner_of(step) / 2 + scatter(dice, 0.2F), 0.72F, 0.2F, true);
        }
    }
    const Vec2 root = centre_of(tile) + scatter(dice, 0.1F);
    const float scale = dice.between(0.82F, 1.05F);
    bush(root, scale, dice.between(0, 0.12F), false);
}

/// Out of reach if the frame has no tanks, as in the editor.
Vec2 from_nearest_player(const Frame& frame, Vec2 point) {
    if (frame.tanks.empty()) {
        return {9, 9};
    }
    const auto gap = [&](const TankState& player) { return length_squared(point - player.position); };
    return point - std::ranges::min_element(frame.players(), {}, gap)->position;
}

/// For each of `tiles`, from the first: whether its bushes might reach over something.
TileMap<char> tiles_with_company(const Frame& frame, Box tiles) {
    TileMap<char> company(tiles.width(), tiles.height());
    const auto note = [&](Vec2 at, float radius) {
        const Rect reach = Rect::around(at, {2 * radius, 2 * radius}).inset(-0.5F);
        for_each_in(overlap(tiles, box_round(reach)),
                    [&](Tile tile) { company[tile - Tile{tiles.left, tiles.top}] = 1; });
    };
    for (const TankState& tank : frame.tanks) {
        note(tank.position, tank.radius * 1.5F);
    }
    const auto note_all = [&](const auto& things) {
        for (const auto& thing : things) {
            note(thing.position, 0.3F);
        }
    };
    note_all(frame.props);
    note_all(frame.pickups);
    note_all(frame.mines);
    return company;
}

} // namespace

void bake_bushes(const BakeJob& job) {
    for_each_in(grown(job.tiles, 1), [&](Tile tile) {
        if (job.map.at(tile) == Surface::bush) {
            for_each_bush(job.look, job.map, tile,
                          [&](const Pose& pose, bool) { job.put(job.look.bush, pose); });
        }
    });
}

void draw_bushes(const DrawPass& pass, const SurfaceMap& map, std::span<const PlacedLandmark> landmarks) {
    const Box tiles = grown(box_round(pass.visible), 1);
    const TileMap<char> company = tiles_with_company(pass.frame, tiles);
    const Lighting lighting(pass.look, map, landmarks, tiles);
    const bool swaying = pass.options.quality == Quality::high;
    for_each_in(tiles, [&](Tile tile) {
        const bool covering = company[tile - Tile{tiles.left, tiles.top}] != 0;
        if (map.at(tile) != Surface::bush || !(covering || swaying)) {
            return;
        }
        const Light light = lighting.at(centre_of(tile));
        for_each_bush(pass.look, map, tile, [&](Pose pose, bool is_filler) {
            if (is_filler && !covering) {
                return;
            }
            const Vec2 from_player = from_nearest_player(pass.frame, pose.at);
            const float nearness = smooth_ramp(1.5F, 0.6F, length(from_player));
            const float sway = swaying ? wave(pass.cycles(0.35F) - pose.at.x * 0.11F - pose.at.y * 0.05F) : 0;
            pose.at += Vec2{sway * 0.022F, 0} + from_player * (0.3F * nearness);
            pose.angle += sway * 2;
            pose.tint = faded(light.on(pose.tint), 1 - 0.72F * nearness);
            pass.put(pass.look.bush, pose);
        });
    });
}

} // namespace ib::view
