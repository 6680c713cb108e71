#include "fixtures.hpp"

namespace ib::sim {

TEST(Driving, ThePlayerReachesSpeedAndTurnsWithinATenthOfASecond) {
    Scenario battle(open_field(9, 9, {4, 2}));
    battle.run(0.1F, driving({0, 1}));
    EXPECT_NEAR(battle.player().velocity.y, battle.player().kind->speed, 0.01);
    EXPECT_EQ(battle.player().hull, 90);
    battle.run(0.1F);
    EXPECT_EQ(battle.player().velocity, Vec2{});
}

TEST(Driving, DiagonalsAreNoFaster) {
    Scenario battle(open_field(9, 9, {1, 1}));
    battle.run(0.5F, {.drive_x = 127, .drive_y = 127});
    EXPECT_NEAR(length(battle.player().velocity), battle.player().kind->speed, 0.01);
}

TEST(Driving, SlidingAlongAWallOfMixedTilesNeverSnags) {
    for (int slant = 10; slant <= 80; slant += 5) {
        Scenario battle("P.......................\n%%#%~~%%###%%%~#%%#%~%%%");
        const Vec2 way = direction(static_cast<Degrees>(slant));
        battle.run(0.3F, driving(way));
        for (int tick = 0; tick < 200; ++tick) {
            battle.press(driving(way));
            ASSERT_GT(battle.player().velocity.x, 0.9F * way.x * battle.player().kind->speed) << slant;
        }
    }
}

TEST(Driving, WallsWaterAndTheMapsEdgeStopATank) {
    for (const char* map : {"P.#.", "P.%.", "P.~.", "P."}) {
        Scenario battle(map);
        battle.run(2, driving({1, 0}, {.boost = true}));
        EXPECT_NEAR(battle.player().position.x, 1.6, 0.02) << map;
    }
}

TEST(Driving, BoostIsHalfAsFastAgainUntilItsMeterRunsOut) {
    Scenario battle(open_field(60, 1, {0, 0}));
    const TankKind& kind = *battle.player().kind;
    battle.run(1, driving({1, 0}, {.boost = true}));
    EXPECT_NEAR(battle.player().velocity.x, 1.5 * kind.speed, 0.01);
    battle.run(kind.boost.duration - 0.7F, driving({1, 0}, {.boost = true}));
    EXPECT_NEAR(battle.player().velocity.x, kind.speed, 0.01);
    battle.run(kind.boost.refill);
    EXPECT_EQ(battle.frame().cockpits.front().boost, 1);
}

TEST(Driving, MudSlowsAndIceSlides) {
    const auto slide_on = [](char ground, float& speed) {
        Scenario battle("P" + std::string(30, ground));
        battle.run(1.5F, driving({1, 0}));
        speed = battle.player().velocity.x;
        const float let_go = battle.player().position.x;
        battle.run(2);
        return battle.player().position.x - let_go;
    };
    float on_floor = 0;
    float on_other = 0;
    EXPECT_LT(slide_on('.', on_floor), 0.3);
    slide_on(',', on_other);
    EXPECT_LT(on_other, 0.6 * on_floor);
    EXPECT_GT(slide_on('_', on_other), 1.5);
}

TEST(Driving, ATankWithNoSpeedCannotBeMoved) {
    Scenario battle("P.....", dummy_at({2, 0}));
    battle.run(2, driving({1, 0}, {.fire = true}));
    EXPECT_EQ(battle.enemy().position, (Vec2{2.5F, 0.5F}));
}

} // namespace ib::sim
