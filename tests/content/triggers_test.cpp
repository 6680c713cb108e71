#include "reading.hpp"

#include <fmt/format.h>

namespace ib::test {
namespace {

std::string story_of(std::string_view when, std::string_view actions = "", std::string_view more = "") {
    return fmt::format("[[trigger]]\nwhen = {{ {} }}\ndo = [{}]\n{}\n", when, actions, more);
}

std::string story_mistakes(std::string_view rest) {
    return problems_in(level_file("P..g", rest));
}

std::string story_flaws(std::string_view rows, std::string_view rest) {
    const std::string text = level_file(rows, rest);
    EXPECT_FALSE(mentions(problems_in(text), "error")) << "a flawed level must still run";
    return problems_in(text, LevelCheck::winnable);
}

TEST(TriggerMistakes, EachIsNamedWithItsCure) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {story_of("entre = [[1, 0]]"), "did you mean 'enter'?"},
             {story_of("enter = [[0, 0], [1, 0], [2, 0]]"), "two opposite corners"},
             {story_of("enter = [[0, 0], [9, 0]]"), "outside the map"},
             {story_of("who = 'x'"), "add one of: enter, health"},
             {story_of("count = 2, left = 1"), "'count' means nothing alone"},
             {story_of("health = 3"), "from 0 to 1"},
             {story_of("destroyed = ''"), "must be a name"},
             {story_of("not = { any = [{ trick = 'bent' }] }"), "did you mean 'bend'?"},
             {story_of("", "{ sya = 'Hello' }"), "unknown action 'sya'"},
             {story_of("", "{}"), "this action is empty"},
             {story_of("", "{ say = 'Hello', outcome = 'won' }"), "two actions"},
             {story_of("", "{ send = 'x' }"), "'to' is missing"},
             {story_of("", "{ terrain = 'steel', from = [1, 0], warning = 0 }"), "never comes unannounced"},
             {story_of("", "{ objective = '', goal = 'reach_exit' }"), "'at' is missing"},
             {story_of("", "{ outcome = 'won', reason = 'x' }"), "only a defeat"},
             {story_of("", "", "every = 1\nrepeat = false"), "'every' makes it repeat"},
             {story_of("", "", "name = 'a'") + story_of("", "", "name = 'A'"), "is named 'a'"},
             {"switch = { at = [1, 0], tag = 'player' }", "stands for the players"}}) {
        EXPECT_TRUE(mentions(story_mistakes(text), message)) << text;
    }
}

TEST(TriggerMistakes, TooManyAreRefused) {
    std::string list;
    for (std::size_t count = 0; count < most_of_a_thing; ++count) {
        list += "{},";
    }
    EXPECT_EQ(story_mistakes("trigger = [" + list + "]"), "");
    EXPECT_TRUE(mentions(story_mistakes("trigger = [{}," + list + "]"), "too many triggers"));
}

TEST(TriggerFlaws, AnUnknownTagOrNameIsReportedWhereItIsUsed) {
    const std::string guard = "enemy = { kind = 'gunner', at = [3, 0], tag = 'guard' }\n";
    EXPECT_EQ(story_flaws("P..g", guard + story_of("destroyed = ' Guard'")), "");
    EXPECT_TRUE(mentions(story_flaws("P..g", guard + story_of("destroyed = 'gaurd'")),
                         "t:6:22: error: unknown tag 'gaurd'; did you mean 'guard'?"));
    EXPECT_TRUE(mentions(story_flaws("P..g", story_of("since = 'trap'")), "unknown trigger 'trap'"));
    EXPECT_TRUE(mentions(story_flaws("P..g", "objective.target = 'it'"), "unknown tag 'it'"));
}

TEST(TriggerMistakes, AnUnknownTagOrAnEndlessLineIsAWarningWhereverTheLevelIsOpened) {
    EXPECT_TRUE(mentions(story_mistakes(story_of("destroyed = 'gaurd'")), "warning: unknown tag 'gaurd'"));
    const auto saying = [](std::size_t length) {
        return story_of("", "{ say = '" + std::string(length, 'a') + "' }");
    };
    EXPECT_EQ(story_mistakes(saying(190)), "");
    EXPECT_TRUE(mentions(story_mistakes(saying(191)), "warning: this line is too long"));
}

