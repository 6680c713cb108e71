#include "editor/bench.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"
#include "tools/editor/bot_trials.hpp"

namespace ib::editor {
namespace {

TEST(Tools, ABrushLeavesNoGapsAndOneStrokeIsOneUndo) {
    Bench bench("P.... ..... .....");
    bench.press({1, 0});
    bench.point({4, 0});
    bench.point({4, 2});
    bench.release();
    EXPECT_EQ(bench.map(), "P#### ....# ....#");
    bench.undo();
    EXPECT_EQ(bench.map(), "P.... ..... .....");
    EXPECT_FALSE(bench.document.can_undo());
    bench.redo();
    EXPECT_EQ(bench.map(), "P#### ....# ....#");
}

TEST(Tools, ShapesKeepOnlyWhereTheDragEnds) {
    for (const auto& [tool, map] : {std::pair{Tool::line, "P#... ..#.. ...#."},
                                    {Tool::rectangle, "P###. .###. .###."},
                                    {Tool::frame, "P###. .#.#. .###."}}) {
        Bench bench("P.... ..... .....");
        bench.take_tool(tool);
        bench.press({1, 0});
        bench.point({4, 2});
        bench.point({3, 2});
        bench.release();
        EXPECT_EQ(bench.map(), map);
    }
}

TEST(Tools, AFillStopsAtOtherGroundAndSparesThePlayer) {
    Bench bench("P.#.. .g#.. ..#.t");
    bench.take_tool(Tool::fill);
    bench.take_ink(terrain("water"));
    bench.click({0, 1});
    EXPECT_EQ(bench.map(), "P~#.. ~~#.. ~~#.t");
    bench.click({3, 0});
    EXPECT_EQ(bench.map(), "P~#~~ ~~#~~ ~~#~~");
    EXPECT_EQ(bench.below_the_map(), "\n[[enemy]]\nkind = \"turret\"\nat = [4, 2]\n");
}

TEST(Tools, AMirrorRepeatsGroundAndEnemies) {
    Bench bench("..... ..P.. .....");
    bench.mirror = Mirror::four_ways;
    bench.click({0, 0});
    bench.mirror = Mirror::half_turn;
    bench.take_ink(enemy("gunner"));
    bench.click({1, 0});
    EXPECT_EQ(bench.map(), "#g..# ..P.. #..g#");
}

TEST(Tools, TheOtherButtonTakesAThingAndThenItsGround) {
    Bench bench("P,,", "prop = [{ kind = 'crate', at = [2, 0] }]");
    bench.click({2, 0}, true);
    EXPECT_TRUE(bench.level().props.empty());
    EXPECT_EQ(bench.map(), "P,,");
    bench.click({2, 0}, true);
    EXPECT_EQ(bench.map(), "P,.");
}

TEST(Tools, ADraggedEnemyTakesItsTableAlong) {
    Bench bench("Pg..", "[[enemy]] # the guard\nkind = 'gunner'\nat = [ 1,0 ]\nhealth = 9\n");
    bench.take_tool(Tool::select);
    bench.drag({1, 0}, {3, 0});
    EXPECT_EQ(bench.map(), "P..g");
    EXPECT_EQ(bench.below_the_map(), "[[enemy]] # the guard\nkind = 'gunner'\nat = [ 3,0 ]\nhealth = 9\n");
}

TEST(Tools, ASelectionMovesFlipsAndPastes) {
    Bench bench("P..... #g.... ......");
    bench.take_tool(Tool::select);
    bench.drag({0, 1}, {1, 1});
    bench.drag({0, 1}, {2, 0});
    EXPECT_EQ(bench.map(), "P.#g.. ...... ......");
    bench.copy();
    bench.flip_selection(Mirror::left_right);
    bench.begin_paste();
    bench.point({1, 1});
    bench.click({4, 2});
    EXPECT_EQ(bench.map(), "P.g#.. ...... ....#g");
    bench.erase_selection();
    EXPECT_EQ(bench.map(), "P.g#.. ...... ......");
}

TEST(Tools, CancellingADragChangesNothing) {
    Bench bench("P...");
    bench.press({2, 0});
    EXPECT_EQ(bench.map(), "P.#.");
    EXPECT_TRUE(bench.cancel());
    EXPECT_EQ(bench.map(), "P...");
    EXPECT_FALSE(bench.cancel());
}

TEST(Tools, ARouteIsClickedOutAndItsPointsMoveAndGo) {
    Bench bench("Pd... .....");
    bench.take_tool(Tool::route);
    for (const Tile tile : {Tile{1, 0}, {4, 0}, {4, 1}}) {
        bench.click(tile);
    }
    bench.drag({4, 1}, {2, 1});
    bench.click({4, 0}, true);
    EXPECT_EQ(bench.level().enemies.at(0).patrol, (std::vector<Tile>{{1, 0}, {2, 1}}));
    EXPECT_EQ(bench.map(), "Pd... .....");
}

TEST(Tools, AGateIsAProblemUntilItHasASwitch) {
    Bench bench("P...g .....");
    bench.take_ink({Ink::Sort::gate});
    bench.drag({2, 0}, {2, 1});
    ASSERT_FALSE(bench.document.problems().empty());
    EXPECT_TRUE(test::mentions(bench.document.problems()[0].message, "has no switch"));
    EXPECT_EQ(bench.document.problems()[0].at, (Tile{2, 0}));
    bench.click({0, 1});
    EXPECT_TRUE(bench.document.problems().empty());
    EXPECT_EQ(bench.below_the_map(), "\n[[gate]]\nfrom = [2, 0]\nto = [2, 1]\nswitches = [[0, 1]]\n");
}

TEST(Tools, EnemiesGoIntoTheWaveThatIsShown) {
    Bench bench("P..g");
    bench.document.edit(add_wave);
    bench.show_wave(1);
    bench.take_ink(enemy("scout"));
    bench.click({3, 0});
    EXPECT_EQ(bench.map(), "P..g");
    EXPECT_EQ(bench.below_the_map(),
              "\n[[wave]]\nafter = 10\nenemies = [\n    { kind = \"scout\", at = [3, 0] },\n]\n");
}

TEST(Tools, ResizingKeepsTheOuterWallAndMovesEveryTile) {
    Bench bench("##### #P.d# #####", "enemy = [{ kind = 'drone', at = [3, 1], patrol = [[2, 1]] }]");
    bench.document.edit([](Draft& draft) { resize(draft, {6, 4}, Growth::left_and_top); });
    EXPECT_EQ(bench.map(), "###### #....# #.P.d# ######");
    EXPECT_EQ(bench.level().enemies.at(0).patrol, (std::vector<Tile>{{3, 2}}));
    bench.document.edit([](Draft& draft) { resize(draft, {4, 3}, Growth::right_and_bottom); });
    EXPECT_EQ(bench.map(), "#### #.P# ####");
    EXPECT_TRUE(bench.level().enemies.empty());
}

TEST(Tools, LandmarksKeepTheirPlacesOnTheGroundAsTheMapChangesSize) {
    Bench bench("P..g.. ......",
                "look.hour = 'dusk'\nlandmark = [{ kind = 'road', at = [1, 0], to = [4, 1] }, "
                "{ kind = 'well', at = [5, 1] }]");
    bench.document.edit([](Draft& draft) { resize(draft, {8, 3}, Growth::left_and_top); });
    EXPECT_EQ(bench.level().dressing,
              (Dressing{{{Facet::hour, "dusk"}}, {{"road", {3, 1}, {6, 2}}, {"well", {7, 2}, {7, 2}}}}));
    bench.document.edit([](Draft& draft) { resize(draft, {6, 3}, Growth::right_and_bottom); });
    EXPECT_EQ(bench.level().dressing.landmarks, (std::vector<Landmark>{{"road", {3, 1}, {5, 2}}}));
}

TEST(Tools, AWavesTerrainKeepsItsPlaceAndItsWave) {
    Bench bench("P..g.. ......",
                "wave = [{ after = 1 }, { after = 2, terrain = [{ kind = 'ice', from = [1, 1] }] }]");
    bench.document.edit([](Draft& draft) { resize(draft, {8, 3}, Growth::left_and_top); });
    bench.document.edit([](Draft& draft) { remove_wave(draft, 1); });
    EXPECT_EQ(bench.level().waves.at(0).terrain.at(0).tiles.first, (Tile{3, 2}));
}

TEST(Tools, AChangeThatTheReaderRefusesIsNotMade) {
    Bench bench("P..g", "medals = { gold = 10, silver = 20 }");
    EXPECT_FALSE(bench.document.edit([](Draft& draft) { set(draft.file, "medals.gold", number_node(30)); }));
    EXPECT_TRUE(test::mentions(bench.document.take_refusal(), "quicker than a better medal"));
    EXPECT_EQ(bench.level().medals.gold, 10);
    EXPECT_FALSE(bench.document.can_undo());
}

TEST(Tools, ATankCanChangeSides) {
    Bench bench("P.gd", "[[enemy]]\nkind = 'gunner'\nat = [2, 0]\nhealth = 9\n");
    const auto enlist = [&](bool ally) {
        return bench.document.edit(
            [&](Draft& draft) { std::ranges::find(draft.things, "gunner", &Thing::kind)->ally = ally; });
    };
    ASSERT_TRUE(enlist(true));
    EXPECT_EQ(bench.map(), "P..d");
    EXPECT_EQ(bench.level().allies.at(0).kind->health, 9);
    ASSERT_TRUE(enlist(false));
    EXPECT_TRUE(bench.level().allies.empty());
    EXPECT_EQ(bench.level().enemies.size(), 2U);
}

TEST(Tools, TheBotsTriesAreThoseOfTheBalanceReport) {
    Diagnostics diagnostics;
    const std::vector<bot::Skill> skills =
        bot::read_skills(test::source_folder() / "data", diagnostics).value();
    const Document document = opened("map = 'P.....d'");
    BotTrials audition(the_rules(), document.level(), skills);
    while (!audition.finished()) {
        audition.tick();
    }
    const match::Setup setup{
        the_rules(), document.level(), *find_named(the_rules()->difficulties, "normal"), {}, 1};
    EXPECT_EQ(audition.expert().trials.at(0).time,
              balance::run_trial(setup, *find_named(skills, "expert"), bot::Handicap::none, 60).time);
    EXPECT_GT(audition.medals().value().gold, audition.expert().median_time());
}

} // namespace
} // namespace ib::editor
