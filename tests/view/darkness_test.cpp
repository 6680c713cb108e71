#include "studio.hpp"

namespace ib::test {
namespace {

/// The duel, in the dark, with no light at all.
Frame night() {
    Frame frame = duel();
    frame.darkness = 1;
    return frame;
}

int lightness_at(const Drawing& drawing, Vec2 point) {
    const Colour colour = drawing.colour_at(point);
    return (3 * colour.r + 6 * colour.g + colour.b) / 10;
}

TEST(DarkPicture, AHiddenTankChangesNoPixelEvenWithTheDarkBrightened) {
    Frame with = night();
    TankState& lurker = with.tanks[1];
    lurker.obscurity = 1;
    lurker.health = 1;
    lurker.marked = lurker.shielded = true;
    lurker.mark = Mark::searching;
    lurker.jam_radius = 3;
    lurker.velocity = {3, 0};
    with.events.push_back({EventKind::noticed, lurker.position, 0, Team::enemy, lurker.id});
    Frame without = night();
    without.tanks.pop_back();
    for (const float brighten : {0.0F, 1.0F}) {
        const auto picture_of = [&](const Frame& frame) {
            return Studio(still_field(), {.brighten = brighten}).picture_of(frame, 10);
        };
        EXPECT_EQ(differences(picture_of(with), picture_of(without), 0), 0);
    }
}

TEST(DarkPicture, ALampLightsTheGroundAndAWallCastsAShadow) {
    Scene scene = still_field();
    for (const Tile tile : TileBlock{{8, 0}, {8, 6}}) {
        scene.surfaces[tile] = Surface::steel;
    }
    Frame frame = night();
    frame.lights = {{.position = {7.5F, 1}, .reach = 5}};
    const Drawing drawing = Studio(scene).drawing_of(frame);
    EXPECT_GT(lightness_at(drawing, {5.2F, 1}), 3 * lightness_at(drawing, {9.8F, 1}));
}

TEST(DarkPicture, LightningHardlyChangesTheGroundForOneWhoWantsNoFlashes) {
    const auto leap_with = [](float flash) {
        Studio studio(still_field(), {.flash = flash});
        const int before = lightness_at(studio.drawing_of(night()), spot);
        return lightness_at(studio.drawing_of(duel(), to_ticks(0.5F)), spot) - before;
    };
    EXPECT_GT(leap_with(1), 80);
    EXPECT_LT(leap_with(0), 20);
}

TEST(DarkPicture, UnlitWallsStillDifferFromTheFloorAndMoreSoWithTheOption) {
    Scene scene = still_field();
    scene.surfaces[{9, 5}] = Surface::steel;
    const auto contrast = [&](float brighten) {
        const Drawing drawing = Studio(scene, {.brighten = brighten}).drawing_of(night());
        return lightness_at(drawing, spot) - lightness_at(drawing, {9.5F, 5.5F});
    };
    EXPECT_GE(contrast(0), 10);
    EXPECT_GE(contrast(1), 2 * contrast(0));
}

TEST(DarkPicture, ShotsMinesAndSeenTanksAreAsBrightAsByDay) {
    Frame day = duel();
    day.shells = {{.id = Id{5}, .position = spot, .velocity = {-9, 0}, .radius = 0.2F}};
    day.mines = {{.id = Id{6}, .position = {9, 5}}};
    Frame dark = day;
    dark.darkness = 1;
    for (const Vec2 place : {spot, day.mines[0].position, gunner_place}) {
        EXPECT_NEAR(lightness_at(drawing_of(dark), place), lightness_at(drawing_of(day), place), 8);
    }
}

TEST(DarkPicture, AnEyeTellsThePlayerThatTheyAreSeen) {
    Frame frame = night();
    EXPECT_TRUE(drawing_of(frame).has("effects/seen"));
    frame.tanks[0].obscurity = 1;
    EXPECT_FALSE(drawing_of(frame).has("effects/seen"));
    EXPECT_FALSE(drawing_of(duel()).has("effects/seen"));
}

TEST(DarkPicture, AGraphicsCardShowsTheSameDark) {
    struct Card final : platform::Target {
        platform::Canvas canvas{320, 180};

        Vec2 size() const override { return canvas.size(); }
        bool accelerated() const override { return true; }
        void clear(Colour colour) override { canvas.clear(colour); }
        void draw(const platform::Batch& batch) override { canvas.draw(batch); }
        platform::Image capture() const override { return canvas.capture(); }
    } card;
    Frame frame = night();
    frame.lights = {{.position = {7.5F, 2}, .reach = 4}};
    Studio studio;
    const platform::Image as_mesh = studio.picture_of(frame);
    platform::Painter painter(card, shipped_sprites());
    studio.view().draw(painter, 1);
    painter.flush();
    EXPECT_EQ(differences(card.capture(), as_mesh, 12), 0);
}

} // namespace
} // namespace ib::test
