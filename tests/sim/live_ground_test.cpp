#include "fixtures.hpp"

#include <algorithm>

namespace ib::sim {
namespace {

constexpr std::string_view endless = "[objective]\ngoal = 'survive'\nseconds = 600\n";

TEST(Belts, CarryAnIdleTankAtTheirOwnSpeedInEachDirection) {
    for (const auto& [letter, way] :
         {std::pair{'>', Vec2{1, 0}}, {'<', {-1, 0}}, {'^', {0, -1}}, {'v', {0, 1}}}) {
        std::string map = open_field(9, 9, {4, 4});
        std::ranges::replace(map, '.', letter);
        Scenario battle(map);
        battle.run(1);
        EXPECT_EQ(battle.player().velocity, way * 2) << letter;
        EXPECT_LT(distance(battle.player().position, Vec2{4.5F, 4.5F} + way * 2), 0.1F) << letter;
    }
}

TEST(Belts, AddToDrivingWithThemAndTakeFromDrivingAgainst) {
    Scenario battle(">>>>>>P>>>>>>>");
    battle.run(0.5F, driving({1, 0}));
    EXPECT_FLOAT_EQ(battle.player().velocity.x, 7);
    battle.run(0.5F, driving({-1, 0}));
    EXPECT_FLOAT_EQ(battle.player().velocity.x, -3);
}

TEST(Belts, TakeACrateRoundCornersAlongTheirMiddleAndSetItDownAtTheEnd) {
    Scenario battle("P......\n>x>v...\n...v...\n...>>>.");
    battle.run(3.5F);
    EXPECT_NEAR(battle.world().props[0].position.y, 3.5F, 0.2F);
    battle.run(3);
    EXPECT_GT(battle.world().props[0].position.x, 6);
    EXPECT_EQ(battle.world().props[0].body.velocity(), Vec2{});
}

TEST(Belts, CarryAWreckButNotATankThatIsBoltedDown) {
    Scenario battle("P.......\n>>>>>>>>\n>>>>>>>>",
                    dummy_at({1, 1}) + "[[prop]]\nkind = 'wreck'\nat = [1, 2]");
    battle.run(1);
    EXPECT_EQ(battle.enemy().position, (Vec2{1.5F, 1.5F}));
    EXPECT_GT(battle.world().props[0].position.x, 3.3F);
}

TEST(Belts, CarryAMineAsFarAsAWall) {
    Scenario battle(">>P>>#\n......");
    battle.press({.mine = true});
    battle.run(0.3F, driving({0, 1}));
    battle.run(3);
    EXPECT_NEAR(battle.world().mines.at(0).position.x, 4.6F, 0.05F);
}

TEST(Currents, SweepATankDownstreamAsItFords) {
    Scenario battle(".P......\n66666666\n66666666\n........");
    battle.run(1.5F, driving({0, 1}));
    EXPECT_GT(battle.player().position.y, 3);
    EXPECT_GT(battle.player().position.x, 2);
}

TEST(Molten, HurtsAtOnceAndThenTwiceASecondAndSaysThatItDid) {
    Scenario battle("P&&&");
    ASSERT_TRUE(battle.run_until(EventKind::ground_hurt, 1, driving({1, 0})));
    EXPECT_EQ(battle.player().health, 3);
    battle.run(0.45F);
    EXPECT_EQ(battle.player().health, 3);
    EXPECT_TRUE(battle.run_until(EventKind::battle_lost, 0.6F));
    EXPECT_EQ(battle.events(EventKind::ground_hurt).back().name, "molten");
}

TEST(Molten, SparesATankThatOnlyOverhangsIt) {
    Scenario battle("P.....\n&&&&&&");
    battle.staged().players()[0].body.place({0.5F, 0.95F});
    battle.run(1, driving({1, 0}));
    EXPECT_EQ(battle.count(EventKind::tank_hit), 0);
}

TEST(Molten, SetsOffABarrelAndSwallowsAWreckThatABeltBrings) {
    Scenario battle("P.......\n....>o>&\n........\n>>>>>>>&", "[[prop]]\nkind = 'wreck'\nat = [0, 3]");
    battle.run(5);
    EXPECT_EQ(battle.count(EventKind::explosion), 1);
    EXPECT_TRUE(battle.world().props.empty());
}

TEST(Presses, CrushOnceAndLiftToLeaveWhatWasThere) {
    Scenario battle("P>#",
                    std::string(endless) +
                        "[[wave]]\nafter = 0\nterrain = [{ kind = 'press', from = [0, 0], to = [2, 0] }]");
    const auto names = [&] {
        const Terrain& terrain = battle.world().terrain;
        return fmt::format("{} {} {}", terrain.at({0, 0}).name, terrain.at({1, 0}).name,
                           terrain.at({2, 0}).name);
    };
    ASSERT_TRUE(battle.run_until(EventKind::ground_hurt, 2));
    EXPECT_EQ(names(), "press press steel");
    battle.run(1);
    EXPECT_EQ(names(), "floor belt_right steel");
    EXPECT_EQ(battle.player().health, 1);
    EXPECT_TRUE(battle.world().terrain.routes().connected({0, 0}, {1, 0}));
}

TEST(Fans, BlowOverAnyGroundAsFarAsTheirReachOrAWall) {
    Scenario battle("}.~&>.........P\n}..%...........");
    Terrain& terrain = battle.staged().terrain;
    EXPECT_EQ(terrain.wind_at({3.5F, 0.5F}), (Vec2{5, 0}));
    EXPECT_EQ(terrain.wind_at({12.5F, 0.5F}), (Vec2{5, 0}));
    EXPECT_EQ(terrain.wind_at({13.5F, 0.5F}), Vec2{});
    EXPECT_EQ(terrain.wind_at({5.5F, 1.5F}), Vec2{});
    terrain.open({3, 1});
    EXPECT_EQ(terrain.wind_at({5.5F, 1.5F}), (Vec2{5, 0}));
}

TEST(Fans, PushAMissileAsItsArcForetellsAndLeaveTanksAlone) {
    Scenario battle("..VVVVVV....\nP...........\n............\n............\n............\n............");
    battle.press(aimed_at({11, 1.5F}, {.preview = true}));
    const Arc arc = battle.frame().cockpits[0].arcs.at(0);
    battle.press(aimed_at({11, 1.5F}, {.missile = true}));
    ASSERT_TRUE(battle.run_until(EventKind::wall_hit, 2));
    EXPECT_NEAR(battle.events(EventKind::wall_hit)[0].at.y, 1.5F + 6 * 5.0F / 12, 0.1F);
    EXPECT_EQ(battle.events(EventKind::wall_hit)[0].at, arc.points.back());
    battle.run(1, driving({1, 0}));
    EXPECT_EQ(battle.player().position.y, 1.5F);
}

} // namespace
} // namespace ib::sim
