#include "editing.hpp"

namespace ib::client {
namespace {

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

} // namespace
} // namespace ib::client
