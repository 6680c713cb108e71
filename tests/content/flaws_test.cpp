#include "reading.hpp"

namespace ib::test {
namespace {

std::string flaws_in(std::string_view rows, std::string_view rest = "") {
    const std::string text = level_file(rows, rest);
    EXPECT_EQ(problems_in(text), "") << "a flawed level must still run";
    return problems_in(text, LevelCheck::winnable);
}

TEST(Flaws, NothingToDestroy) {
    EXPECT_TRUE(mentions(flaws_in("P.."), "nothing to destroy"));
    EXPECT_TRUE(mentions(flaws_in("P.g", "objective.goal = 'destroy_marked'"), "marked = true"));
    EXPECT_EQ(flaws_in("P..", "wave = [{ enemies = [{ kind = 'drone', at = [2, 0] }] }]"), "");
    EXPECT_EQ(flaws_in("P#g", "objective = { goal = 'survive', seconds = 9 }"), "");
}

TEST(Flaws, AnEscortNeedsAWayHome) {
    const std::string goal = "objective = { goal = 'escort', at = [3, 0] }\n";
    const std::string truck = goal + "ally = [{ kind = 'truck', at = [1, 0], marked = true }]";
    EXPECT_EQ(flaws_in("P.%.", truck), "");
    EXPECT_TRUE(mentions(flaws_in("P.~.", truck), "the truck at [1, 0] cannot drive to the exit"));
    EXPECT_TRUE(mentions(flaws_in("Pg..", truck), "the truck at [1, 0] stands on the gunner"));
    EXPECT_TRUE(mentions(flaws_in("P...", goal), "nobody to escort"));
}

TEST(Flaws, AnAllyIsNothingToDestroy) {
    EXPECT_TRUE(mentions(flaws_in("P.", "ally = [{ kind = 'gunner', at = [1, 0] }]"), "nothing to destroy"));
}

TEST(Flaws, OnlySteelSealsAnEnemyIn) {
    EXPECT_TRUE(mentions(flaws_in("P.#g"), "t:2:4: error: this level cannot be won: the gunner at [3, 0]"));
    EXPECT_TRUE(mentions(flaws_in("P#\n#g"), "cannot be won"));
    EXPECT_EQ(flaws_in("P.%g"), "");
    EXPECT_EQ(flaws_in("P~~g"), "");
    EXPECT_EQ(flaws_in("P~#g\n"
                       "~~#~\n"
                       "~~~~"),
              "");
}

TEST(Flaws, ALakeCanBeTooWideToShootAcross) {
    EXPECT_TRUE(mentions(flaws_in('P' + std::string(200, '~') + 'g'), "cannot be won"));
    EXPECT_EQ(flaws_in("P~" + std::string(200, '.') + 'g'), "") << "it can drive into range";
}

TEST(Flaws, AMortarThatCanBeHadReachesOverSteel) {
    EXPECT_EQ(flaws_in("PM#g"), "");
    EXPECT_EQ(flaws_in("Pd#g", "enemy = [{ kind = 'drone', at = [1, 0], drop = 'mortar' }]"), "");
    EXPECT_TRUE(mentions(flaws_in("P#Mg"), "cannot be won"));
}

TEST(Flaws, AnUnarmedPlayerDestroysNothing) {
    EXPECT_TRUE(mentions(flaws_in("P.g", "player = { gun = 'none', launcher = 'none', mines = 'none' }"),
                         "cannot be won"));
}

TEST(Flaws, AnExitMustBeDrivenTo) {
    const std::string_view exit = "objective = { goal = 'reach_exit', at = [2, 0] }";
    EXPECT_EQ(flaws_in("P%.", exit), "");
    EXPECT_TRUE(mentions(flaws_in("P~.", exit), "t:4:41: error: this level cannot be won: the exit"));
}

TEST(Flaws, GatesOpenOneAfterAnother) {
    EXPECT_EQ(
        flaws_in("P.=~.=g",
                 "gate = [{ from = [5, 0], switches = [[4, 0]] }, { from = [2, 0], switches = [[1, 0]] }]"),
        "");
    EXPECT_TRUE(mentions(flaws_in("P.=.g", "gate = [{ from = [2, 0], switches = [[1, 0], [3, 0]] }]"),
                         "cannot be won"));
    EXPECT_TRUE(mentions(flaws_in("Pg.", "gate = [{ from = [2, 0] }]"), "has no switch"));
    EXPECT_TRUE(mentions(flaws_in("Pg="), "t:2:3: error: the gate at [2, 0] has no switch"));
}

TEST(Flaws, ATankNeedsRoom) {
    EXPECT_TRUE(mentions(flaws_in("P.#", "[[enemy]]\nkind = 'drone'\nat = [2, 0]"),
                         "t:6:6: error: the drone at [2, 0] is inside a wall"));
    EXPECT_TRUE(mentions(flaws_in("P.~", "enemy = [{ kind = 'drone', at = [2, 0] }]"), "is in water;"));
    EXPECT_TRUE(
        mentions(flaws_in("P.g", "enemy = [{ kind = 'drone', at = [2, 0] }]"), "stands on the gunner"));
    EXPECT_TRUE(
        mentions(flaws_in("P..\n..#", "enemy = [{ kind = 'drone', at = [1, 0], radius = 0.9 }]"), "2 by 2"));
    EXPECT_EQ(flaws_in("P.~", "enemy = [{ kind = 'gunner', at = [2, 0], speed = 0 }]"), "");
}

TEST(Flaws, AreFoundBesideOtherMistakes) {
    const std::string said = problems_in(level_file("P?=#g", "player.helth = 2,5"), LevelCheck::winnable);
    for (const char* part :
         {"unknown map character", "'helth'", "decimal comma", "no switch", "cannot be won"}) {
        EXPECT_TRUE(mentions(said, part));
    }
    EXPECT_FALSE(mentions(problems_in(level_file("P.G"), LevelCheck::winnable), "nothing to destroy"));
}

TEST(Flaws, AreNotSoughtInATankThatMakesNoSense) {
    for (const std::string key : {"parts = [{ kind = 'x' }]", "next_phase = 'x'", "radius = 1.5"}) {
        const std::string text = level_file("P#.", "[[enemy]]\nkind = 'drone'\nat = [2, 0]\n" + key);
        EXPECT_FALSE(mentions(problems_in(text, LevelCheck::winnable), "cannot be won"));
    }
}

TEST(Flaws, APatrolIntoAWallIsAWarning) {
    EXPECT_TRUE(mentions(flaws_in("Pd#", "enemy = [{ kind = 'drone', at = [1, 0], patrol = [[2, 0]] }]"),
                         "warning: the patrol of the drone at [1, 0] leads into steel"));
}

TEST(Flaws, WhatIsMerelyUselessIsAWarning) {
    const std::string said = flaws_in("Pg#+");
    EXPECT_TRUE(mentions(said, "t:2:4: warning:"));
    EXPECT_FALSE(mentions(said, "error"));
}

TEST(Flaws, AWaveThatWaitsForAnEnemyOutOfReachNeverComes) {
    const std::string goal = "objective.goal = 'destroy_marked'\n";
    const std::string target = "enemies = [{ kind = 'drone', at = [2, 0], marked = true }]";
    const auto with_waves = [&](const std::string& waves) {
        return flaws_in("P..#t#t", goal + "wave = [" + waves + "]");
    };
    EXPECT_TRUE(mentions(with_waves("{" + target + "}"),
                         "error: this level cannot be won: wave 1 never comes, because it waits for the "
                         "turret at [4, 0]"));
    EXPECT_TRUE(mentions(with_waves("{ when_left = 1, " + target + "}"), "cannot be won"));
    EXPECT_EQ(with_waves("{ when_left = 2, " + target + "}"), "");
    EXPECT_EQ(with_waves("{ when_left = 0, after = 9, " + target + "}"), "");

    const std::string filler = "enemies = [{ kind = 'drone', at = [1, 0] }]";
    EXPECT_TRUE(mentions(with_waves("{" + filler + "}, { after = 1, " + target + "}"),
                         "cannot be won: wave 1 never comes"));
    EXPECT_TRUE(mentions(with_waves("{ after = 1, " + target + "}, {" + filler + "}"),
                         "warning: wave 2 never comes"));
    EXPECT_TRUE(
        mentions(flaws_in("P..#.", goal + "wave = [{ enemies = [{ kind = 'drone', at = [4, 0] }] }, {" +
                                       target + "}]"),
                 "cannot be won: wave 2 never comes"));
}

TEST(Flaws, AWaveMustNotWaitForAPhaseThatNoEnemyHas) {
    const auto waiting_for = [](const std::string& phase) {
        return flaws_in("P....", "enemy = [{ kind = 'drone', at = [4, 0], next_phase = 'gunner' }]\n"
                                 "wave = [{ enemies = [{ kind = 'drone', at = [2, 0] }], when_phase = " +
                                     phase + " }]");
    };
    EXPECT_EQ(waiting_for("2"), "");
    EXPECT_TRUE(
        mentions(waiting_for("3"), "cannot be won: wave 1 never comes, because it waits for phase 3"));
}

TEST(Flaws, TerrainThatAWaveLaysIsAllowedFor) {
    const auto laying = [](const std::string& kind, const std::string& more = "") {
        return "wave = [{ after = 1, terrain = [{ kind = '" + kind + "', from = [2, 0] }]" + more + " }]";
    };
    EXPECT_EQ(flaws_in("P.#.t", laying("water")), "");
    EXPECT_TRUE(mentions(flaws_in("P.#.t", laying("steel")), "cannot be reached or hit"));
    const std::string lander = ", enemies = [{ kind = 'drone', at = [2, 0] }]";
    EXPECT_EQ(flaws_in("P.#..", laying("floor", lander)), "");
    EXPECT_TRUE(mentions(flaws_in("P....", laying("steel", lander)), "is inside a wall of steel"));
    EXPECT_TRUE(mentions(problems_in(level_file("P...t", laying("stele"))), "did you mean 'steel'"));
}

TEST(Flaws, AWaveMustNotLandOnWhatCannotMove) {
    const auto landing = [](const std::string& when) {
        return "wave = [{ " + when + ", enemies = [{ kind = 'drone', at = [3, 1] }] }]\n";
    };
    EXPECT_TRUE(mentions(
        flaws_in("P....\n.....", landing("when_left = 0") + "objective = { goal = 'defend', at = [2, 0] }"),
        "error: the drone at [3, 1] lands on the base at [2, 0]"));
    EXPECT_TRUE(mentions(flaws_in("d....\n...P.", landing("after = 1") + "player.speed = 0"),
                         "error: the drone at [3, 1] lands on the"));
    EXPECT_TRUE(mentions(flaws_in("P....\n...t.", landing("after = 1")),
                         "warning: the drone at [3, 1] lands on the turret at [3, 1], unless"));
    EXPECT_EQ(flaws_in("P....\n...t.", landing("when_left = 0")), "") << "the turret has gone by then";
    EXPECT_EQ(flaws_in("d....\n...P.", landing("after = 1")), "") << "the player can drive off";
}

} // namespace
} // namespace ib::test
