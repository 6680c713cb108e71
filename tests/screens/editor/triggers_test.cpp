#include "editing.hpp"

namespace ib::client {
namespace {

/// Makes the manual's three levels as a maker would, from their bare maps.
struct TellingAStory : InTheEditor {
    void begin_with(const std::string& rows) {
        state().editor.document.replace("map = '''\n" + rows + "'''\n");
        sitting.frame();
    }
    void click(std::initializer_list<std::string_view> labels) {
        for (const std::string_view label : labels) {
            sitting.click(label);
        }
    }
    void drag(Tile from, Tile to) {
        sitting.point(state().viewpoint.transform().to_pixels(centre_of(from)));
        sitting.push("mouse_left");
        sitting.frame();
        sitting.point(state().viewpoint.transform().to_pixels(centre_of(to)));
        sitting.frame();
        sitting.release("mouse_left");
        sitting.frame();
    }
    void act(std::string_view action, std::initializer_list<Tile> tiles = {}) {
        click({"+  Add an action", action});
        for (const Tile tile : tiles) {
            click_tile(tile);
        }
    }
    void fill(std::string_view row, std::string text) {
        sitting.click(row);
        type(std::move(text));
    }
    void say(std::string line) {
        act("Radio line");
        type(std::move(line));
    }
    /// All that follows the map.
    std::string story() const {
        const std::string& bytes = state().editor.document.bytes();
        return bytes.substr(bytes.rfind("'''\n") + 4);
    }
    void expect_no_problems() const {
        for (const Flaw& flaw : state().editor.document.problems()) {
            ADD_FAILURE() << flaw.message;
        }
    }

