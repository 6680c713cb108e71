#include "editor/bench.hpp"
#include "support/every_trigger.hpp"
#include "support/texts.hpp"

namespace ib::editor {
namespace {

constexpr const char* yard = "P....... ..x..g.. .....g.S ........";

TEST(Triggers, ADragBeginsOneAndItsAreaMovesAndStretches) {
    Bench bench(yard);
    bench.open({});
    bench.drag({4, 2}, {1, 0});
    EXPECT_EQ(bench.below_the_map(), "\n[[trigger]]\nwhen = { enter = [[1, 0], [4, 2]] }\n");
    bench.drag({2, 0}, {3, 1});
    bench.drag({5, 3}, {7, 2});
    EXPECT_EQ(bench.below_the_map(), "\n[[trigger]]\nwhen = { enter = [[2, 1], [7, 2]] }\n");
    for (int step = 0; step < 3; ++step) {
        bench.undo();
    }
    EXPECT_EQ(bench.below_the_map(), "");
    EXPECT_EQ(bench.opened(), Address{});
}

TEST(Triggers, AClickOnAThingTagsItAndWaitsForItsFate) {
    Bench bench(yard);
    bench.take_ink({Ink::Sort::lone_switch});
    bench.click({0, 3});
    for (const Tile tile : {Tile{2, 1}, {5, 1}, {5, 2}, {7, 2}, {0, 3}}) {
        bench.open({});
        bench.click(tile);
    }
    for (const char* text :
         {"destroyed = \"crate\"", "destroyed = \"gunner\"", "destroyed = \"gunner 2\"", "taken = \"shield\"",
          "pressed = \"switch\"", "[[switch]]\nat = [0, 3]\ntag = \"switch\""}) {
        EXPECT_TRUE(test::mentions(bench.below_the_map(), text));
    }
    EXPECT_EQ(bench.map(), yard);
    EXPECT_EQ(bench.level().props.size(), 1U);
    EXPECT_TRUE(bench.document.problems().empty());

    bench.open({});
    bench.click({5, 1});
    EXPECT_EQ(bench.opened(), (Address{{1}, "when.destroyed"}));
}

TEST(Triggers, ASwitchToWaitForIsMadeWhereThereIsNone) {
    Bench bench(yard);
    for (const int trigger : {0, 1}) {
        bench.ask({trigger}, {"when.pressed"});
        bench.click({3, 3});
    }
    EXPECT_EQ(bench.level().triggers.size(), 2U);
    ASSERT_EQ(bench.level().switches.size(), 1U);
    bench.take_tool(Tool::select);
    bench.drag({3, 3}, {4, 0});
    EXPECT_EQ(bench.level().switches[0].at, (Tile{4, 0}));
    EXPECT_TRUE(bench.document.problems().empty());
}

TEST(Triggers, APropThatLosesItsTagIsStillOneProp) {
    Bench bench(yard, "prop = [{ kind = 'crate', at = [2, 1], tag = 'box' }]");
    bench.edit([](Draft& draft) { retag(draft, draft.things.back().table, ""); });
    EXPECT_EQ(bench.level().props.size(), 1U);
}

TEST(Triggers, AClickOnATankThatIsBroughtNamesAllThatComeWithIt) {
    Bench bench(yard, R"(trigger = [{ do = [
        { enemies = [{ kind = "scout", at = [3, 0] }, { kind = "scout", at = [3, 3] }] },
        { enemies = [{ kind = "scout", at = [7, 3] }] }] }])");
    bench.ask({1}, {"when.destroyed"});
    bench.click({3, 3});
    EXPECT_EQ(bench.document.story().tagged.at("scout").size(), 2U);
}

TEST(Triggers, ABoxMakesAGroupOfTanksButBreaksNoOther) {
    Bench bench(yard);
    bench.ask({0}, {"when.destroyed"});
    bench.drag({0, 0}, {7, 3});
    EXPECT_EQ(bench.document.story().tagged.at("gunner").size(), 2U);
    bench.undo();

    for (const int row : {1, 2}) {
        bench.ask({0, row - 1}, {"wake"});
        bench.click({5, row});
    }
    const std::string before = bench.document.bytes();
    bench.ask({0}, {"when.destroyed"});
    bench.drag({0, 0}, {7, 3});
    EXPECT_EQ(bench.take_snag(), Snag::mixed_tags);
    bench.click({7, 2});
    EXPECT_EQ(bench.take_snag(), Snag::nothing_there);
    EXPECT_EQ(bench.document.bytes(), before);
    EXPECT_TRUE(bench.errand());
}

