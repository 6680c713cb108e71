#include "support/scenario.hpp"
#include "view/studio.hpp"

namespace ib::test {
namespace {

using platform::white;

TEST(Tanks, HullAndTurretEachFaceTheirOwnWayOverAShadow) {
    Frame frame = duel();
    frame.tanks[1].hull = 30;
    frame.tanks[1].turret = -100;
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("tanks/player_hull", {player_place, 0, white, 1}));
    EXPECT_TRUE(drawing.shows("tanks/gunner_hull", {gunner_place, 30, white, 1}));
    EXPECT_TRUE(drawing.shows("tanks/gunner_turret", {gunner_place, -100, white, 1}));

    const Drawing::Sprite hull = drawing.sprites("tanks/gunner_hull").at(0);
    const Drawing::Sprite shadow = drawing.sprites("tanks/gunner_hull", platform::Finish::shadow).at(0);
    EXPECT_LT(shadow.order, hull.order);
    EXPECT_LT(hull.order, drawing.sprites("tanks/gunner_turret").at(0).order);
    EXPECT_EQ(shadow.tint, shipped_looks().world("still").shadow);
    EXPECT_NEAR(bearing(hull.at, shadow.at), 49, 2) << "The sun is at the top left";
}

TEST(Tanks, OneWithNoHealthIsNotDrawn) {
    Frame frame = duel();
    frame.tanks[0].health = 0;
    EXPECT_FALSE(drawing_of(frame).has("tanks/player_hull"));
}

TEST(Tanks, APartRidesOnTopOfItsBoss) {
    Frame frame = duel();
    frame.tanks[1].mounted_on = Id{3};
    frame.tanks.push_back(tank_at(gunner_place, 3));
    frame.tanks[2].sprite = "colossus";
    const Drawing drawing = drawing_of(frame);
    EXPECT_GT(drawing.sprites("tanks/gunner_hull").at(0).order,
              drawing.sprites("tanks/colossus_turret").at(0).order);
}

TEST(Tanks, TheHealthBarIsBelowAndEmptiesFromTheRight) {
    Frame frame = duel();
    const Colour bar = lightened(signals().enemy, 0.12F);
    EXPECT_TRUE(drawing_of(frame).outline(bar).empty());
    frame.tanks[1].health = 2;
    EXPECT_TRUE(drawing_of(frame).spans(bar, {6.05F, 4.2F, 0.6F, 0.05F}));
}

TEST(Tanks, SignsStandUprightAboveThem) {
    Frame frame = duel();
    frame.tanks[1].hull = 90;
    const Vec2 above = gunner_place - Vec2{0, 0.85F};
    frame.tanks[1].mark = Mark::noticed;
    EXPECT_TRUE(drawing_of(frame, 20).shows("effects/noticed", {above, 0, signals().warning}));
    frame.tanks[1].mark = Mark::searching;
    EXPECT_TRUE(drawing_of(frame, 20).shows("effects/searching", {.at = above, .tint = white}));
    frame.tanks[1].marked = true;
    EXPECT_TRUE(drawing_of(frame).shows(
        "effects/marked", {.at = above, .angle = 0, .tint = signals().warning, .slack = 0.06F}));
}

TEST(Tanks, AWindUpGathersAtTheMuzzleAndItsSightLineFollowsTheShot) {
    Frame frame = duel();
    frame.tanks[1].turret = 90;
    frame.tanks[1].windup = 0.7F;
    frame.tanks[1].sight_line = {gunner_place, {6.5F, 6}, spot};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(
        drawing.shows("effects/glow", {.at = gunner_place + Vec2{0, 0.66F}, .tint = signals().enemy}));
    EXPECT_TRUE(drawing.spans(signals().enemy, Rect::between({6.4F, 1.9F}, {9.1F, 6.1F})));
}

TEST(Tanks, BoostFlamesComeFromBehind) {
    Frame frame = duel();
    frame.tanks[1].boosting = true;
    const std::vector<Vec2> flames = drawing_of(frame).outline(signals().enemy);
    ASSERT_FALSE(flames.empty());
    EXPECT_NEAR(std::ranges::max(flames, {}, &Vec2::x).x, gunner_place.x - 0.48F, 0.05F);
}

TEST(Tanks, ArmourCoversJustItsArcOfTheFront) {
    Frame frame = duel();
    frame.tanks[1].hull = 90;
    frame.tanks[1].armour_arc = 90;
    EXPECT_TRUE(drawing_of(frame).spans(platform::rgb(0xdfe7f5), Rect::between({6.03F, 4}, {6.97F, 4.18F})));
}

TEST(Tanks, AShieldAndAJamFieldSurroundThem) {
    constexpr Colour violet = platform::rgb(0xc77dff);
    Frame frame = duel();
    frame.tanks[0].shielded = frame.tanks[1].shielded = true;
    frame.tanks[1].jam_radius = 2;
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("effects/bubble", {player_place, 0, lightened(signals().player, 0.3F), 0.78F}));
    EXPECT_TRUE(drawing.shows("effects/bubble", {gunner_place, 0, lightened(violet, 0.3F), 0.78F}));
    EXPECT_TRUE(drawing.rings(lightened(violet, 0.25F), gunner_place, 1.95F, 2.05F));
}