    static constexpr const char* two_rooms = R"(###################
#....#............#
#....#..x......t..#
#.P........+......#
#....#..x......o..#
#....#............#
###################
)";
};

TEST_F(TellingAStory, AnAmbush) {
    begin_with(two_rooms);
    click({"Triggers"});
    drag({8, 1}, {17, 5});
    act("Shut a door", {{5, 3}});
    act("Wake", {{15, 2}});
    act("Bring enemies", {{16, 5}});
    click({"Done", "Gunner", "Alert"});
    say("Look out!");
    fill("Speaker", "Control");
    click({"+  Chain a trigger to this", "+  Add a condition", "Destroyed"});
    drag({7, 1}, {17, 5});
    act("Open a door", {{5, 3}});
    EXPECT_EQ(story(), R"(
[[trigger]]
name = "alpha"
when = { enter = [[8, 1], [17, 5]] }
do = [
    { terrain = "steel", from = [5, 3] },
    { wake = "turret" },
    { enemies = [{ kind = "gunner", at = [16, 5], alert = true, tag = "turret" }] },
    { say = "Look out!", speaker = "Control" },
]

[[trigger]]
when = { since = "alpha", destroyed = "turret" }
do = [
    { terrain = "floor", from = [5, 3] },
]

[[enemy]]
kind = "turret"
at = [15, 2]
tag = "turret"
asleep = true
)");
    expect_no_problems();
}

TEST_F(TellingAStory, ATimedEscape) {
    std::string rooms = two_rooms;
    std::ranges::replace(rooms, '+', 'S');
    begin_with(rooms);
    click({"Goal", "Follow your orders"});
    fill("Words", "Steal it");
    sitting.tap({"wheel_down"}); // it is below the panel's foot
    click({"Thing to point out"});
    click_tile({11, 3});
    click({"Triggers", "+  Add a trigger", "Picked up"});
    click_tile({11, 3});
    act("New objective");
    type("Get out");
    click({"Goal", "Reach the exit"});
    click_tile({2, 1});
    fill("Countdown", "20");
    click({"+  Chain a trigger to this"});
    fill("Or every, seconds", "4");
    act("Shut a door", {{5, 3}});
    fill("Warning, seconds", "1");
    click({"+  Chain a trigger to this", "Fires each time", "+  Add a condition", "Time passed"});
    fill("Seconds", "2.5");
    act("Open a door", {{5, 3}});
    click({"Trigger 3", "+  Add a trigger", "After a trigger", "1 · alpha", "+  Add a condition",
           "Time passed"});
    fill("Seconds", "20");
    act("Lose");
    fill("Reason", "Too late");
    for (const char* text :
         {"goal = \"triggers\"\ntext = \"Steal it\"\ntarget = \"shield\"", "when = { taken = \"shield\" }",
          R"({ objective = "Get out", goal = "reach_exit", at = [2, 1], countdown = 20 })",
          "name = \"bravo\"\nwhen = { since = \"alpha\" }\nevery = 4\n", "from = [5, 3], warning = 1 }",
          "when = { since = \"bravo\", after = 2.5 }\nrepeat = true\n",
          "when = { since = \"alpha\", after = 20 }", R"({ outcome = "lost", reason = "Too late" })"}) {
        EXPECT_TRUE(test::mentions(story(), text));
    }
    expect_no_problems();
}

TEST_F(TellingAStory, ChainingPutsTheFocusOnTheNewTriggersFirstAction) {
    begin_with(two_rooms);
    click({"Triggers", "+  Add a trigger", "Picked up"});
    click_tile({11, 3});
    say("One");
    say("Two");
    click({"+  Chain a trigger to this"});
    sitting.frame();
    sitting.tap({"Return"});
    click({"Radio line"});
    type("Three");
    EXPECT_TRUE(test::mentions(story(), "when = { since = \"alpha\" }\ndo = [\n    { say = \"Three\" }"));
}

TEST_F(TellingAStory, AnEscort) {
    begin_with(two_rooms);
    state().editor.take_ink({editor::Ink::Sort::enemy, "truck"});
    click_tile({2, 4});
    click({"Ally", "Marked", "Goal", "Bring the escort home"});
    click_tile({17, 3});
    click({"Triggers"});
    drag({9, 1}, {13, 5});
    click({"Who"});
    click_tile({2, 4});
    act("Bring enemies", {{16, 1}});
    state().editor.take_ink({editor::Ink::Sort::enemy, "scout"});
    click_tile({17, 1});
    sitting.tap({"mouse_right", "Escape"});
    click({"+  Add a trigger", "Armour low", "Who"});
    click_tile({2, 4});
    say("Help!");
    click({"Trigger 2", "+  Add a trigger", "Destroyed"});
    drag({16, 1}, {17, 1});
    act("Send", {{2, 4}, {17, 3}});
    for (const char* text :
         {"[[ally]]\nkind = \"truck\"\nat = [2, 4]\nmarked = true\ntag = \"truck\"",
          "when = { enter = [[9, 1], [13, 5]], who = \"truck\" }", "when = { health = 0.5, who = \"truck\" }",
          R"(at = [16, 1], tag = "gunner" }, { kind = "scout", at = [17, 1], tag = "gunner" }] })",
          "when = { destroyed = \"gunner\" }", "{ send = \"truck\", to = [17, 3] }"}) {
        EXPECT_TRUE(test::mentions(story(), text));
    }
    expect_no_problems();
}

TEST_F(TellingAStory, ErasingATaggedThingSaysSoAndItsProblemOpensTheTrigger) {
    begin_with(two_rooms);
    sitting.tap({"E"});
    click_tile({15, 4});
    click({"Level"});
    click_tile({15, 4});
    sitting.tap({"Delete"});
    EXPECT_TRUE(sitting.shows("is gone, but is still needed"));
    click({state().editor.document.problems().at(0).message, "Destroyed", "Tag"});
    click_tile({8, 2});
    EXPECT_TRUE(test::mentions(story(), "destroyed = \"crate\""));
    expect_no_problems();
}

TEST_F(TellingAStory, TheFocusStaysOnARowThatOpensAndItsButtonsMoveAndRemoveIt) {
    const std::string trigger = "[[trigger]]\ndo = [{ say = 'One' }, { light = 'dark' }]\n";
    state().editor.document.replace(std::string(test::one_drone) + trigger);
    click({"Triggers", "At the start", "Lights"});
    sitting.tap({"Return", "Return"});
    EXPECT_EQ(story(), trigger);
    sitting.tap({"Right", "Return"});
    EXPECT_EQ(story(), "[[trigger]]\ndo = [{ light = 'dark' }, { say = 'One' }]\n");
    sitting.tap({"Delete"});
    EXPECT_EQ(story(), "[[trigger]]\ndo = [{ say = 'One' }]\n");
}

TEST_F(TellingAStory, ANestedConditionIsShownAndKept) {
    const std::string nested =
        "[[trigger]]\nwhen.any = [ # either\n  { left = 0 },\n  { not = { after = 3 } },\n]\n";
    state().editor.document.replace(std::string(test::one_drone) + nested);
    click({"Triggers", "Any of these"});
    EXPECT_TRUE(sitting.shows("any = [{ left = 0 }, { not = { after = 3 } }]"));
    act("Win");
    EXPECT_TRUE(test::mentions(story(), nested + "do = [\n    { outcome = \"won\" },"));
}

} // namespace
} // namespace ib::client