TEST(TriggerFlaws, OneThatCanNeverFireSaysWhy) {
    const std::string shut_in = "objective = { goal = 'survive', seconds = 9 }\n"
                                "enemy = { kind = 'turret', at = [3, 0], tag = 'it' }\n";
    for (const auto& [story, cause] : std::vector<std::pair<std::string, std::string>>{
             {story_of("enter = [[3, 0], [4, 0]]"), "no player can reach its area"},
             {story_of("after = 1, destroyed = 'it'"), "not all that is tagged 'it' can be destroyed"},
             {story_of("pressed = 'it'"), "can be pressed"},
             {story_of("left = 0"), "cannot be reached or hit"},
             {story_of("phase = 2"), "phase 2"},
             {story_of("not = {}"), "always holds"},
             {story_of("", "", "name = 'a'") + story_of("fired = 'a', count = 2"), "cannot fire 2 times"},
             {story_of("since = 'b'", "", "name = 'a'") + story_of("fired = 'a'", "", "name = 'b'"),
              "the trigger 'a' can never fire: it waits for 'b'"}}) {
        EXPECT_TRUE(mentions(story_flaws("P.#..", shut_in + story), cause)) << story;
    }
    EXPECT_EQ(story_flaws("P.#..", shut_in + story_of("destroyed = 'it'") +
                                       story_of("after = 1", "{ terrain = 'floor', from = [2, 0] }")),
              "");
    EXPECT_EQ(story_flaws("P.#..", shut_in + story_of("enter = [[4, 0]]") +
                                       story_of("", "{ move = 'player', to = [4, 0] }")),
              "");
}

TEST(TriggerFlaws, AWayThatOnlyADeadTriggerOpensIsNoWay) {
    const std::string said =
        story_flaws("P.#..", "objective = { goal = 'reach_exit', at = [4, 0] }\n" +
                                 story_of("enter = [[3, 0]]", "{ terrain = 'floor', from = [2, 0] }"));
    EXPECT_TRUE(mentions(said, "the exit at [4, 0] cannot be reached"));
}

TEST(TriggerFlaws, ADoorThatSealsOffTheGoal) {
    const std::string door =
        "objective = { goal = 'reach_exit', at = [6, 0] }\nswitch = { at = [0, 0], tag = 'lever' }\n" +
        story_of("enter = [[2, 0]]", "{ terrain = 'steel', from = [4, 0] }", "name = 'trap'");
    const auto with = [&](const std::string& more) { return story_flaws(".P.....", door + more); };
    const std::string_view open = "{ terrain = 'floor', from = [4, 0] }";
    EXPECT_TRUE(
        mentions(with(""), "error: the steel that the trigger 'trap' lays at [4, 0] seals off the goal"));
    EXPECT_TRUE(mentions(with(story_of("enter = [[5, 0]]", open)), "seals off the goal"));
    EXPECT_TRUE(mentions(with(story_of("pressed = 'lever'", open)), "warning: trigger 2 may fire too soon"));
    EXPECT_EQ(with(story_of("pressed = 'lever', since = 'trap'", open)), "");
    EXPECT_EQ(with(story_of("after = 5, since = 'trap'", "{ outcome = 'lost' }")), "");
}

TEST(TriggerFlaws, ADoorBehindThePlayerIsNoneUnlessAnEnemyIsLeftThere) {
    const std::string door = story_of("enter = [[4, 0]]", "{ terrain = 'steel', from = [2, 0] }");
    EXPECT_EQ(story_flaws(".P....t", door), "");
    EXPECT_TRUE(mentions(story_flaws("tP....t", door), "seals off the turret at [0, 0]"));
}

TEST(TriggerFlaws, AFloodOverThePlayerPutsThemOnTheNearestDryGround) {
    const auto flooding = [](std::string_view when, std::string_view tiles) {
        return story_flaws("..P.......",
                           "objective = { goal = 'reach_exit', at = [9, 0] }\n" +
                               story_of(when, fmt::format("{{ terrain = 'water', {} }}", tiles)));
    };
    for (const char* when : {"after = 9", "enter = [[1, 0], [3, 0]]", "did = 'boost'"}) {
        EXPECT_EQ(flooding(when, "from = [0, 0], to = [5, 0]"), "") << when;
        EXPECT_TRUE(mentions(flooding(when, "from = [1, 0], to = [7, 0]"), "seals off the goal")) << when;
        EXPECT_TRUE(mentions(flooding(when, "from = [0, 0], to = [9, 0]"), "seals off the goal")) << when;
    }
}