TEST(Triggers, AnErrandOfTwoClicksIsOneStepOrNone) {
    Bench bench(yard);
    bench.ask({0, 0}, {"move", "to"});
    bench.click({0, 0});
    bench.click({3, 3}, true);
    EXPECT_FALSE(bench.errand() || bench.document.can_undo());
    bench.ask({0, 0}, {"move", "to"});
    bench.click({0, 0});
    bench.click({3, 3});
    EXPECT_EQ(bench.below_the_map(), "\n[[trigger]]\ndo = [\n    { move = \"player\", to = [3, 3] },\n]\n");
    bench.undo();
    EXPECT_FALSE(bench.document.can_undo());
}

TEST(Triggers, BroughtThingsArePlacedFromThePaletteDraggedAndErased) {
    Bench bench(yard);
    bench.ask({0, 0}, {"enemies"});
    bench.click({1, 3});
    bench.take_ink(enemy("scout"));
    bench.click({2, 3});
    bench.cancel();
    bench.drag({2, 3}, {4, 3});
    bench.click({1, 3}, true);
    EXPECT_TRUE(test::mentions(bench.below_the_map(), "{ enemies = [{ kind = \"scout\", at = [4, 3] }] }"));
    bench.click({4, 3}, true);
    EXPECT_EQ(bench.below_the_map(), "\n[[trigger]]\n");
}

TEST(Triggers, ReorderingTakesCommentsAlong) {
    const std::string first =
        "\n# first\n[[trigger]] # one\ndo = [\n  { say = 'a' }, # A\n  { say = 'b' }, # B\n]\n";
    const std::string second =
        "\n# second\n[[trigger]]\n[trigger.when]\nnot = { any = [{ left = 1 }] } # odd\n";
    const std::string between = "\n[[hint]]\ntext = 'hi'\n";
    Bench bench(yard, first + between + second.substr(0, second.size() - 1));
    EXPECT_TRUE(bench.edit([](Draft& draft) { reorder(draft, {1}, -1); }));
    EXPECT_EQ(bench.below_the_map(), second + between + first);
    EXPECT_TRUE(bench.edit([](Draft& draft) { reorder(draft, {1, 0}, 1); }));
    EXPECT_TRUE(test::mentions(bench.below_the_map(), "[\n  { say = 'b' }, # B\n  { say = 'a' }, # A\n]"));
}

TEST(Triggers, WhateverTheSpellingAChangeAndItsOppositeLeaveNoTrace) {
    for (int trigger = 0; trigger < 3; ++trigger) {
        Document document = opened(test::level_of_every_trigger);
        const Part action{trigger, static_cast<int>(document.level()->triggers[trigger].actions.size())};
        for (const Document::Change& change : std::vector<Document::Change>{
                 [&](Draft& draft) { put(draft, {{trigger}, "when.left"}, number_node(1)); },
                 [&](Draft& draft) { put(draft, {action, "say"}, text_node("Hello")); },
                 [&](Draft& draft) { reorder(draft, action, -1); },
                 [&](Draft& draft) { take_out(draft, {{trigger, action.action - 1}}); },
                 [&](Draft& draft) { reorder(draft, {trigger}, 1); },
                 [&](Draft& draft) { reorder(draft, {trigger}, 1); },
                 [&](Draft& draft) { take_out(draft, {{trigger}, "when.left"}); }}) {
            const std::string before = document.bytes();
            ASSERT_TRUE(document.edit(change)) << document.take_refusal();
            EXPECT_NE(document.bytes(), before);
        }
        EXPECT_EQ(document.bytes(), test::level_of_every_trigger);
    }
}

TEST(Triggers, NamesAndTagsAreFollowedWhereverTheyAreUsed) {
    Document document = opened(test::level_of_every_trigger);
    document.edit([](Draft& draft) {
        put(draft, {{0}, "name"}, text_node("snare"));
        put(draft, {{0, 1, 0}, "tag"}, text_node("tardy"));
    });
    for (const char* text :
         {"when.since = \"snare\"", "move = \"tardy\"", "any = [{ destroyed = \"tardy\" }"}) {
        EXPECT_TRUE(test::mentions(document.bytes(), text));
    }
    EXPECT_TRUE(document.story().loose_marks().empty());
}

