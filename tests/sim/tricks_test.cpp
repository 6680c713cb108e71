#include "fixtures.hpp"
#include "rules/sim/shots/launching.hpp"

namespace ib::sim {
namespace {

constexpr std::string_view pillar = R"(
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ......P..#..........
    ....................
    ....................)";
constexpr Tile behind_pillar{15, 9};

std::string frail_at(Tile tile) {
    return fmt::format("[[enemy]]\nkind = 'drone'\nat = [{}, {}]\nspeed = 0\n", tile.x, tile.y);
}

/// Far off, so that the battle goes on.
const std::string bystander = dummy_at({19, 11});

std::vector<std::string> tricks_in(const Scenario& battle) {
    std::vector<std::string> names;
    for (const Event& event : battle.events(EventKind::trick)) {
        names.push_back(event.name);
    }
    return names;
}

/// Launches along `heading` at whatever is nearest `target`, waits for the end, and returns the arc shown.
Arc launch_along(Scenario& battle, Degrees heading, Tile target) {
    const Vec2 aim = battle.player().position + direction(heading) * 3;
    battle.press(aimed_at(aim, {.lock_at = AimPoint::at(centre_of(target)), .preview = true}));
    Arc arc = battle.frame().cockpits.front().arcs.at(0);
    battle.press(aimed_at(aim, {.missile = true}));
    EXPECT_TRUE(battle.run_until([&] { return battle.world().missiles.empty(); }, 6));
    return arc;
}

using Names = std::vector<std::string>;

} // namespace

TEST(Tricks, ABendThatDestroysItsTargetCostsNoMissile) {
    Scenario battle(pillar, frail_at(behind_pillar) + bystander);
    const int rack = battle.player().launcher.rounds;
    const Arc arc = launch_along(battle, -50, behind_pillar);

    ASSERT_EQ(tricks_in(battle), Names{"bend"});
    const Event trick = battle.events(EventKind::trick).front();
    EXPECT_GT(trick.size, 50);
    EXPECT_EQ(trick.by, battle.player().id);
    EXPECT_EQ(battle.player().launcher.rounds, rack);
    EXPECT_EQ(battle.count(EventKind::missile_returned), 1);
    EXPECT_EQ(battle.world().tally.bend_kills, 1);

    EXPECT_EQ(arc.bend, Trick::bend);
    EXPECT_NEAR(arc.turned, trick.size, 0.01F);
    EXPECT_TRUE(arc.destroys);
    EXPECT_TRUE(arc.comes_back);
}

TEST(Tricks, AnArcPromisesTheMissileBackOnlyIfItWillCome) {
    const auto expect_none_back = [](Scenario battle) {
        const Arc arc = launch_along(battle, -50, behind_pillar);
        EXPECT_TRUE(arc.bend && arc.destroys);
        EXPECT_FALSE(arc.comes_back);
        EXPECT_EQ(battle.count(EventKind::missile_returned), 0);
    };
    const std::string targets = frail_at(behind_pillar) + bystander;
    expect_none_back(Scenario(
        pillar, targets, {.amend_rules = [](Rules& rules) { rules.battle.tricks.returns_missile = false; }}));
    expect_none_back(Scenario(pillar, targets, {.assists = {.endless_missiles = true}}));

    Scenario picked_up(pillar, targets);
    const Weapon spare = *picked_up.player().launcher.weapon;
    picked_up.staged().players().front().special = {.weapon = &spare, .rounds = 2};
    expect_none_back(std::move(picked_up));
}

TEST(Tricks, ABendThatOnlyHurtsIsPaidFor) {
    Scenario battle(pillar, dummy_at(behind_pillar));
    const int rack = battle.player().launcher.rounds;
    EXPECT_FALSE(launch_along(battle, -50, behind_pillar).destroys);
    EXPECT_EQ(tricks_in(battle), Names{"bend"});
    EXPECT_EQ(battle.player().launcher.rounds, rack - 1);
    EXPECT_EQ(battle.world().tally.bend_kills, 0);
}

TEST(Tricks, NoTurnIsABendWithoutAWallNorAnyWallWithoutATurn) {
    Scenario in_the_open(pillar, frail_at({15, 4}) + bystander);
    const Arc wide = launch_along(in_the_open, -100, {15, 4});
    EXPECT_GT(wide.turned, 90);
    EXPECT_EQ(wide.bend, std::nullopt);
    EXPECT_EQ(in_the_open.world().tally.kills, 1);
    EXPECT_EQ(tricks_in(in_the_open), Names{});

    Scenario grazing(pillar, frail_at(behind_pillar) + bystander);
    EXPECT_EQ(launch_along(grazing, -17, behind_pillar).bend, std::nullopt);
    EXPECT_EQ(grazing.world().tally.kills, 1);
    EXPECT_EQ(tricks_in(grazing), Names{});
}

TEST(Tricks, AHairpinIsABendTooAndOneStepOfAStreak) {
    Scenario battle(pillar, frail_at(behind_pillar) + bystander);
    EXPECT_EQ(launch_along(battle, -130, behind_pillar).bend, Trick::hairpin);
    EXPECT_EQ(tricks_in(battle), (Names{"bend", "hairpin"}));
    EXPECT_EQ(battle.frame().cockpits.front().streak, 1);
}

