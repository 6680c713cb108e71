#include "joining/sofa.hpp"

namespace ib::client {
namespace {

/// One person on the left keys, with nothing but the lock to aim by.
struct ByLockAlone : Sofa {
    void begin(std::string_view map, std::string_view more = "") {
        seat({left_keys});
        battle = &play("map = '''" + std::string(map) + "'''\n" + std::string(more)).battle();
        frames(3);
    }
    const Cockpit& cockpit() const { return battle->frame().cockpits[0]; }
    Vec2 position() const { return battle->frame().player(0).position; }
    Vec2 locked() const { return battle->frame().lockable(cockpit().lock).value().position; }
    void hold(std::string_view key, int ticks) {
        push(key);
        frames(ticks);
        release(key);
        frame();
    }

    const LiveBattle* battle = nullptr;
};

constexpr std::string_view sitting_duck = R"(
    [[enemy]]
    kind = "turret"
    at = [11, 5]
    health = 1
)";

TEST_F(ByLockAlone, AHeldMissileIsSteeredWideAndBendsRoundAWall) {
    begin(R"(
##############
#............#
#............#
#............#
#......#.....#
#.P....#.....#
#......#.....#
#............#
##############
)",
          sitting_duck);
    const Vec2 start = position();
    push("G");
    frames(15);
    ASSERT_EQ(cockpit().arcs.at(0).end, ArcEnd::obstacle);
    push("W");
    for (int tick = 0; tick < 60 && !cockpit().arcs.at(0).bend; ++tick) {
        frame();
    }
    frames(12); // a person's reaction
    release("W");
    frame();
    EXPECT_TRUE(cockpit().arcs.at(0).bend);
    EXPECT_EQ(position(), start);
    release("G");
    wait(2);
    EXPECT_EQ(battle->match().outcome(), Outcome::won);
    EXPECT_EQ(battle->match().world().tally.tricks[static_cast<std::size_t>(Trick::bend)], 1);
}

TEST_F(ByLockAlone, ASwingWaitsInANarrowBendAndThenGoesOn) {
    begin(R"(
##############
#............#
##############
#............#
#......#.....#
#.P....#.....#
#......#.....#
##############
)",
          sitting_duck);
    push("G");
    frames(15);
    push("W");
    for (int tick = 0; tick < 60 && !cockpit().arcs.at(0).bend; ++tick) {
        frame();
    }
    frames(20);
    const Degrees held_at = battle->frame().player(0).turret;
    frame();
    EXPECT_EQ(battle->frame().player(0).turret, held_at);
    EXPECT_TRUE(cockpit().arcs.at(0).bend);
    frames(20);
    EXPECT_FALSE(cockpit().arcs.at(0).bend);
}

TEST_F(ByLockAlone, ATappedMissileGoesStraightAndDoesNotStopTheTank) {
    begin(R"(
##############
#.P..........#
#............#
#............#
#............#
#............#
##############
)",
          sitting_duck);
    push("S");
    hold("G", 6);
    EXPECT_TRUE(battle->commands().back().missile);
    EXPECT_GT(battle->commands().back().drive_y, 0);
    EXPECT_NEAR(battle->frame().player(0).turret, bearing(position(), locked()), 2);
}

TEST_F(ByLockAlone, TheLockPrefersAnEnemyInTheOpenButKeepsOneThatIsChosen) {
    begin(R"(
##############
#...###......#
#.P.#d#......#
#...###......#
#..........t.#
#............#
##############
)");
    tap({"S"});
    hold("S", 25);
    EXPECT_GT(locked().x, 10);
    tap({"T"});
    frames(20);
    EXPECT_LT(locked().x, 7);
}

constexpr std::string_view workshop = R"(
##############
#......o...###
#..........#d#
#.P........###
#............#
#.%..........#
##############
)";

TEST_F(ByLockAlone, FreeAimFollowsTheDrivingAndFindsABarrel) {
    begin(workshop);
    tap({"C"});
    hold("D", 5);
    EXPECT_EQ(cockpit().lock, Id::none);
    hold("F", 100);
    EXPECT_TRUE(std::ranges::none_of(battle->frame().props,
                                     [](const PropState& prop) { return prop.kind == "barrel"; }));
    wait(4.2F);
    EXPECT_NE(cockpit().lock, Id::none) << "the lock comes back by itself";
}

TEST_F(ByLockAlone, HoldingFreeAimTurnsTheTurretOnTheSpotToABrick) {
    begin(workshop);
    const Vec2 start = position();
    push("C");
    frames(14);
    hold("S", 45);
    release("C");
    frame();
    EXPECT_EQ(position(), start);
    hold("F", 30);
    EXPECT_EQ(battle->frame().tile_changes.at(0).tile, (Tile{2, 5}));
}

TEST_F(ByLockAlone, FreeAimShootsASwitchAcrossWater) {
    begin(R"(
##############
#....~.....###
#....~......d#
#.P..~.....###
#....~.......#
##############
)",
          "gate = [{ from = [11, 2], to = [11, 2], switches = [[9, 4]] }]");
    tap({"C"});
    hold("D", 5);
    hold("F", 50);
    EXPECT_TRUE(battle->frame().switches.at(0).pressed);
}

TEST_F(ByLockAlone, TheCommandsAreTheSameWhateverTheWindow) {
    const auto commands_in = [&](Vec2 window) {
        size = window;
        relaunch();
        begin(workshop);
        hold("W", 10);
        push("G");
        hold("S", 30);
        release("G");
        hold("F", 10);
        return battle->commands();
    };
    EXPECT_EQ(commands_in({640, 360}), commands_in({1900, 700}));
}

} // namespace
} // namespace ib::client