TEST(Tanks, ARepairBeamRunsToItsPatientAndRingsIt) {
    Frame frame = duel();
    frame.tanks[1].repairing = Id{1};
    EXPECT_TRUE(drawing_of(frame).spans(signals().good, Rect::between({1.82F, 2.82F}, {6.5F, 4.18F})));
}

TEST(Shots, AFriendlyShellIsADartAndAnEnemysIsABall) {
    Frame frame = duel();
    frame.shells = {
        {.id = Id{9}, .team = Team::friendly, .position = spot, .velocity = {0, 5}, .radius = 0.3F}};
    EXPECT_TRUE(
        drawing_of(frame).spans(white, Rect::between(spot - Vec2{0.2F, 0.88F}, spot + Vec2{0.2F, 0.48F})));
    frame.shells[0].team = Team::enemy;
    EXPECT_TRUE(drawing_of(frame).rings(lightened(signals().enemy, -0.6F), spot, 0.4F, 0.55F));
}

TEST(Shots, AMissilePointsTheWayThatItFliesWithItsFlameBehind) {
    Frame frame = duel();
    frame.missiles = {
        {.id = Id{9}, .team = Team::friendly, .weapon = "missile", .position = spot, .heading = 90}};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("shots/missile", {spot, 90, white}));
    EXPECT_TRUE(drawing.shows("effects/glow", {.at = spot - Vec2{0, 0.28F}, .tint = signals().player}));
}

TEST(Shots, ALobIsDrawnAboveItsShadowAndItsLandingIsRingedAtTheBlastsReach) {
    Frame frame = duel();
    frame.lobs = {{.id = Id{9},
                   .position = spot,
                   .height = 2,
                   .landing = {4, 2},
                   .blast_radius = 1.5F,
                   .progress = 0.5F}};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("shots/lob", {spot - Vec2{0, 1.1F}, 180, white, 1.26F}));
    EXPECT_TRUE(drawing.rings(lightened(signals().enemy, 0.15F), {4, 2}, 1.45F, 1.55F));
}

TEST(Shots, MinesAndFlaresShowTheirSide) {
    Frame frame = duel();
    frame.mines = {{.id = Id{8}, .team = Team::friendly, .position = {4, 5}},
                   {.id = Id{9}, .position = spot, .trigger_radius = 0.7F, .armed = true}};
    frame.flares = {{.id = Id{10}, .team = Team::friendly, .position = {9, 5}}};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("shots/mine", {{4, 5}, 0, platform::rgb(0xa0a0a0)}))
        << "Dull until it is armed";
    EXPECT_TRUE(drawing.shows("shots/enemy_mine", {spot, 0, white}));
    EXPECT_TRUE(drawing.rings(signals().enemy, spot, 0.65F, 0.75F));
    EXPECT_TRUE(drawing.shows("effects/star", {.at = {9, 5}, .tint = lightened(signals().player, 0.3F)}));
}