TEST(Tricks, AStreakGrowsWhileTricksComeSoonEnough) {
    Scenario battle(pillar, dummy_at(behind_pillar));
    const auto streak = [&] { return battle.frame().cockpits.front().streak; };
    launch_along(battle, -50, behind_pillar);
    launch_along(battle, -50, behind_pillar);
    EXPECT_EQ(streak(), 2);
    battle.run(3.9F);
    EXPECT_EQ(streak(), 2);
    battle.run(0.2F);
    EXPECT_EQ(streak(), 0);
    launch_along(battle, -50, behind_pillar);
    EXPECT_EQ(streak(), 1);
    EXPECT_EQ(battle.world().tally.best_streak, 2);
}

TEST(Tricks, ASalvoIsOneShot) {
    Scenario battle(pillar, "[player]\nlauncher = 'swarm'\n" + dummy_at(behind_pillar));
    launch_along(battle, -40, behind_pillar);
    ASSERT_GT(wounds_of(battle.enemy()), 2);
    EXPECT_EQ(std::ranges::count(tricks_in(battle), "bend"), 1);
    EXPECT_EQ(battle.frame().cockpits.front().streak, 1);
}

TEST(Tricks, ANeedleGoesInOneSideOfAGapAndOutTheOther) {
    Scenario through("...#....\n"
                     "P.......\n"
                     "...#....",
                     dummy_at({7, 1}));
    launch_along(through, 0, {7, 1});
    EXPECT_EQ(tricks_in(through), Names{"needle"});

    Scenario from_inside("####....\n"
                         "P.......\n"
                         "####....",
                         dummy_at({7, 1}));
    launch_along(from_inside, 0, {7, 1});
    EXPECT_GT(wounds_of(from_inside.enemy()), 0);
    EXPECT_EQ(tricks_in(from_inside), Names{});
}

TEST(Tricks, ABackstabIsAMissileThatArmourDoesNotFace) {
    for (const int facing : {0, 180}) {
        Scenario battle(open_field(12, 5, {1, 2}),
                        dummy_at({9, 2}, fmt::format("armour_arc = 110\nfacing = {}", facing)));
        launch_along(battle, 0, {9, 2});
        EXPECT_EQ(tricks_in(battle), facing == 0 ? Names{"backstab"} : Names{});
    }
}

TEST(Tricks, ABankIsAShellThatHitsAfterABounce) {
    Scenario battle("#######\n"
                    ".......\n"
                    "P......",
                    dummy_at({6, 2}));
    ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 1, aimed_at({6.5F, 2.5F}, {.fire = true})));
    battle.run(1);
    EXPECT_EQ(tricks_in(battle), Names{});
    ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 1, aimed_at({3.5F, 1}, {.fire = true})));
    EXPECT_EQ(tricks_in(battle), Names{"bank"});
}

TEST(Tricks, ADoubleCountsWhatAChainOfBarrelsDestroys) {
    const std::string barrels =
        "[[prop]]\nkind = 'barrel'\nat = [6, 2]\n[[prop]]\nkind = 'barrel'\nat = [7, 2]\n";
    Scenario battle(open_field(20, 12, {0, 2}), barrels + frail_at({5, 1}) + frail_at({9, 2}) + bystander);
    battle.press(aimed_at({6.5F, 2.5F}, {.fire = true}));
    battle.run(2);
    EXPECT_EQ(battle.world().tally.kills, 2);
    EXPECT_EQ(tricks_in(battle), Names{"double"});

    Scenario two_shots("P.d.d", "[[wave]]\nafter = 99");
    two_shots.run(1.5F, {.fire = true});
    EXPECT_EQ(two_shots.world().tally.kills, 2);
    EXPECT_EQ(tricks_in(two_shots), Names{});
}

TEST(Tricks, OnlyAPlayersShotsAreJudged) {
    Scenario battle(open_field(20, 5, {1, 2}), dummy_at({15, 2}, "facing = 180\nlauncher = 'enemy_missile'"));
    Tank& enemy = battle.staged().tanks.at(1);
    enemy.aim = battle.player().position;
    launch(battle.staged(), enemy, *enemy.launcher.weapon, 0);
    ASSERT_TRUE(battle.run_until(EventKind::shot_down, 2, {.fire = true}));
    EXPECT_EQ(tricks_in(battle), Names{"intercept"});

    Scenario banked("#########\n"
                    ".........\n"
                    "P...#...b",
                    "", {.difficulty = "brutal"});
    ASSERT_TRUE(banked.run_until(EventKind::tank_hit, 30));
    EXPECT_EQ(tricks_in(banked), Names{});
}

TEST(Tricks, DataWithoutThemPlaysAsItDid) {
    Scenario battle(pillar, frail_at(behind_pillar) + bystander,
                    {.amend_rules = [](Rules& rules) { rules.battle.tricks = {}; }});
    const int rack = battle.player().launcher.rounds;
    EXPECT_EQ(launch_along(battle, -50, behind_pillar).bend, std::nullopt);
    EXPECT_EQ(battle.world().tally.kills, 1);
    EXPECT_EQ(tricks_in(battle), Names{});
    EXPECT_EQ(battle.player().launcher.rounds, rack - 1);
}

TEST(LockOn, APointTakesTheTargetNearestItAndKeepsIt) {
    Scenario battle(open_field(40, 5, {1, 2}), dummy_at({4, 2}) + dummy_at({12, 2}) + dummy_at({35, 2}));
    for (int press = 0; press < 2; ++press) {
        battle.press({.lock_at = AimPoint::at({11, 0})});
        EXPECT_EQ(battle.player().lock, battle.enemy(1).id);
    }
    battle.press({.lock_at = AimPoint::at({35, 2})});
    EXPECT_EQ(battle.player().lock, battle.enemy(1).id) << "the third is out of range";
    battle.press({.lock = true});
    EXPECT_EQ(battle.player().lock, battle.enemy(0).id);
}

} // namespace ib::sim
