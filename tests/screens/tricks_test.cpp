#include "client/hud/tags.hpp"
#include "client/platform/graphics/canvas.hpp"
#include "easel.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

/// One drone is behind the pillar. The others are nearer, and further.
constexpr std::string_view pillar_and_drones = R"(
map = '''
######################
#....................#
#....................#
#....................#
#....................#
#....................#
#....................#
#....................#
#....................#
#.....P..#...........#
#....................#
######################
'''
enemy = [{ kind = "drone", at = [15, 9], speed = 0 }, { kind = "drone", at = [2, 10], speed = 0 },
         { kind = "drone", at = [20, 1], speed = 0 }]
)";
constexpr Vec2 hidden_drone{15.5F, 9.5F};
constexpr Vec2 near_drone{2.5F, 10.5F};
constexpr Vec2 far_drone{20.5F, 1.5F};

struct TrickShots : testing::Test, test::Sitting {
    const Cockpit& cockpit() const { return battle.frame().cockpits.front(); }
    Vec2 locked_place() const {
        const TankState* const tank = find_by_id(battle.frame().tanks, cockpit().lock);
        return tank != nullptr ? tank->position : Vec2{};
    }
    int ticks_with(bool Command::* trigger) const {
        return static_cast<int>(std::ranges::count(battle.commands(), true, trigger));
    }
    void point_at(Vec2 place) {
        point(battle.picture().view().camera().to_screen(place));
        frame();
    }
    void hold_a_missile_along(Degrees heading) {
        point_at(hidden_drone);
        tap({"Q"});
        point_at(battle.frame().player(0).position + direction(heading) * 3);
        push("Space");
        wait(1);
    }
    void land_a_hairpin() {
        hold_a_missile_along(-130);
        release("Space");
        for (int frames = 0; frames < 300 && cockpit().streak == 0; ++frames) {
            frame();
        }
        ASSERT_EQ(cockpit().streak, 1);
    }
    Ticks ticks_in(int frames) {
        const Ticks before = battle.match().ticks();
        for (; frames > 0; --frames) {
            frame();
        }
        return battle.match().ticks() - before;
    }

    LiveBattle& battle = play(pillar_and_drones).battle();
};

TEST_F(TrickShots, AHairpinIsNamedAndHoldsTheBattleStillWithNoRushAfterwards) {
    land_a_hairpin();
    EXPECT_EQ(ticks_in(30), 0);
    EXPECT_TRUE(shows("Hairpin"));
    EXPECT_FALSE(shows("Bend"));
    EXPECT_TRUE(shows("Streak"));
    for (int frames = 0; frames < 10; ++frames) {
        EXPECT_LE(ticks_in(1), 1);
    }
    EXPECT_EQ(ticks_in(60), 60);
}

TEST_F(TrickShots, ANameStaysInTheFieldAndOffItsTargetAndANeighbourWhereverItLands) {
    test::Easel easel;
    const ui::Pen& pen = easel.pen;
    const view::Camera& camera = battle.picture().view().camera();
    const ui::Rect field = ui::padded(pen.screen(), 20, 70);
    for_each_in(platform::Box{1, 1, 21, 11}, [&](Tile tile) {
        const Vec2 impact = centre_of(tile);
        const std::array neighbour{TankState{.position = impact + Vec2{0, tile.y < 6 ? 2.0F : -2.0F}}};
        const view::FlightPath path(std::array{Vec2{11, 6}, impact});
        const ui::Rect box = place_by_shot(pen, camera, path, neighbour, {400, 60}, field);
        EXPECT_TRUE(field.inset(-1).encloses(box));
        for (const Vec2 kept_clear : {impact, neighbour[0].position}) {
            EXPECT_FALSE(box.contains(camera.to_screen(kept_clear) / pen.scale()))
                << tile.x << ", " << tile.y;
        }
    });
}

TEST_F(TrickShots, NoPressIsLostInTheStillness) {
    land_a_hairpin();
    tap({"mouse_left", "E", "F"});
    EXPECT_EQ(ticks_with(&Command::fire), 0);
    wait(1);
    for (const auto trigger : {&Command::fire, &Command::mine, &Command::flare}) {
        EXPECT_EQ(ticks_with(trigger), 1);
    }
}

TEST_F(TrickShots, AMissileDoesNotWaitForTheStillnessToEnd) {
    land_a_hairpin();
    tap({"Space"});
    EXPECT_EQ(ticks_with(&Command::missile), 2);
}

TEST_F(TrickShots, ABattleThatDoesNotLingerNeverStops) {
    battle.lingers = false;
    land_a_hairpin();
    EXPECT_EQ(ticks_in(30), 30);
}

TEST_F(TrickShots, AHeldArcIsLabelledAndCanBeCancelledWithoutLosingTheLock) {
    for (const std::string_view cancel : {"C", "pad_b"}) {
        hold_a_missile_along(-55);
        EXPECT_TRUE(shows("Bend"));
        EXPECT_TRUE(shows("Free"));
        EXPECT_TRUE(shows("[C] Cancel"));
        tap({cancel});
        EXPECT_TRUE(cockpit().arcs.empty());
        EXPECT_FALSE(shows("Cancel"));
        release("Space");
        wait(0.2F);
        EXPECT_EQ(ticks_with(&Command::missile), 0);
        EXPECT_EQ(locked_place(), hidden_drone);
    }
    tap({"Space", "C"});
    EXPECT_EQ(ticks_with(&Command::missile), 1);
    EXPECT_EQ(cockpit().lock, Id::none);
}

TEST_F(TrickShots, LockTakesTheEnemyUnderTheCursorAndPressingAgainStepsOn) {
    point_at(far_drone + Vec2{-0.7F, 0.5F});
    for (const Vec2 place : {far_drone, near_drone, hidden_drone}) {
        const Id promised = battle.picture().captions.next_lock->tank;
        tap({"Q"});
        EXPECT_EQ(locked_place(), place);
        EXPECT_EQ(cockpit().lock, promised);
    }
    point_at(hidden_drone);
    tap({"Q"});
    EXPECT_EQ(locked_place(), hidden_drone) << "Pointing at it afresh keeps it";
}

TEST_F(TrickShots, LockTakesTheEnemyThatTheStickPointsAtOrElseTheNext) {
    push("pad_right_stick_right");
    tap({"pad_right_bumper"});
    EXPECT_EQ(locked_place(), hidden_drone);
    release("pad_right_stick_right");
    push("pad_right_stick_up");
    tap({"pad_right_bumper"});
    EXPECT_EQ(locked_place(), far_drone);
}

} // namespace
} // namespace ib::client
