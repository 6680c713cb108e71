#include "client/view/terrain/plot.hpp"

namespace ib::view {
namespace {

/// Whether the tile and its four neighbours are all of one surface, so that nothing hangs over an edge.
bool amid(const Land& land, Tile tile, Surface surface) {
    return std::ranges::all_of(std::array<Tile, 5>{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}},
                               [&](Tile step) { return land.originally(tile + step) == surface; });
}

void strew_floor(const Plot& plot, Tile tile, Random& dice) {
    const std::vector<std::string>& kinds = plot.look.litter;
    // Things gather in some places and leave others bare.
    const float crowding = 2.4F * smooth_ramp(0.2F, 0.9F, noise(centre_of(tile) * 0.3F, 21));
    if (kinds.empty() || !dice.chance(plot.look.litter_density * crowding) ||
        !amid(plot.land, tile, Surface::floor)) {
        return;
    }
    const std::string& kind = kinds[dice.below(static_cast<int>(kinds.size()))];
    plot.put(kind, {centre_of(tile) + scatter(dice, 0.45F), dice.spread(22), dice.between(0.7F, 1.1F)});
}

void strew_rubble(const Plot& plot, Tile tile, Random& dice) {
    plot.put("effects/smoke",
             {centre_of(tile), dice.spread(180), 1.6F, faded(lightened(plot.look.brick, -0.35F), 0.4F)});
    for (int piece = 0; piece < 9; ++piece) {
        Pose pose{centre_of(tile) + scatter(dice, 0.46F), dice.spread(180), dice.between(0.3F, 0.75F)};
        pose.tint = faded(plot.look.shadow, 0.9F);
        plot.put("effects/chunk", pose);
        pose.at -= shadow_fall * 0.07F;
        pose.tint = mix(plot.look.brick, plot.look.ground_dark, dice.between(0.15F, 0.55F));
        plot.put("effects/chunk", pose);
    }
}

void strew(const Plot& plot, Tile tile) {
    Random dice = dice_for(tile, 20);
    const Vec2 centre = centre_of(tile);
    switch (plot.land.at(tile)) {
    case Surface::floor:
        if (plot.land.originally(tile) == Surface::brick) {
            strew_rubble(plot, tile, dice);
        } else if (plot.land.originally(tile) == Surface::gate) {
            plot.put("terrain/gate_sill", {centre});
        } else {
            strew_floor(plot, tile, dice);
        }
        break;
    case Surface::bush:
        plot.put(plot.look.bush, {centre + shadow_fall * 0.4F, 0, 1, plot.look.shadow, Finish::shadow});
        break;
    case Surface::mud:
        plot.put(dice.chance(0.5F) ? "terrain/mud_pool" : "terrain/mud_clods",
                 {centre + scatter(dice, 0.12F), dice.spread(20), dice.between(0.7F, 1)});
        break;
    case Surface::ice:
        if (dice.chance(0.55F)) {
            const float room = amid(plot.land, tile, Surface::ice) ? 1.15F : 0.7F;
            plot.put("terrain/ice_cracks", {centre + scatter(dice, 0.12F), dice.spread(180), room});
        }
        if (dice.chance(0.55F)) {
            plot.put("terrain/ice_sheen", {centre + scatter(dice, 0.14F), 0, dice.between(0.7F, 1.2F)});
        }
        break;
    case Surface::water:
        if (plot.look.weather == Weather::rain && dice.chance(0.1F)) {
            plot.put("terrain/lilies",
                     {centre + scatter(dice, 0.1F), dice.spread(180), dice.between(0.6F, 0.9F)});
        } else if (plot.look.weather == Weather::snow && dice.chance(0.14F)) {
            plot.put("terrain/floe",
                     {centre + scatter(dice, 0.1F), dice.spread(40), dice.between(0.5F, 0.9F)});
        }
        break;
    default: break;
    }
}

} // namespace

void bake_litter(const Plot& plot) {
    for_each_in(grown(plot.tiles, 1), [&](Tile tile) { strew(plot, tile); });
}

} // namespace ib::view
