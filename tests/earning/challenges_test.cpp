#include "content/kinds/mod.hpp"
#include "content/levels/read_level.hpp"
#include "support/scenario.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace ib {
namespace {

using test::aimed_at;
using test::driving;
using test::Scenario;
using Status = ChallengeState::Status;

std::string challenge(std::string_view demands) {
    return fmt::format("[[challenge]]\ntext = 'Do it'\n{}\n", demands);
}

std::string still_drone(int x, int y, std::string_view more = "") {
    return fmt::format("[[enemy]]\nkind = 'drone'\nat = [{}, {}]\nspeed = 0\n{}\n", x, y, more);
}

std::vector<Status> statuses_in(const Scenario& battle) {
    std::vector<Status> statuses;
    std::ranges::transform(battle.frame().challenges, std::back_inserter(statuses), &ChallengeState::status);
    return statuses;
}

void shoot_at(Scenario& battle, Tile tile) {
    battle.press(aimed_at(centre_of(tile)));
    battle.press(aimed_at(centre_of(tile), {.fire = true}));
    battle.run(1);
}

constexpr std::string_view field_with_pillar = R"(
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
    ....................)";

void bend_round_the_pillar(Scenario& battle) {
    const Vec2 aim = battle.player().position + direction(-50) * 3;
    battle.press(aimed_at(aim, {.lock_at = AimPoint::at(centre_of({15, 9}))}));
    battle.press(aimed_at(aim, {.missile = true}));
    battle.run(3);
}

std::string flaws_in(std::string_view map, std::string_view rest) {
    Diagnostics diagnostics;
    parse_level(fmt::format("map = '{}'\n{}", map, rest), "t", test::shipped_rules(), diagnostics,
                LevelCheck::winnable);
    return diagnostics.text();
}

TEST(Challenges, OneThatCountsShowsItsHeadwayAndIsMetAtItsCount) {
    Scenario battle("P.......", still_drone(2, 0) + still_drone(4, 0) + still_drone(6, 0) +
                                    challenge("once = { did = 'kill', with = 'shell', count = 2 }"));
    EXPECT_EQ(battle.frame().challenges.at(0), (ChallengeState{Status::open, 0, 2}));
    shoot_at(battle, {2, 0});
    EXPECT_EQ(battle.frame().challenges.at(0), (ChallengeState{Status::open, 1, 2}));
    shoot_at(battle, {4, 0});
    EXPECT_EQ(battle.frame().challenges.at(0), (ChallengeState{Status::met, 2, 2}));
}

TEST(Challenges, ALimitCountsWhatIsAllowedAndFailsOnTheNext) {
    Scenario battle("..P.....", still_drone(7, 0) + challenge("never = { did = 'fire', count = 2 }"));
    shoot_at(battle, {2, 5});
    EXPECT_EQ(battle.frame().challenges.at(0), (ChallengeState{Status::open, 1, 1}));
    shoot_at(battle, {7, 0});
    ASSERT_EQ(battle.match().outcome(), Outcome::won);
    EXPECT_EQ(statuses_in(battle), std::vector{Status::failed});
}

TEST(Challenges, OnceAndNeverRememberAMomentAndWhenAsksOnlyAtTheWin) {
    Scenario battle("P.,.......", still_drone(9, 0) + challenge("once = { on = 'mud' }") +
                                      challenge("never = { on = 'mud' }") +
                                      challenge("when = { not = { on = 'mud' } }"));
    ASSERT_TRUE(battle.run_until([&] { return battle.player().position.x > 4; }, 5, driving({1, 0})));
    EXPECT_EQ(statuses_in(battle), (std::vector{Status::met, Status::failed, Status::open}));
    shoot_at(battle, {9, 0});
    EXPECT_EQ(statuses_in(battle), (std::vector{Status::met, Status::failed, Status::met}));
}

TEST(Challenges, NoneIsEarnedByADefeat) {
    Scenario battle("P...d", challenge("never = { damage = 1 }") +
                                 "[[trigger]]\nwhen = { after = 1 }\ndo = { outcome = 'lost' }");
    battle.run(2);
    EXPECT_EQ(statuses_in(battle), std::vector{Status::failed});
}

