#include "client/view/terrain/bake_job.hpp"

namespace ib::view {
namespace {

/// Whether the tile and its four neighbours are all of one surface, so that nothing hangs over an edge.
bool amid(const SurfaceMap& map, Tile tile, Surface surface) {
    return std::ranges::all_of(std::array<Tile, 5>{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}},
                               [&](Tile step) { return map.originally(tile + step) == surface; });
}

void strew_floor(const BakeJob& job, Tile tile, Random& dice) {
    const std::vector<std::string>& kinds = job.look.litter;
    // Things gather in some places and leave others bare.
    const float crowding = 2.4F * smooth_ramp(0.2F, 0.9F, noise(centre_of(tile) * 0.3F, 21));
    if (kinds.empty() || !dice.chance(job.look.litter_density * crowding) ||
        !amid(job.map, tile, Surface::floor) || job.has_landmark(Surface::floor, tile)) {
        return;
    }
    const std::string& kind = kinds[dice.below(static_cast<int>(kinds.size()))];
    job.put(kind, {centre_of(tile) + scatter(dice, 0.45F), dice.spread(22), dice.between(0.7F, 1.1F)});
}

void strew_rubble(const BakeJob& job, Tile tile, Random& dice) {
    job.put("effects/smoke",
            {centre_of(tile), dice.spread(180), 1.6F, faded(lightened(job.look.brick, -0.35F), 0.4F)});
    for (int piece = 0; piece < 9; ++piece) {
        Pose pose{centre_of(tile) + scatter(dice, 0.46F), dice.spread(180), dice.between(0.3F, 0.75F)};
        pose.tint = faded(job.look.shadow, 0.9F);
        job.put("effects/chunk", pose);
        pose.at -= shadow_fall * 0.07F;
        pose.tint = mix(job.look.brick, job.look.ground_dark, dice.between(0.15F, 0.55F));
        job.put("effects/chunk", pose);
    }
}

void strew(const BakeJob& job, Tile tile) {
    if (job.map.sign(tile) != nullptr) {
        return;
    }
    Random dice = dice_for(tile, 20);
    const Vec2 centre = centre_of(tile);
    switch (job.map.at(tile)) {
    case Surface::floor:
        if (job.map.originally(tile) == Surface::brick || job.map.originally(tile) == Surface::steel) {
            strew_rubble(job, tile, dice);
        } else if (job.map.originally(tile) == Surface::gate) {
            job.put("terrain/gate_sill", {centre});
        } else {
            strew_floor(job, tile, dice);
        }
        break;
    case Surface::bush:
        job.put(job.look.bush, {centre + shadow_fall * (0.4F * std::min(job.look.shadow_length, 1.6F)), 0, 1,
                                job.look.shadow, Finish::shadow});
        break;
    case Surface::mud: {
        // Apart from the call, since compilers work out its arguments in different orders.
        const Pose pose{centre + scatter(dice, 0.12F), dice.spread(20), dice.between(0.7F, 1)};
        job.put(dice.chance(0.5F) ? "terrain/mud_pool" : "terrain/mud_clods", pose);
        break;
    }
    case Surface::ice:
        if (dice.chance(0.3F)) {
            const float room = amid(job.map, tile, Surface::ice) ? 1.15F : 0.7F;
            job.put("terrain/ice_cracks", {centre + scatter(dice, 0.12F), dice.spread(180), room});
        }
        if (dice.chance(0.4F)) {
            job.put("terrain/ice_sheen", {centre + scatter(dice, 0.14F), 0, dice.between(0.7F, 1.2F)});
        }
        break;
    case Surface::water:
        if (!job.look.flotsam.empty() && dice.chance(0.1F) && !job.has_landmark(Surface::water, tile)) {
            const std::string& kind = job.look.flotsam[dice.below(static_cast<int>(job.look.flotsam.size()))];
            job.put(kind, {centre + scatter(dice, 0.1F), dice.spread(40), dice.between(0.5F, 0.9F)});
        }
        break;
    default: break;
    }
}

} // namespace

void bake_ground_details(const BakeJob& job) {
    for_each_in(grown(job.tiles, 1), [&](Tile tile) { strew(job, tile); });
}

} // namespace ib::view
