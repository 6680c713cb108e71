#include "view/studio.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

using view::Camera;

constexpr std::array<Vec2, 6> windows{
    {{1280, 720}, {2560, 1440}, {3840, 2160}, {3440, 1440}, {1024, 768}, {701, 933}}};

Camera camera_over(Vec2 map, Vec2 window) {
    Camera camera(map);
    camera.set_viewport(window);
    return camera;
}

void settle(Camera& camera, Vec2 subject, std::optional<Vec2> aim = std::nullopt) {
    for (int tick = 0; tick < 200; ++tick) {
        camera.follow(subject, aim);
    }
}

TEST(Camera, AimMatchesThePointerInEveryCornerAtAnySizeAndZoom) {
    for (const Vec2 window : windows) {
        for (const float notches : {-9.0F, -1.0F, 0.0F, 2.5F, 9.0F}) {
            Camera camera = camera_over({120, 90}, window);
            camera.zoom_by(notches);
            camera.follow({100, 20}, Vec2{90, 30}); // still zooming
            camera.set_blend(0.4F);
            for (const Vec2 corner : {Vec2{}, Vec2{window.x, 0}, Vec2{0, window.y}, window}) {
                EXPECT_LT(distance(camera.to_screen(camera.to_world(corner)), corner), 0.01F);
            }
        }
    }
}

TEST(Camera, ATankIsDrawnWhereTheCameraSaysItIs) {
    for (const auto& [width, zoom] : {std::pair{320, 1.0F}, {430, 2.0F}, {240, 0.7F}}) {
        Studio studio(still_field(80, 60), {}, width, 180);
        studio.view().camera().set_zoom(zoom);
        const Frame frame{.tanks = {tank_at({40, 30}, 1, Team::friendly), tank_at({46, 33}, 2)}};
        EXPECT_TRUE(studio.drawing_of(frame).shows("tanks/gunner_hull", {{46, 33}})) << width;
    }
}

TEST(Camera, AUsualLevelIsShownWholeAndStill) {
    for (const Vec2 window : windows) {
        Camera camera = camera_over({32, 16}, window);
        const Vec2 before = camera.to_screen({});
        settle(camera, {30, 14}, Vec2{40, 20});
        EXPECT_FALSE(camera.scrolls());
        EXPECT_EQ(camera.to_screen({}), before);
        EXPECT_TRUE(camera.clear_area().contains(camera.to_screen({1, 1})));
        EXPECT_TRUE(camera.clear_area().contains(camera.to_screen({31, 15})));
    }
}

TEST(Camera, ATinyLevelIsNotBlownUp) {
    EXPECT_LE(camera_over({5, 3}, {1280, 720}).pixels_per_tile(), 56);
}

TEST(Camera, ALargeLevelScrollsAndStopsAtItsEdge) {
    Camera camera = camera_over({100, 100}, {1280, 720});
    EXPECT_TRUE(camera.scrolls());
    settle(camera, {60, 40});
    EXPECT_LT(distance(camera.to_world({640, 360}), {60, 40}), 0.05F);
    settle(camera, {1.5F, 1.5F});
    EXPECT_GE(camera.visible().x, 0);
    EXPECT_TRUE(camera.clear_area().contains(camera.to_screen({1, 1})));
}

TEST(Camera, ItLeadsTheAimButNotFar) {
    Camera camera = camera_over({100, 100}, {1280, 720});
    settle(camera, {50, 50}, Vec2{500, 50});
    EXPECT_GT(camera.to_world({640, 360}).x, 51);
    EXPECT_LT(camera.to_world({640, 360}).x, 54);
}

TEST(Camera, TheWheelZoomsAndComesBack) {
    Camera camera = camera_over({32, 16}, {1280, 720});
    camera.zoom_by(4);
    settle(camera, {5, 5});
    EXPECT_EQ(camera.pixels_per_tile(), 80);
    camera.zoom_by(-4);
    settle(camera, {5, 5});
    EXPECT_EQ(camera.pixels_per_tile(), 40);
}

/// How far a shot's kick moves the left wall, as a share of the window's height.
float kick_seen(int height, float strength) {
    const auto wall_edge = [&](float shake) {
        Studio studio(still_field(), {.shake = shake}, height * 16 / 9, height);
        Frame frame = duel();
        frame.events.assign(3, {.kind = EventKind::shell_fired, .team = Team::friendly, .subject = Id{1}});
        const platform::Image picture = studio.picture_of(frame);
        const int row = static_cast<int>(studio.view().camera().to_screen({0, 6}).y);
        int column = 0;
        while (picture.at(column, row).r <= picture.at(column, row).b + 10) {
            ++column;
        }
        return static_cast<float>(column);
    };
    return (wall_edge(strength) - wall_edge(0)) / static_cast<float>(height);
}

TEST(Shake, IsTheSameAtAnyResolution) {
    const float small = kick_seen(270, 1);
    EXPECT_GT(small, 0.005F);
    EXPECT_NEAR(kick_seen(540, 1), small, 0.6F / 270);
}

TEST(Shake, CanBeTurnedOff) {
    const auto disturbance = [](float shake) {
        Frame frame = duel();
        const platform::Image calm = Studio().picture_of(frame, 2);
        frame.events = {{.kind = EventKind::battle_lost}};
        return differences(Studio(still_field(), {.shake = shake}).picture_of(frame, 2), calm, 0);
    };
    EXPECT_GT(disturbance(1), 1000);
    EXPECT_EQ(disturbance(0), 0);
}

} // namespace
} // namespace ib::test