TEST(Challenges, NothingAfterTheWinTakesOneAway) {
    Scenario battle("P>>>,\n.d...",
                    challenge("never = { on = 'mud' }") +
                        "[[trigger]]\nwhen = { on = 'belt_right' }\ndo = { outcome = 'won' }");
    battle.run(5, driving({1, 0}));
    ASSERT_EQ(battle.world().terrain.under(battle.player().position).name, "mud");
    EXPECT_EQ(statuses_in(battle), std::vector{Status::met});
}

TEST(Challenges, AKillIsKnownByItsKindTagWeaponAndManner) {
    Scenario battle(
        field_with_pillar,
        still_drone(15, 9, "tag = 'far'") + still_drone(0, 0) +
            challenge(
                "once = { did = 'kill', of = 'drone', who = 'far', weapon = 'missile', with = 'bend' }") +
            challenge("once = { any = [{ did = 'kill', of = 'turret' }, { did = 'kill', without = 'bend' },"
                      "{ did = 'kill', weapon = 'cannon' }, { did = 'miss' }, { turned = 150 }, { range = 10 "
                      "}] }") +
            challenge("once = { turned = 50, range = 9, streak = 1, one_shot = 1 }"));
    bend_round_the_pillar(battle);
    EXPECT_EQ(statuses_in(battle), (std::vector{Status::met, Status::open, Status::met}));
}

TEST(Challenges, ABarrelsKillsAreABlastsAndBelongToOneShot) {
    Scenario battle("............\nP...o.......\n............",
                    still_drone(5, 0) + still_drone(5, 2) + still_drone(11, 2) +
                        challenge("once = { did = 'kill', with = 'blast', count = 2, one_shot = 2 }") +
                        challenge("never = { did = 'break', of = 'barrel' }") +
                        challenge("once = { did = 'kill', with = 'shell' }"));
    shoot_at(battle, {4, 1});
    EXPECT_EQ(statuses_in(battle), (std::vector{Status::met, Status::failed, Status::open}));
}

TEST(Challenges, DamageAddsUpAndTheGroundIsNoBlast) {
    Scenario battle("P&&&&&&&#d", challenge("once = { damage = 2 }") +
                                      challenge("once = { did = 'hurt', of = 'player', with = 'ground' }") +
                                      challenge("once = { did = 'hurt', with = 'blast' }"));
    ASSERT_TRUE(battle.run_until([&] { return wounds_of(battle.player()) >= 2; }, 5, driving({1, 0})));
    EXPECT_EQ(statuses_in(battle), (std::vector{Status::met, Status::met, Status::open}));
}

TEST(Challenges, AMissileInAWallIsAMiss) {
    Scenario battle("P...#..d", challenge("never = { did = 'miss' }"));
    battle.press(aimed_at({3, 0.5F}, {.missile = true}));
    battle.run(1);
    EXPECT_EQ(statuses_in(battle), std::vector{Status::failed});
}

TEST(Challenges, TriggersHaveTheSameConditions) {
    Scenario battle(
        field_with_pillar,
        still_drone(15, 9) + still_drone(0, 0) +
            "[[trigger]]\nwhen = { did = 'kill', with = 'bend', turned = 50 }\ndo = { outcome = 'won' }");
    bend_round_the_pillar(battle);
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
}

TEST(Challenges, TheyChangeNoBattle) {
    const std::string tanks = "[[enemy]]\nkind = 'gunner'\nat = [15, 9]\nalert = true\ntag = 'a'\n";
    Scenario plain(field_with_pillar, tanks);
    Scenario watched(field_with_pillar,
                     tanks + challenge("once = { destroyed = 'a' }\nnever = { damage = 1 }"));
    for (Scenario* battle : {&plain, &watched}) {
        battle->run(6, driving({0, -1}, {.fire = true}));
    }
    EXPECT_EQ(plain.match().hash(), watched.match().hash());
}