TEST(Triggers, KeysComeAndGoWithThoseThatGiveThemMeaning) {
    Bench bench(
        yard,
        "[[trigger]]\nwhen = { did = 'fire', count = 2, left = 1 }\n"
        "do = [{ outcome = 'lost', reason = 'x' }, { objective = 'Go', goal = 'survive', seconds = 5 }]");
    bench.edit([](Draft& draft) {
        take_out(draft, {{0}, "when.did"});
        put(draft, {{0, 0}, "outcome"}, text_node("won"));
        put(draft, {{0, 1}, "goal"}, text_node("reach_exit"));
    });
    EXPECT_EQ(bench.below_the_map(),
              "[[trigger]]\nwhen = { left = 1 }\n"
              "do = [{ outcome = \"won\" }, { objective = 'Go', goal = \"reach_exit\", at = [0, 0] }]");
}

TEST(Triggers, ErasingATaggedThingIsAProblemOfItsTrigger) {
    Bench bench(yard, "[[trigger]]\n");
    bench.open({});
    bench.click({2, 1});
    bench.take_tool(Tool::brush);
    bench.click({2, 1}, true);
    ASSERT_EQ(bench.document.problems().size(), 1U);
    EXPECT_TRUE(
        test::mentions(bench.document.problems()[0].message, "nothing is tagged 'crate', which trigger 2"));
    EXPECT_EQ(bench.document.trigger_in(bench.document.problems()[0]), 1);
    EXPECT_EQ(opened(bench.document.bytes()).level()->triggers.size(), 2U);
}

TEST(Triggers, NestedConditionsAreOnTheMapButCannotBeDragged) {
    Bench bench(yard,
                "[[trigger]]\nwhen.any = [{ enter = [[0, 2], [3, 3]] }, { not = { destroyed = 'gone' } }]\n");
    ASSERT_EQ(bench.document.story().plots[0].marks.size(), 2U);
    EXPECT_TRUE(test::mentions(bench.document.problems().at(0).message, "nothing is tagged 'gone'"));
    bench.open({});
    bench.click({0, 3});
    EXPECT_EQ(bench.opened().part.trigger, 0);
    bench.drag({0, 3}, {1, 3});
    EXPECT_TRUE(test::mentions(bench.below_the_map(), "when.any = [{ enter = [[0, 2], [3, 3]] }"));
}

TEST(Triggers, ABoxThatIsMovedCarriesOnlyTheAreasWithinIt) {
    Bench bench(yard, "trigger = [{ when.enter = [[0, 2], [3, 3]], do = [{ terrain = 'mud', from = [0, 2], "
                      "to = [1, 2] }] }]");
    bench.edit([](Draft& draft) { move_region(draft, {{0, 2}, {1, 2}}, {{2, 3}, {3, 3}}); });
    EXPECT_TRUE(test::mentions(bench.below_the_map(),
                               "[[0, 2], [3, 3]], do = [{ terrain = 'mud', from = [2, 3], to = [3, 3] }]"));
}

TEST(Triggers, EachHasAPinOfItsOwnThatOpensIt) {
    std::string triggers;
    for (int count = 0; count < 20; ++count) {
        triggers += "[[trigger]]\nwhen = { enter = [[2, 0], [6, 3]] }\n";
    }
    Bench bench(yard, triggers);
    for (int trigger = 0; trigger < 20; ++trigger) {
        bench.take_tool(Tool::trigger);
        bench.click(bench.document.story().plots[trigger].pin);
        EXPECT_EQ(bench.opened().part.trigger, trigger);
    }
}

TEST(Triggers, EveryKeyThatTheFormatHasCanBeEditedButForNestedConditions) {
    const LevelKey& trigger = *level_keys().find("trigger");
    for (const auto& [table, verbs] : {std::pair{"when", condition_verbs()}, {"do", action_verbs()}}) {
        for (const LevelKey& key : trigger.find(table)->keys) {
            const auto offers = [&](const Verb& verb) {
                return verb.name == key.name || verb.needs == key.name ||
                       std::ranges::count(verb.extras, key.name) > 0;
            };
            EXPECT_TRUE(key.holds == LevelKey::Holds::conditions || std::ranges::any_of(verbs, offers))
                << key.name;
        }
    }
}

} // namespace
} // namespace ib::editor
