#include "view/studio.hpp"

namespace ib::test {
namespace {

constexpr Vec2 far_east{60, 7};

/// Too wide to be seen whole, so the camera follows a tank.
Studio wide_studio() {
    return Studio(still_field(120, 14), {.shake = 0});
}

/// The player at (30, 7), and a gunner out of sight to the right. The goal keeps it from being pointed out.
Frame distant_duel() {
    return {.objective = {.goal = Goal::survive},
            .tanks = {tank_at({30, 7}, 1, Team::friendly), tank_at(far_east, 2)}};
}

Colour lock_colour() {
    return lightened(signals().player, 0.15F);
}

TEST(Instruments, BracketsCloseOnTheLockAndFaintOnesMarkTheCandidates) {
    Frame frame = duel();
    frame.tanks.push_back(tank_at(spot, 3));
    frame.cockpits[0] = {.lock = Id{2}, .candidates = {Id{2}, Id{3}}};
    frame.events = {{.kind = EventKind::lock_gained, .subject = Id{2}}};
    const Drawing locked = drawing_of(frame, 30);
    EXPECT_TRUE(locked.spans(lock_colour(), Rect::around(gunner_place, {1.58F, 1.58F})));
    EXPECT_TRUE(locked.spans(lightened(signals().player, 0.6F), Rect::around(spot, {1.4F, 1.4F})));
    EXPECT_TRUE(
        drawing_of(frame).spans(lightened(signals().player, 0.95F), Rect::around(gunner_place, {4.7F, 4.7F})))
        << "They start wide, pale and turned";
}

TEST(Instruments, AnAllyIsCyan) {
    Frame frame = duel();
    const auto turret = [&] {
        return Studio(still_field(), {}, 640, 360).drawing_of(frame).colour_at(gunner_place);
    };
    EXPECT_GT(turret().r, turret().b);
    frame.tanks[1].team = Team::friendly;
    frame.tanks[1].ally = true;
    EXPECT_GT(turret().b, turret().r + 50);
}

TEST(Instruments, AnArcsEndIsToldByShapeAsWellAsColour) {
    const auto ending = [](ArcEnd end) {
        Frame frame = duel();
        frame.cockpits[0].arcs = {{.points = {spot}, .end = end}};
        return Studio(still_field(), {}, 640, 360).drawing_of(frame);
    };
    const Drawing reticle = ending(ArcEnd::target);
    EXPECT_TRUE(reticle.rings(signals().player, spot, 0.17F, 0.23F));
    EXPECT_EQ(reticle.colour_at(spot), platform::white);

    const Drawing cross = ending(ArcEnd::obstacle);
    EXPECT_TRUE(cross.spans(signals().warning, Rect::around(spot, {0.3F, 0.3F})));
    EXPECT_EQ(cross.colour_at(spot), signals().warning);

    const Drawing broken_ring = ending(ArcEnd::spent);
    EXPECT_TRUE(broken_ring.rings(platform::rgb(0xe4e8f0), spot, 0.14F, 0.2F));
    EXPECT_EQ(broken_ring.colour_at(spot),
              Studio(still_field(), {}, 640, 360).drawing_of(duel()).colour_at(spot));
}

TEST(Instruments, AnArcTellsEachKindOfShotWithoutColour) {
    std::vector<Vec2> curve;
    for (int step = 0; step <= 40; ++step) {
        curve.push_back(Vec2{6, 5.5F} + direction(180 + 4.5F * static_cast<float>(step)) * 3.5F);
    }
    const std::vector<Arc> arcs{
        {.points = curve, .end = ArcEnd::obstacle},
        {.points = curve, .end = ArcEnd::target},
        {.points = curve, .end = ArcEnd::target, .bend = Trick::bend},
        {.points = curve, .end = ArcEnd::target, .bend = Trick::bend, .comes_back = true},
        {.points = curve, .end = ArcEnd::target, .bend = Trick::hairpin}};
    std::vector<platform::Image> pictures;
    for (const Arc& arc : arcs) {
        Frame frame = duel();
        frame.cockpits[0] = {.missiles = 3, .max_missiles = 3, .arcs = {arc}};
        const platform::Image picture = greyscale(Studio(still_field(), {}, 640, 360).picture_of(frame));
        for (const platform::Image& other : pictures) {
            EXPECT_GT(differences(picture, other, 40), 60) << pictures.size();
        }
        pictures.push_back(picture);
    }
}

TEST(Instruments, AnArcsDotsFollowItsFlight) {
    Frame frame = duel();
    frame.cockpits[0].arcs = {{.points = {{3, 5}, {3, 1}, {9, 1}}, .end = ArcEnd::obstacle}};
    const std::vector<Vec2> dots = drawing_of(frame).outline(lightened(signals().warning, 0.45F));
    EXPECT_GT(dots.size(), 100U);
    for (const Vec2 dot : dots) {
        EXPECT_LT(std::min(std::abs(dot.x - 3), std::abs(dot.y - 1)), 0.06F);
    }
}

TEST(Instruments, AnAttackFromOutOfSightIsWarnedOfAtThatEdge) {
    const auto warned = [](const Frame& frame) {
        const Drawing drawing = wide_studio().drawing_of(frame);
        const Colour colour = lightened(signals().enemy, 0.2F);
        // The right edge is at 46.
        return drawing.shows("effects/pointer", {{45.6F, 7}, 0, colour}) &&
               drawing.shows("effects/danger", {{44.94F, 7}, 0, colour});
    };
    Frame frame = distant_duel();
    EXPECT_FALSE(wide_studio().drawing_of(frame).has("effects/pointer"));
    frame.tanks[1].windup = 0.1F;
    EXPECT_TRUE(warned(frame));

    frame = distant_duel();
    frame.shells = {{.id = Id{9}, .position = far_east, .velocity = {-25, 0}}};
    EXPECT_TRUE(warned(frame));
    frame.shells[0].velocity = {25, 0};
    EXPECT_FALSE(wide_studio().drawing_of(frame).has("effects/pointer"));

    frame = distant_duel();
    frame.lobs = {{.id = Id{9}, .position = far_east, .landing = {31, 7}, .blast_radius = 1}};
    EXPECT_TRUE(warned(frame));

    frame = distant_duel();
    frame.missiles = {{.id = Id{9}, .position = far_east}};
    frame.cockpits[0].threats = {Id{9}};
    EXPECT_TRUE(warned(frame));
}

TEST(Instruments, GoalsOutOfSightArePointedAt) {
    Frame frame = distant_duel();
    frame.tanks[1].marked = true;
    frame.objective.exit = Vec2{2, 7};
    const Drawing drawing = wide_studio().drawing_of(frame);
    EXPECT_TRUE(drawing.shows("effects/marked", {{44.94F, 7}, 0, signals().warning}));
    EXPECT_TRUE(drawing.shows("effects/pointer", {{14.4F, 7}, 180, signals().good}));
    EXPECT_TRUE(drawing.shows("effects/goal", {{15.06F, 7}, 0, signals().good}));
}

/// Seat 0 at (30, 7), seat 1 at (36, 7), their base at (90, 7), and a gunner at (33, 4).
Frame two_seats_and_a_base() {
    Frame frame{.objective = {.goal = Goal::defend, .base = Id{3}},
                .cockpits = std::vector<Cockpit>(2),
                .tanks = {tank_at({30, 7}, 1, Team::friendly), tank_at({36, 7}, 2, Team::friendly),
                          tank_at({90, 7}, 3, Team::friendly), tank_at({33, 4}, 4)}};
    frame.tanks[2].sprite = "base";
    return frame;
}

TEST(Seats, EveryPlayerStandsInARingAndTheBaseInNone) {
    Frame frame = two_seats_and_a_base();
    frame.tanks[2].position = {33, 10};
    const Drawing drawing = wide_studio().drawing_of(frame);
    for (Seat seat = 0; seat < 2; ++seat) {
        const std::string ring =
            in_livery("marks/stance", shipped_looks().liveries[seat], view::Palette::standard);
        EXPECT_TRUE(drawing.shows(ring, {frame.player(seat).position}));
        EXPECT_EQ(drawing.sprites(ring).size(), 1U);
    }
    EXPECT_EQ(drawing.sprites("tanks/base_hull").size(), 1U);
}

TEST(Seats, TheBaseOutOfSightIsPointedAtButAMereAllyIsNot) {
    Frame frame = two_seats_and_a_base();
    EXPECT_TRUE(wide_studio().drawing_of(frame).shows("effects/marked", {{47.94F, 7}, 0, signals().player}));
    frame.objective.base = Id::none;
    EXPECT_FALSE(wide_studio().drawing_of(frame).has("effects/pointer"));
}

TEST(Seats, AShieldFailsByItsOwnSeatsClock) {
    Frame frame = two_seats_and_a_base();
    frame.tanks[0].shielded = frame.tanks[1].shielded = true;
    frame.cockpits[0].shield = 5;
    frame.cockpits[1].shield = 1;
    const auto bubbles = wide_studio().drawing_of(frame).sprites("effects/bubble");
    EXPECT_EQ(bubbles.at(0).tint.a, 255);
    EXPECT_LT(bubbles.at(1).tint.a, 128);
}

TEST(Seats, NobodysShotKicksASharedCamera) {
    Frame frame = two_seats_and_a_base();
    frame.events.assign(3, {EventKind::shell_fired, {30, 7}, 0, Team::friendly, Id{1}});
    EXPECT_TRUE(Studio(still_field(120, 14)).drawing_of(frame).shows("tanks/gunner_hull", {{33, 4}}));
    frame.cockpits.resize(1);
    EXPECT_FALSE(Studio(still_field(120, 14)).drawing_of(frame).shows("tanks/gunner_hull", {{33, 4}}));
}

TEST(Seats, BushesThinOutRoundEveryPlayer) {
    Scene scene = still_field(120, 14);
    for (const Tile tile : {Tile{30, 7}, Tile{33, 7}, Tile{36, 7}}) {
        scene.surfaces[tile] = Surface::bush;
    }
    const auto bushes = Studio(scene).drawing_of(two_seats_and_a_base()).sprites("terrain/scrub");
    EXPECT_LT(bushes.at(0).tint.a, 128);
    EXPECT_EQ(bushes.at(1).tint.a, 255);
    EXPECT_LT(bushes.at(2).tint.a, 128);
}

} // namespace
} // namespace ib::test