TEST(Challenges, TheyMakeNoNewVersionOfALevel) {
    const std::string head = "map = 'P.d'\n";
    const std::string tail = "\n# Times.\n[medals]\ngold = 5\n";
    const std::string added = "\n[[challenge]]\r\ntext = 'A'\r\n# Why.\nnever = { damage = 1 }\n";
    EXPECT_EQ(version_of(head + tail + added + added, {}), version_of(head + tail, {}));
    EXPECT_EQ(version_of(head + added + tail, {}), version_of(head + tail, {}));
    EXPECT_EQ(battle_text(head + tail + "\n\n"), head + tail + "\n\n");
}

TEST(Challenges, NothingElseCanHideBehindOne) {
    for (const char* rest : {"  [player]\nhealth = 99\n", "'''\nplayer.health = 99\n"}) {
        EXPECT_TRUE(battle_text(std::string("[[challenge]]\ntext = 'A'\n") + rest).ends_with(rest));
    }
}

TEST(Challenges, CheckWarnsOfOneThatCanNeverBeMet) {
    for (const auto& [demands, why] : std::vector<std::pair<std::string, std::string>>{
             {"once = { did = 'kill', count = 3 }", "has 2 enemies"},
             {"once = { did = 'kill', of = 'heavy' }", "0 of the kind 'heavy'"},
             {"once = { one_shot = 3 }", "has 2 enemies"},
             {"once = { trick = 'double', count = 2 }", "has 2 enemies"},
             {"once = { did = 'pickup', count = 2 }\n[[pickup]]\nkind = 'repair'\nat = [1, 0]",
              "has 1 pick-up"},
             {"once = { did = 'phase' }", "change phase 0 times"},
             {"never = { did = 'kill', count = 2 }", "so few kills"},
             {"once = { did = 'fire' }\nnever = { any = [{ did = 'fire' }, { damage = 1 }] }", "forbids"},
             {"once = { trick = 'backstab' }", "front armour"},
             {"once = { did = 'kill', with = 'relay' }", "no relay"},
             {"once = { on = 'ice' }", "no ice"},
             {"once = { enter = [[7, 0], [7, 0]] }", "nothing in the level"},
             {"once = { did = 'fire', count = 5 }\nnever = { did = 'fire' }", "forbids"},
             {"never = {}", "always holds"},
             {"once = { trick = 'bend' }\n[player]\nlauncher = 'none'", "no missiles"},
             {"never = { after = 5 }\n[objective]\ngoal = 'survive'\nseconds = 9", "lasts longer"}}) {
        const std::string flaws = flaws_in("P..g.g#.", challenge(demands));
        EXPECT_NE(flaws.find("t:2:1: warning: challenge 1 can never be met"), std::string::npos)
            << demands << flaws;
        EXPECT_NE(flaws.find(why), std::string::npos) << demands << flaws;
    }
    EXPECT_EQ(
        flaws_in("P..g.g#.", challenge("once = { any = [{ on = 'ice' }, { did = 'kill', count = 2 }] }")),
        "");
}

TEST(Challenges, ABossHasOnlySoManyPartsToKill) {
    const auto flaws_with = [](const std::string& kills) {
        return flaws_in("''\nP........\n.........\n.........\n.........\n.........\n''",
                        challenge("once = { did = 'kill', count = " + kills + " }") +
                            "\n[[enemy]]\nkind = 'citadel'\nat = [6, 2]");
    };
    EXPECT_NE(flaws_with("99").find("can never be met"), std::string::npos) << flaws_with("99");
    EXPECT_EQ(flaws_with("3").find("can never be met"), std::string::npos) << flaws_with("3");
}

TEST(Challenges, MistakesAreExplained) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {challenge(""), "asks for nothing"},
             {"[[challenge]]\nonce = { streak = 2 }", "'text'"},
             {challenge("once = { did = 'kill', of = 'turet' }"), "did you mean 'turret'"},
             {challenge("once = { did = 'boost', with = 'bend' }"), "'with' means nothing beside"},
             {challenge("once = { with = 'bend' }"), "'with' means nothing alone"},
             {challenge("once = { destroyed = 'nobody' }"), "unknown tag"},
             {challenge("once = {}") + challenge("once = {}") + challenge("once = {}") +
                  challenge("once = {}"),
              "the limit is 3"}}) {
        const std::string flaws = flaws_in("P..g", text);
        EXPECT_NE(flaws.find(message), std::string::npos) << text << flaws;
    }
}

} // namespace
} // namespace ib
