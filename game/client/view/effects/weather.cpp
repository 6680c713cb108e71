#include "client/view/effects/weather.hpp"

#include "client/view/terrain/land.hpp"

// Nothing is stored. Each patch of the map has a few specks, and where each is follows from the time.

namespace ib::view {
namespace {

constexpr int patch_tiles = 4;

/// One speck, part of the way through one of its lives.
struct Speck {
    Vec2 home;
    float phase = 0;
    float size = 0; ///< 0 to 1
};

template <class Draw>
void for_each_speck(const Stage& stage, int per_patch, float lives_per_second, Draw draw) {
    const int count = std::max(1, per_patch * (static_cast<int>(stage.options.quality) + 1) / 3);
    const Rect area = stage.visible.inset(-2);
    const Box patches =
        box_round(Rect::between(area.top_left() / patch_tiles, area.bottom_right() / patch_tiles));
    for_each_in(patches, [&](Tile patch) {
        Random starts = dice_for(patch, 50);
        for (int index = 0; index < count; ++index) {
            const float cycles = stage.cycles(lives_per_second) + starts.fraction();
            Random dice = dice_for(patch, static_cast<int>(cycles) * 64 + index);
            draw(Speck{(centre_of(patch) + scatter(dice, 0.5F)) * patch_tiles, fraction_of(cycles),
                       dice.fraction()});
        }
    });
}

void draw_sand(const Stage& stage) {
    const Vec2 gust{4.4F, -1.1F};
    for_each_speck(stage, 3, 0.55F, [&](const Speck& speck) {
        const auto place = [&](float phase) {
            return speck.home + gust * (phase - 0.5F) + Vec2{0, 0.12F * wave(phase * 1.3F + speck.size * 7)};
        };
        const Colour colour = faded(lightened(stage.look.dust, 0.4F), 0.42F * pulse(speck.phase));
        const float tail = 0.03F + 0.12F * speck.size * speck.size;
        stage.painter.stroke(std::array<StrokePoint, 3>{{{place(speck.phase - tail), 0.02F, faded(colour, 0)},
                                                         {place(speck.phase - tail / 3), 0.035F, colour},
                                                         {place(speck.phase), 0.02F, faded(colour, 0.3F)}}});
    });
    if (stage.options.quality == Quality::high) {
        for_each_speck(stage, 1, 0.16F, [&](const Speck& speck) {
            if (speck.size > 0.78F) {
                stage.painter.sprite(stage.painter.atlas().sprite("effects/smoke", stage.detail),
                                     speck.home + gust * (speck.phase - 0.5F), {4.5F, 1.5F}, heading_of(gust),
                                     faded(stage.look.dust, 0.2F * pulse(speck.phase)));
            }
        });
    }
}

void draw_rain(const Stage& stage) {
    constexpr float landing = 0.5F;
    const Vec2 fall{0.8F, 3.2F};
    const Colour colour = rgb(0xcfe6f2);
    for_each_speck(stage, 6, 1.5F, [&](const Speck& speck) {
        if (speck.phase < landing) {
            const Vec2 head = speck.home - fall * (1 - speck.phase / landing);
            stage.painter.stroke(std::array<StrokePoint, 2>{
                {{head - fall * (0.13F + 0.1F * speck.size), 0.02F, faded(colour, 0)},
                 {head, 0.032F, faded(colour, 0.45F * ramp(0, 0.15F, speck.phase))}}});
        } else {
            const float spread = ramp(landing, 1, speck.phase);
            stage.put("effects/splash",
                      {speck.home, 0, 0.25F + 0.75F * ease_out(spread), faded(colour, 0.36F * (1 - spread))});
        }
    });
}

void draw_snow(const Stage& stage) {
    for_each_speck(stage, 7, 0.22F, [&](const Speck& speck) {
        const Vec2 fall = Vec2{1.7F, 2.6F} * (0.7F + 0.6F * speck.size);
        const Vec2 at = speck.home + fall * (speck.phase - 0.5F) +
                        Vec2{0.16F * wave(speck.phase * 2 + speck.size * 9), 0};
        const float presence = std::min(1.0F, 2.5F * pulse(speck.phase));
        stage.put("effects/flake",
                  {at, 0, 0.3F + 0.42F * speck.size * speck.size, faded(white, 0.85F * presence)});
    });
}

} // namespace

void draw_weather(const Stage& stage) {
    switch (stage.look.weather) {
    case Weather::sand: draw_sand(stage); break;
    case Weather::rain: draw_rain(stage); break;
    case Weather::snow: draw_snow(stage); break;
    case Weather::none: break;
    }
}

} // namespace ib::view
