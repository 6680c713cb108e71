#include "client/view/terrain/living.hpp"

namespace ib::view {
namespace {

void draw_lapping(const Stage& stage, const Land& land, Tile tile) {
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}, Tile{-1, 0}, Tile{0, -1}}) {
        const Surface beside = land.at(tile + step);
        if (beside == Surface::water || beside == Surface::steel) {
            continue;
        }
        const Vec2 ashore = corner_of(step);
        const float phase = fraction_of(stage.cycles(0.3F) + noise(centre_of(tile) * 0.4F + ashore, 41));
        stage.put("terrain/lap", {centre_of(tile) + ashore * mix(-0.05F, 0.3F, ease_out(phase)),
                                  heading_of(ashore), 1, faded(stage.look.foam, 0.55F * pulse(phase))});
    }
}

void draw_bush(const Stage& stage, Vec2 root, float scale, float gloom, Random& dice) {
    const Vec2 from_player = stage.frame.tanks.empty() ? Vec2{9, 9} : root - stage.frame.player().position;
    const float nearness = smooth_ramp(1.5F, 0.6F, length(from_player));
    const float sway = wave(stage.cycles(0.35F) - root.x * 0.11F - root.y * 0.05F);
    // From bluish to yellowish, but snow on a fir must stay white.
    const float season = noise(root * 0.9F, 44) * (stage.look.weather == Weather::snow ? 0.5F : 1);
    const Colour hue =
        season < 0.5F ? mix(rgb(0xc4e6ff), white, season * 2) : mix(white, rgb(0xffe2b4), season * 2 - 1);
    stage.put(stage.look.bush,
              {root + Vec2{sway * 0.022F, 0} + from_player * (0.3F * nearness), dice.spread(28) + sway * 2,
               scale, faded(lightened(hue, -gloom), 1 - 0.72F * nearness)});
}

} // namespace

void draw_waves(const Stage& stage, const Land& land) {
    for_each_in(box_round(stage.visible), [&](Tile tile) {
        if (land.at(tile) != Surface::water) {
            return;
        }
        const float cycles = stage.cycles(0.28F) + dice_for(tile, 42).fraction();
        const float phase = fraction_of(cycles);
        Random dice = dice_for(tile, static_cast<int>(cycles));
        const Vec2 at = centre_of(tile) + scatter(dice, 0.16F) + Vec2{(phase - 0.5F) * 0.3F, 0};
        stage.put("terrain/wavelet", {at, 0, dice.between(0.6F, 1),
                                      faded(stage.look.foam, dice.between(0.2F, 0.6F) * pulse(phase))});
        if (stage.options.quality != Quality::low) {
            draw_lapping(stage, land, tile);
        }
    });
}

void draw_bushes(const Stage& stage, const Land& land) {
    for_each_in(grown(box_round(stage.visible), 1), [&](Tile tile) {
        if (land.at(tile) != Surface::bush) {
            return;
        }
        Random dice = dice_for(tile, 43);
        // Smaller, darker ones fill the gaps, so that a thicket does not show its tiles.
        for (const Tile step : {Tile{1, 0}, Tile{0, 1}}) {
            if (land.at(tile + step) == Surface::bush && stage.options.quality != Quality::low) {
                draw_bush(stage, centre_of(tile) + corner_of(step) / 2 + scatter(dice, 0.2F), 0.72F, 0.2F,
                          dice);
            }
        }
        const Vec2 root = centre_of(tile) + scatter(dice, 0.1F);
        const float scale = dice.between(0.82F, 1.05F);
        draw_bush(stage, root, scale, dice.between(0, 0.12F), dice);
    });
}

} // namespace ib::view
