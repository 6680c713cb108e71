#include "client/view/terrain/moving_scenery.hpp"

namespace ib::view {
namespace {

void draw_lapping(const DrawPass& pass, const SurfaceMap& map, Tile tile) {
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}, Tile{-1, 0}, Tile{0, -1}}) {
        const Surface beside = map.at(tile + step);
        if (beside == Surface::water || beside == Surface::steel) {
            continue;
        }
        const Vec2 ashore = corner_of(step);
        const float phase = fraction_of(pass.cycles(0.3F) + noise(centre_of(tile) * 0.4F + ashore, 41));
        pass.put("terrain/lap", {centre_of(tile) + ashore * mix(-0.05F, 0.3F, ease_out(phase)),
                                 heading_of(ashore), 1, faded(pass.look.foam, 0.55F * pulse(phase))});
    }
}

constexpr int patch_tiles = 4;

/// One speck, part of the way through one of its lives.
struct Speck {
    Vec2 home;
    float phase = 0;
    float size = 0; ///< 0 to 1
};

/// Nothing is stored. Each patch of the map has a few specks, and where each is follows from the time.
template <class Draw>
void for_each_speck(const DrawPass& pass, int per_patch, float lives_per_second, Draw draw) {
    const float amount = static_cast<float>(per_patch * (static_cast<int>(pass.options.quality) + 1)) / 3;
    const int count = static_cast<int>(std::ceil(amount * pass.look.downfall));
    const Rect area = pass.visible.inset(-2);
    const Box patches =
        box_round(Rect::between(area.top_left() / patch_tiles, area.bottom_right() / patch_tiles));
    for_each_in(patches, [&](Tile patch) {
        Random starts = dice_for(patch, 50);
        for (int index = 0; index < count; ++index) {
            const float cycles = pass.cycles(lives_per_second) + starts.fraction();
            Random dice = dice_for(patch, static_cast<int>(cycles) * 64 + index);
            draw(Speck{(centre_of(patch) + scatter(dice, 0.5F)) * patch_tiles, fraction_of(cycles),
                       dice.fraction()});
        }
    });
}

/// Sand or spray, blown along the ground.
void draw_streaks(const DrawPass& pass, Vec2 gust, Colour tint) {
    for_each_speck(pass, 3, 0.55F, [&](const Speck& speck) {
        const auto place = [&](float phase) {
            return speck.home + gust * (phase - 0.5F) + Vec2{0, 0.12F * wave(phase * 1.3F + speck.size * 7)};
        };
        const Colour colour = faded(tint, 0.42F * pulse(speck.phase));
        const float tail = 0.03F + 0.12F * speck.size * speck.size;
        pass.painter.stroke(std::array<StrokePoint, 3>{{{place(speck.phase - tail), 0.02F, faded(colour, 0)},
                                                        {place(speck.phase - tail / 3), 0.035F, colour},
                                                        {place(speck.phase), 0.02F, faded(colour, 0.3F)}}});
    });
}

/// Wisps that drift over the mist that is baked.
void draw_wisps(const DrawPass& pass, Colour colour) {
    const Vec2 drift = Vec2{4.4F, -1.1F} * pass.look.wind;
    for_each_speck(pass, 1, 0.16F, [&](const Speck& speck) {
        if (speck.size * std::ceil(pass.look.downfall) < 0.22F) {
            pass.painter.sprite(pass.painter.atlas().sprite("effects/smoke", pass.detail),
                                speck.home + drift * (speck.phase - 0.5F), {4.5F, 1.5F}, heading_of(drift),
                                faded(colour, pulse(speck.phase)));
        }
    });
}

/// Fireflies or thistledown, which wander.
void draw_motes(const DrawPass& pass, int per_patch, Vec2 drift, Colour colour) {
    for_each_speck(pass, per_patch, 0.2F, [&](const Speck& speck) {
        const Vec2 wander{wave(speck.phase + speck.size * 5), wave(speck.phase * 1.7F + speck.size * 11)};
        pass.put("effects/flake", {speck.home + drift * (speck.phase - 0.5F) + wander * 0.3F, 0,
                                   0.3F + 0.25F * speck.size, faded(colour, 0.85F * pulse(speck.phase))});
    });
}

