#include "view/party.hpp"

namespace ib::test {
namespace {

Studio open_country(const view::Options& options = {.shake = 0}) {
    return Studio(still_field(160, 90), options);
}

bool holds(Studio& studio, Vec2 point) {
    const view::Camera& camera = studio.view().camera();
    return camera.clear_area().contains(camera.to_screen(point));
}

float scale_of(Studio& studio) {
    return studio.view().camera().pixels_per_tile();
}

TEST(SharedCamera, ItDrawsBackSmoothlyToHoldEveryoneAndComesInAgain) {
    Studio studio = open_country();
    Frame frame = party_at({{80, 45}, {81, 45}, {80, 46}, {81, 46}});
    studio.run(frame);
    const float near = scale_of(studio);
    EXPECT_EQ(near, 10) << "As for one player";
    const std::array<Vec2, 4> ways{{{-1, 0}, {1, 0}, {0, -0.4F}, {0, 0.4F}}};
    const auto drive = [&](float step) {
        for (int tick = 0; tick < 150; ++tick) {
            for (Seat seat = 0; seat < 4; ++seat) {
                frame.tanks[seat].position += ways[seat] * step;
            }
            const float before = scale_of(studio);
            studio.run(frame);
            ASSERT_NEAR(scale_of(studio) / before, 1, 0.012F);
            ASSERT_TRUE(std::ranges::all_of(
                frame.tanks, [&](const TankState& tank) { return holds(studio, tank.position); }));
        }
    };
    drive(0.15F); // as fast as a boost
    EXPECT_LT(scale_of(studio), 0.7F * near);
    drive(-0.15F);
    studio.run(frame, 300);
    EXPECT_EQ(scale_of(studio), near);
}

TEST(SharedCamera, FriendsAtTheMapsEdgeAreNotAtTheScreens) {
    Studio studio = open_country();
    studio.run(party_at({{1.5F, 1.5F}, {2.5F, 1.5F}, {1.5F, 2.5F}}));
    EXPECT_TRUE(holds(studio, {-3.5F, -0.5F}));
    EXPECT_TRUE(holds(studio, {25, 10})) << "They still see far ahead";
}

TEST(SharedCamera, ZoomingBakesNoGroundTwice) {
    Studio studio = open_country();
    const auto spread_to = [&](float gap) {
        for (int glance = 0; glance < 4; ++glance) {
            studio.drawing_of(party_at({{80 - gap / 2, 45}, {80 + gap / 2, 45}}), 60);
        }
        return studio.view().terrain().cells_baked();
    };
    const int baked = spread_to(46);
    for (const float gap : {2.0F, 30.0F, 20.0F, 46.0F}) {
        EXPECT_EQ(spread_to(gap), baked) << gap;
    }
}

TEST(SharedCamera, AtItsLimitItKeepsTheMostAndShowsAStragglerWhereItReallyIs) {
    Studio studio = open_country();
    Frame frame = party_at({{150, 45}, {40, 45}, {44, 47}});
    frame.tanks.push_back(tank_at({153, 45}, 9));
    frame.cockpits[0].lock = Id{9};
    const Drawing drawing = studio.drawing_of(frame, 200);
    EXPECT_NEAR(scale_of(studio), 6, 0.01F);
    EXPECT_TRUE(holds(studio, {40, 45}) && holds(studio, {44, 47}));
    EXPECT_TRUE(holds(studio, {25, 45})) << "They can see the way that leads from the straggler";
    EXPECT_EQ(studio.view().shown().player(0).position, (Vec2{150, 45})) << "It never moves a tank";

    // Its picture lies at the right edge, and has its lock in it.
    const Rect seen = studio.view().camera().visible();
    const auto badges = drawing.sprites(badge_of_seat(0));
    EXPECT_TRUE(std::ranges::any_of(badges, [&](const Drawing::Sprite& badge) {
        return seen.contains(badge.at) && badge.at.x > seen.right() - 10;
    }));
    frame.cockpits[0].lock = Id::none;
    EXPECT_GT(differences(studio.picture_of(frame), drawing.image), 10);
}

TEST(SharedCamera, ItStaysWithThoseInViewAndWithPeopleBeforeBots) {
    Studio studio = open_country();
    studio.run(party_at({{20, 45}, {21, 45}}));
    studio.run(party_at({{150, 45}, {21, 45}}), 200);
    EXPECT_TRUE(holds(studio, {21, 45}));

    Studio among_bots = open_country({.bots = {true, true, false, true}});
    among_bots.run(party_at({{20, 45}, {21, 45}, {150, 45}, {22, 45}}), 200);
    EXPECT_TRUE(holds(among_bots, {150, 45}));
}

TEST(SharedCamera, ItFollowsTheLivingWhenTheFirstIsDownAndPointsToTheWreck) {
    Studio studio = open_country();
    Frame frame = party_at({{20, 45}, {24, 45}});
    studio.run(frame);
    frame.tanks[0].health = 0;
    frame.tanks[1].position = {120, 45};
    const Drawing drawing = studio.drawing_of(frame, 400);
    const Rect seen = studio.view().camera().visible();
    EXPECT_LT(distance(seen.centre(), {120, 45}), 0.1F);
    EXPECT_EQ(scale_of(studio), 10);
    EXPECT_TRUE(drawing.shows("effects/pointer", {{seen.x + 0.45F, 45}, 180, colour_of_seat(0), {}, 0.2F}));
    EXPECT_TRUE(drawing.has("effects/help"));

    frame.tanks[1].health = 0;
    studio.run(frame, 100);
    EXPECT_TRUE(holds(studio, {120, 45})) << "It stays on the last to fall";
}

TEST(SharedCamera, AnArenaIsSeenWholeAndStill) {
    Studio studio(still_field(44, 24));
    Frame frame = party_at({{3, 3}, {4, 3}});
    frame.round.emplace();
    studio.run(frame, 100);
    EXPECT_TRUE(holds(studio, {1, 1}) && holds(studio, {43, 23}));
    EXPECT_FALSE(studio.view().camera().scrolls());
}

TEST(SharedCamera, OnePlayersWheelCannotHideAnother) {
    Studio studio = open_country();
    const Frame frame = party_at({{68, 45}, {92, 45}});
    studio.run(frame);
    studio.view().camera().zoom_by(9);
    studio.run(frame, 60);
    EXPECT_TRUE(holds(studio, {68, 45}) && holds(studio, {92, 45}));
}

} // namespace
} // namespace ib::test
