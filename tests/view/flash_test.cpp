#include "view/studio.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

/// Repeats an event ten times a second for two seconds, and counts the sudden brightenings of one spot.
int flashes_seen(const Event& event, Vec2 spot, float strength) {
    Studio studio(still_field(), {.shake = 0, .flash = strength, .quality = view::Quality::medium}, 240, 135);
    int flashes = 0;
    int last = 0;
    for (Ticks tick = 0; tick <= 2 * ticks_per_second; ++tick) {
        Frame frame = duel();
        if (tick % 6 == 1) {
            frame.events = {event};
        }
        const platform::Image picture = studio.picture_of(frame);
        const Tile pixel = tile_at(studio.view().camera().to_screen(spot));
        const int brightness = picture.at(pixel.x, pixel.y).r + picture.at(pixel.x, pixel.y).g;
        flashes += tick > 0 && brightness - last > 40 ? 1 : 0;
        last = brightness;
    }
    return flashes;
}

TEST(Flashes, ATankUnderRapidFireFlashesAtMostThreeTimesASecond) {
    const Event hit{.kind = EventKind::tank_hit, .at = {-9, -9}, .subject = Id{2}, .size = 1};
    EXPECT_GE(flashes_seen(hit, {6.5F, 3.5F}, 1), 4);
    EXPECT_LE(flashes_seen(hit, {6.5F, 3.5F}, 1), 6);
    EXPECT_EQ(flashes_seen(hit, {6.5F, 3.5F}, 0), 0);
}

TEST(Flashes, AChainOfBlastsLightsTheGroundAtMostThreeTimesASecond) {
    const Event blast{.kind = EventKind::explosion, .at = {9, 1.5F}, .size = 2};
    const int flashes = flashes_seen(blast, {11.3F, 1.5F}, 1);
    EXPECT_GE(flashes, 1);
    EXPECT_LE(flashes, 6);
}

} // namespace
} // namespace ib::test