TEST(Props, EachLiesAsTheFrameSays) {
    Frame frame = duel();
    frame.props = {{.id = Id{7}, .kind = "barrel", .position = spot, .angle = 25, .burning = true},
                   {.id = Id{8}, .kind = "wreck", .wreck_of = "scout", .position = {9, 5}, .angle = -60}};
    frame.pickups = {{.id = Id{9}, .kind = "repair", .position = {4, 5}}};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("props/barrel", {spot, 25, white, 1.12F}));
    EXPECT_TRUE(drawing.shows("effects/flame", {.at = spot - Vec2{0, 0.22F}, .slack = 0.1F}));
    EXPECT_TRUE(drawing.shows("tanks/scout_hull",
                              {{9, 5}, -60, platform::rgb(0x4f5055), 0.92F, 0.02F, platform::Finish::pale}));
    EXPECT_FALSE(drawing.has("tanks/scout_turret"));
    EXPECT_TRUE(drawing.shows("pickups/repair", {{4, 4.9F}, 0, white, 1, 0.06F}));
}

TEST(Markings, ASwitchPointsAtItsGateUntilItIsPressed) {
    Frame frame = duel();
    frame.switches = {{spot, {4, 2}}};
    const Drawing up = drawing_of(frame);
    EXPECT_TRUE(up.shows("marks/switch_up", {spot, 0}));
    EXPECT_TRUE(up.spans(signals().warning, Rect::between({4.5F, 1.55F}, {9.45F, 2.45F})));
    frame.switches[0].pressed = true;
    const Drawing down = drawing_of(frame);
    EXPECT_TRUE(down.shows("marks/switch_down", {spot, 0}));
    EXPECT_TRUE(down.outline(signals().warning).empty());
}

TEST(Markings, AnExitHasTheColourOfWhoeverItServes) {
    Frame frame = duel();
    frame.objective = {.goal = Goal::reach_exit, .exit = spot};
    EXPECT_TRUE(drawing_of(frame).shows("marks/exit", {spot, 0, white}));
    EXPECT_TRUE(drawing_of(frame).shows("effects/glow", {spot, 0, signals().good}));
    frame.objective.goal = Goal::stop_convoy;
    EXPECT_TRUE(drawing_of(frame).shows("effects/glow", {spot, 0, signals().enemy}));
}

TEST(Markings, AnArrivalCountsDownClockwiseFromTheTop) {
    Frame frame = duel();
    frame.arrivals = {{spot, 0.7F, 0.25F}};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("effects/danger", {spot, 0, lightened(signals().enemy, 0.2F)}));
    EXPECT_TRUE(drawing.spans(lightened(signals().enemy, 0.2F), {spot.x, spot.y - 1, 1, 1}));
}

TEST(Picture, MotionIsBlendedBetweenTicksByTheShorterTurn) {
    Studio studio;
    Frame frame = duel();
    frame.tanks[1].hull = 170;
    studio.run(frame);
    frame.tanks[1].position.x += 1;
    frame.tanks[1].hull = -150;
    studio.run(frame);
    EXPECT_TRUE(studio.drawing(0.25F).shows("tanks/gunner_hull", {gunner_place + Vec2{0.25F, 0}, 180}));
}

TEST(Picture, ThePaletteColoursWhatMeansSomething) {
    Frame frame = duel();
    frame.tanks[1].windup = 0.5F;
    const Drawing drawing = Studio(still_field(), {.palette = view::Palette::red_green}).drawing_of(frame);
    const view::SignalColours& other = shipped_looks().signals(view::Palette::red_green);
    EXPECT_TRUE(drawing.shows("effects/glow", {player_place, 0, other.player}));
    EXPECT_TRUE(drawing.shows("effects/glow", {gunner_place + Vec2{0.66F, 0}, 0, other.enemy}));
}

TEST(Picture, ARealBattleTakesFewDrawCalls) {
    Scenario scenario("##############\n#P..%%..g..c.#\n#.~~.**.oo.m.#\n#.~~....g..j.#\n##############\n",
                      "[player]\nhealth = 99");
    Studio studio(scenario.match().scene());
    for (int moment = 0; moment < 12; ++moment) {
        for (int tick = 0; tick < 30; ++tick) {
            scenario.press(aimed_at({9, 2.5F}, {.fire = true, .missile = tick == 0, .preview = true}));
            studio.run(scenario.frame());
        }
        EXPECT_LE(studio.drawing().batches.size(), 30U);
    }
    EXPECT_GT(scenario.count(EventKind::explosion), 0);
}

} // namespace
} // namespace ib::test
