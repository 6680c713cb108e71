#include "client/screens/editor/editor_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "support/sitting.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct InTheEditor : testing::Test {
    InTheEditor() { open(); }

    void open() {
        sitting.go(to::Editor{file});
        sitting.frame();
    }
    editing::EditorState& state() const { return sitting.on<EditorScreen>()->state(); }
    void click_tile(Tile tile) {
        sitting.point(state().viewpoint.transform().to_pixels(centre_of(tile)));
        sitting.tap({"mouse_left"});
    }
    void with_ctrl(std::string_view key) {
        sitting.push("Left Ctrl");
        sitting.frame();
        sitting.tap({key});
        sitting.release("Left Ctrl");
    }
    void type(std::string text) {
        sitting.send({.kind = platform::InputEvent::Kind::typed, .text = std::move(text)});
        sitting.tap({"Return"});
    }
    std::string on_disk() const { return test::contents_of(file); }

    test::Sitting sitting{{1280, 720}};
    std::filesystem::path file = sitting.folder.write("mine.toml", test::one_drone);
};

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

TEST_F(InTheEditor, KeysAloneAndAPadAloneBothDraw) {
    sitting.tap({"Up", "Return", "pad_right", "pad_a", "pad_right", "pad_a", "pad_x", "pad_back"});
    EXPECT_TRUE(test::mentions(on_disk(), "#.##.....#\n#.P...d..#"));
}

TEST_F(InTheEditor, ADragEndsWhereItsButtonCameUpHoweverSlowTheFrame) {
    const auto point = [&](Tile tile) {
        sitting.point(state().viewpoint.transform().to_pixels(centre_of(tile)));
    };
    point({1, 1});
    sitting.push("mouse_left");
    point({3, 1});
    sitting.release("mouse_left");
    point({8, 1});
    sitting.wait(0.5F);
    EXPECT_TRUE(test::mentions(state().editor.document.bytes(), "####.....#"));
}

TEST_F(InTheEditor, TheLargestMapFitsAndCanBeDrawnOnFromAnyDistance) {
    state().editor.edit(
        [](editor::Draft& draft) { resize(draft, {512, 512}, editor::Growth::right_and_bottom); });
    const editing::Viewpoint& viewpoint = state().viewpoint;
    const auto fits = [&] {
        return viewpoint.window().encloses(viewpoint.transform().to_pixels(ui::Rect{0, 0, 512, 512}));
    };
    for (const Vec2 size : {Vec2{640, 360}, Vec2{1280, 720}}) {
        sitting.size = size;
        sitting.frame();
        EXPECT_TRUE(fits());
    }
    state().editor.take_ink({editor::Ink::Sort::terrain, "water"});
    click_tile({500, 500});
    EXPECT_EQ(state().draft().terrain_at({500, 500}).name, "water");

    for (int notch = 0; notch < 12; ++notch) {
        state().viewpoint.zoom(1, viewpoint.window().centre());
    }
    EXPECT_FALSE(viewpoint.far());
    for (int notch = 0; notch < 20; ++notch) {
        state().viewpoint.zoom(-1, viewpoint.window().centre());
    }
    EXPECT_TRUE(fits());
}

TEST_F(InTheEditor, TanksAreShownWhereABattleBeginsWithThem) {
    state().editor.document.replace("map = '''\n#....***\n#P.%.*g*\n#..d.***\n'''");
    const editor::Document& document = state().editor.document;
    const Frame battle = match::Match(sitting.user().setup_for(document.rules(), document.level())).frame();
    const Frame shown = editing::first_frame(*document.level(), *document.rules(), 0);
    ASSERT_EQ(shown.tanks.size(), 3U);
    for (std::size_t tank = 0; tank < shown.tanks.size(); ++tank) {
        EXPECT_EQ(shown.tanks[tank].position, battle.tanks[tank].position);
        EXPECT_EQ(shown.tanks[tank].concealed, battle.tanks[tank].concealed);
    }
}

TEST_F(InTheEditor, AStatIsTypedAndABadOneIsRefused) {
    sitting.tap({"V"});
    click_tile({6, 2});
    sitting.click("Speed");
    type("2,5");
    EXPECT_TRUE(sitting.shows("is not a number from 0 to 100"));
    sitting.click("Speed");
    type("4.5");
    EXPECT_EQ(state().level().enemies.at(0).kind->speed, 4.5F);
}

TEST_F(InTheEditor, AProblemLeadsToItsTile) {
    state().editor.edit([](editor::Draft& draft) { draft.gates.push_back({{{8, 1}, {8, 1}}}); });
    sitting.click(state().editor.document.problems().at(0).message);
    EXPECT_EQ(state().editor.selection().value().from, (Tile{8, 1}));
}