/// They rise and cool. They are small and slow, so as never to be taken for shots.
void draw_embers(const DrawPass& pass) {
    for_each_speck(pass, 3, 0.3F, [&](const Speck& speck) {
        const Vec2 rise = Vec2{0.7F * pass.look.wind, -2.2F} * (0.6F + 0.6F * speck.size);
        const Vec2 flutter{0.2F * wave(speck.phase * 2.3F + speck.size * 9), 0};
        const Colour heat = mix(rgb(0xffd890), rgb(0xe85828), speck.phase);
        pass.put("effects/flake", {speck.home + rise * (speck.phase - 0.5F) + flutter, 0,
                                   0.2F + 0.2F * speck.size, faded(heat, 0.9F * pulse(speck.phase))});
    });
}

void draw_rain(const DrawPass& pass) {
    constexpr float landing = 0.5F;
    const Vec2 fall{0.8F * pass.look.wind, 3.2F};
    const Colour colour = rgb(0xcfe6f2);
    for_each_speck(pass, 6, 1.5F, [&](const Speck& speck) {
        if (speck.phase < landing) {
            const Vec2 head = speck.home - fall * (1 - speck.phase / landing);
            pass.painter.stroke(std::array<StrokePoint, 2>{
                {{head - fall * (0.13F + 0.1F * speck.size), 0.02F, faded(colour, 0)},
                 {head, 0.032F, faded(colour, 0.45F * ramp(0, 0.15F, speck.phase))}}});
        } else if (speck.size * pass.look.downfall < 1) {
            const float spread = ramp(landing, 1, speck.phase);
            pass.put("effects/splash",
                     {speck.home, 0, 0.25F + 0.75F * ease_out(spread), faded(colour, 0.36F * (1 - spread))});
        }
    });
}

void draw_snow(const DrawPass& pass) {
    for_each_speck(pass, 7, 0.22F, [&](const Speck& speck) {
        const Vec2 fall = Vec2{1.7F * pass.look.wind, 2.6F} * (0.7F + 0.6F * speck.size);
        const Vec2 at = speck.home + fall * (speck.phase - 0.5F) +
                        Vec2{0.16F * wave(speck.phase * 2 + speck.size * 9), 0};
        const float presence = std::min(1.0F, 2.5F * pulse(speck.phase));
        pass.put("effects/flake",
                 {at, 0, 0.3F + 0.42F * speck.size * speck.size, faded(white, 0.85F * presence)});
    });
}

} // namespace

void draw_waves(const DrawPass& pass, const SurfaceMap& map) {
    for_each_in(box_round(pass.visible), [&](Tile tile) {
        if (map.at(tile) != Surface::water || map.sign(tile) != nullptr) {
            return;
        }
        const float cycles = pass.cycles(0.28F) + dice_for(tile, 42).fraction();
        const float phase = fraction_of(cycles);
        Random dice = dice_for(tile, static_cast<int>(cycles));
        const Vec2 at = centre_of(tile) + scatter(dice, 0.16F) + Vec2{(phase - 0.5F) * 0.3F, 0};
        pass.put("terrain/wavelet", {at, 0, dice.between(0.6F, 1),
                                     faded(pass.look.foam, dice.between(0.2F, 0.6F) * pulse(phase))});
        if (pass.options.quality != Quality::low) {
            draw_lapping(pass, map, tile);
        }
    });
}

void draw_headlights(const DrawPass& pass) {
    if (pass.options.quality == Quality::low || !pass.frame.lights.empty()) {
        return;
    }
    for (const TankState& player : pass.frame.players()) {
        pass.painter.sprite(pass.painter.atlas().sprite("effects/glow", 96),
                            player.position + direction(player.hull) * 1.5F, {4.4F, 2.6F}, player.hull,
                            faded(pass.look.lamps, player.health > 0 ? 0.3F : 0));
    }
}

void draw_weather(const DrawPass& pass) {
    switch (pass.look.weather) {
    case Weather::sand:
        draw_streaks(pass, Vec2{4.4F, -1.1F} * pass.look.wind, lightened(pass.look.dust, 0.4F));
        break;
    case Weather::rain: draw_rain(pass); break;
    case Weather::snow: draw_snow(pass); break;
    case Weather::fireflies: draw_motes(pass, 3, {}, rgb(0xd4ff70)); break;
    case Weather::seeds: draw_motes(pass, 2, Vec2{3, -0.6F} * pass.look.wind, rgb(0xfff8e4)); break;
    case Weather::embers: draw_embers(pass); break;
    case Weather::spray: draw_streaks(pass, Vec2{-3.2F, -2.2F} * pass.look.wind, white); break;
    case Weather::none: break;
    }
    if (pass.options.quality == Quality::high) {
        draw_wisps(pass, pass.look.weather == Weather::sand ? faded(pass.look.dust, 0.2F)
                                                            : faded(pass.look.mist, 0.6F));
    }
}

} // namespace ib::view