TEST(TriggerFlaws, ATankThatLandsOnGroundThatHurts) {
    const std::string drone = "[{ kind = 'drone', at = [2, 0] }]";
    const std::string brought = "{ enemies = " + drone + " }";
    const std::string wave = "[[wave]]\nafter = 1\nenemies = " + drone + "\n";
    const auto laying = [](std::string_view kind) {
        return fmt::format("{{ terrain = '{}', from = [2, 0] }}", kind);
    };
    for (const auto& [rows, rest] : std::vector<std::pair<std::string, std::string>>{
             {"Pg&", story_of("", brought)},
             {"Pg&", story_of("", "{ allies = " + drone + " }")},
             {"Pg&", wave},
             {"Pg.", wave + "terrain = [{ kind = 'molten', from = [2, 0] }]"},
             {"Pg.", story_of("", laying("molten") + ", " + brought)}}) {
        EXPECT_TRUE(mentions(story_flaws(rows, rest), "warning: the drone at [2, 0] lands in molten"))
            << rest;
    }
    EXPECT_TRUE(
        mentions(story_flaws("Pg&", "ally = " + drone), "warning: the drone at [2, 0] starts in molten"));
    // Another trigger may fire before or after, and a press lifts.
    EXPECT_EQ(story_flaws("Pg&", story_of("", laying("floor")) + story_of("after = 5", brought)), "");
    EXPECT_EQ(story_flaws("Pg.", story_of("", brought) + story_of("after = 5", laying("molten"))), "");
    EXPECT_EQ(story_flaws("Pg.", "[[wave]]\nterrain = [{ kind = 'press', from = [2, 0] }]\n" + wave), "");
}

TEST(TriggerFlaws, AStoryThatWaitsForARepairToBeTaken) {
    const auto waiting = [](std::string_view when, std::string_view action = "{ outcome = 'won' }") {
        return story_flaws("P+Sg", "pickup = [{ kind = 'repair', at = [1, 0], tag = 'kit' },"
                                   "{ kind = 'shield', at = [2, 0], tag = 'kit' }]\n" +
                                       story_of(when, action));
    };
    for (const char* when :
         {"taken = 'kit'", "taken = 'kit', count = 2", "after = 1, any = [{ taken = 'kit' }]"}) {
        EXPECT_TRUE(mentions(waiting(when), "warning: trigger 1 waits for a repair to be taken")) << when;
    }
    for (const char* when : {"taken = 'kit', count = 1", "not = { taken = 'kit' }",
                             "any = [{ taken = 'kit' }, { after = 9 }]"}) {
        EXPECT_EQ(waiting(when), "") << when;
    }
    EXPECT_EQ(waiting("taken = 'kit'", "{ say = 'Better?' }"), "");
}

TEST(TriggerMistakes, AMisspeltKeyInAHintOrARadioLine) {
    EXPECT_TRUE(mentions(story_mistakes("hint.text = 'Hold {misile}, then {fire}'"),
                         "t:4:13: warning: no key is called 'misile', so players will see the braces; did "
                         "you mean 'missile'?"));
    EXPECT_TRUE(
        mentions(story_mistakes(story_of("", "{ say = '{drive} and {Fire}' }")), "did you mean 'fire'?"));
    EXPECT_EQ(story_mistakes(
                  "hint.text = '{drive}, {aim} and {{fire}. Nothing else is a key: {} }{ {two words} {'"),
              "");
}

TEST(TriggerFlaws, AStoryNeedsAWayToWin) {
    const std::string goal = "objective.goal = 'triggers'\n";
    EXPECT_TRUE(mentions(story_flaws("P.#.", goal), "only a trigger can win it"));
    EXPECT_EQ(story_flaws("P.#.", goal + story_of("after = 1", "{ outcome = 'won' }")), "");
    EXPECT_TRUE(mentions(
        story_flaws("P.#.", goal + story_of("", "{ objective = '', goal = 'reach_exit', at = [3, 0] }")),
        "its exit cannot be reached"));
}

TEST(TriggerFlaws, AnActionOnTheWrongSortOfThingAndATankThatLandsInAWall) {
    EXPECT_TRUE(mentions(story_flaws("P.xg", "prop = { kind = 'crate', at = [2, 0], tag = 'box' }\n" +
                                                 story_of("", "{ wake = 'box' }")),
                         "no tank is tagged 'box'"));
    EXPECT_TRUE(mentions(story_flaws("Pg#", story_of("", "{ enemies = [{ kind = 'drone', at = [2, 0] }] }")),
                         "inside a wall"));
}

} // namespace
} // namespace ib::test