TEST_F(InTheEditor, OneKeyPlaysAndReturnsAndLeavesNoReplay) {
    sitting.tap({"F5"});
    ASSERT_NE(sitting.on<BattleMode>(), nullptr);
    sitting.wait(0.5F);
    sitting.tap({"F5"});
    EXPECT_NE(sitting.on<EditorScreen>(), nullptr);
    EXPECT_TRUE(sitting.app().replay_store.bests().empty());
}

TEST_F(InTheEditor, TheDebugOverlayStepsATrialWithoutEndingIt) {
    sitting.tap({"F5"});
    sitting.wait(0.5F);
    sitting.tap({"F3", "F4"});
    ASSERT_NE(sitting.on<BattleMode>(), nullptr);
    const Ticks held_at = sitting.on<BattleMode>()->battle().match().ticks();
    sitting.tap({"F6"});
    ASSERT_NE(sitting.on<BattleMode>(), nullptr);
    EXPECT_EQ(sitting.on<BattleMode>()->battle().match().ticks(), held_at + 1);
}

TEST_F(InTheEditor, ALandmarkIsAddedOverTheSelectionAndThenChangedAndRemoved) {
    const auto landmarks = [&] { return state().level().dressing.landmarks; };
    const auto select = [&](Tile from, Tile to) {
        state().editor.take_tool(editor::Tool::select);
        state().editor.press(from);
        state().editor.point(to);
        state().editor.release();
        sitting.frame();
    };
    select({1, 1}, {4, 3});
    sitting.click("+  Add a landmark");
    sitting.frame();
    EXPECT_EQ(landmarks(), (std::vector<Landmark>{{"road", {1, 1}, {4, 3}}}));

    sitting.click("Kind");
    const std::string before = landmarks().at(0).kind;
    sitting.tap({"Right"});
    const std::string kind = landmarks().at(0).kind;
    EXPECT_NE(kind, before);
    select({7, 1}, {8, 3});
    sitting.click("Fit it to the selection");
    sitting.frame();
    EXPECT_EQ(landmarks(), (std::vector<Landmark>{{kind, {7, 1}, {8, 3}}}));

    sitting.click(sitting.data().words("editor_order.remove"));
    with_ctrl("S");
    EXPECT_FALSE(test::mentions(on_disk(), "kind"));
}

TEST_F(InTheEditor, TheBotsTimesBecomeTheMedals) {
    sitting.tap({"F6"});
    while (sitting.app().screens.top()->moving()) {
        sitting.frame();
    }
    sitting.click("Use these times");
    EXPECT_GT(state().level().medals.gold, 0);
    EXPECT_GT(state().level().medals.bronze, state().level().medals.gold);
}

TEST_F(InTheEditor, ANewLevelIsSavedInTheUsersFolderUnderANameInAnyScript) {
    with_ctrl("N");
    with_ctrl("S");
    type("../我的 \"关卡\"");
    EXPECT_TRUE(test::mentions(test::contents_of(sitting.folder.path() / "user/levels/我的 -关卡-.toml"),
                               R"(name = "../我的 \"关卡\"")"));
}

TEST_F(InTheEditor, CustomOpensALevelInIt) {
    sitting.folder.write("user/levels/theirs.toml", test::one_drone);
    sitting.tap({"Escape"});
    sitting.click_through({"Workshop", "Custom"});
    sitting.click("Edit (F2)");
    ASSERT_NE(sitting.on<EditorScreen>(), nullptr);
    EXPECT_EQ(state().file.path().filename(), "theirs.toml");
}

TEST_F(InTheEditor, LeavingOrClosingTheWindowAsksFirst) {
    click_tile({1, 1});
    sitting.tap({"Escape"});
    sitting.click("Cancel");
    sitting.tap({"F5"});
    sitting.send({.kind = platform::InputEvent::Kind::dismissed});
    sitting.click("Save");
    EXPECT_TRUE(sitting.runner().finished());
    EXPECT_TRUE(test::mentions(on_disk(), "##.......#"));
}

TEST_F(InTheEditor, WorkIsRecoveredAfterACrashButNotOnceDiscarded) {
    click_tile({1, 1});
    sitting.relaunch();
    open();
    sitting.click("Recover");
    EXPECT_TRUE(test::mentions(state().editor.document.bytes(), "##.......#"));
    sitting.tap({"Escape"});
    sitting.click("Discard");
    EXPECT_NE(sitting.on<TitleScreen>(), nullptr);
    open();
    EXPECT_NE(sitting.on<EditorScreen>(), nullptr);
    EXPECT_EQ(on_disk(), test::one_drone);
}

TEST_F(InTheEditor, AFileThatChangedOnDiskIsOverwrittenOnlyIfTheMakerSaysSo) {
    click_tile({1, 1});
    sitting.folder.write("mine.toml", "map = 'Pg'");
    with_ctrl("S");
    EXPECT_EQ(on_disk(), "map = 'Pg'");
    sitting.click("Overwrite");
    EXPECT_TRUE(test::mentions(on_disk(), "##.......#"));
}

} // namespace
} // namespace ib::client
