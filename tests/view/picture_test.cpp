#include "client/view/thumbnail.hpp"
#include "support/scenario.hpp"
#include "view/studio.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

using platform::Image;
using Change = std::function<void(Frame&)>;

constexpr Vec2 spot{9, 2};

Image picture_with(const Change& change, const Scene& scene = still_field()) {
    Frame frame = duel();
    change(frame);
    return Studio(scene).picture_of(frame, 4);
}

Image plain_picture(const Scene& scene = still_field()) {
    return picture_with([](Frame&) {}, scene);
}

TEST(Picture, EveryKindOfEventShows) {
    const auto locked_on = [](Frame& frame) { frame.cockpits.front().lock = Id{2}; };
    const Image calm = picture_with(locked_on);
    for (const std::string_view name : names_of(EventKind{})) {
        const Image eventful = picture_with([&](Frame& frame) {
            locked_on(frame);
            frame.events = {{*from_name<EventKind>(name), spot, 0, Team::friendly, Id{2}, "", 1}};
        });
        EXPECT_GT(differences(eventful, calm), 3) << name;
    }
}

TEST(Picture, EverySurfaceLooksLikeNoOtherInEveryWorldEvenInGreyscale) {
    for (const char* const world : {"desert", "marsh", "glacier"}) {
        std::vector<Image> seen;
        for (const std::string_view name : names_of(Surface{})) {
            Scene scene{.world = world, .surfaces = TileMap<Surface>(12, 7)};
            for (const Tile tile : {Tile{8, 1}, Tile{9, 1}, Tile{8, 2}, Tile{9, 2}}) {
                scene.surfaces[tile] = *from_name<Surface>(name);
            }
            const Image picture = greyscale(plain_picture(scene));
            for (const Image& other : seen) {
                EXPECT_GT(differences(picture, other), 200) << name << " in " << world;
            }
            seen.push_back(picture);
        }
    }
}

TEST(Picture, EverythingInAFrameShows) {
    const std::vector<std::pair<const char*, Change>> changes{
        {"damage", [](Frame& f) { f.tanks[1].health = 2; }},
        {"noticed", [](Frame& f) { f.tanks[1].mark = Mark::noticed; }},
        {"searching", [](Frame& f) { f.tanks[1].mark = Mark::searching; }},
        {"wind-up", [](Frame& f) { f.tanks[1].windup = 0.7F; }},
        {"sight line", [](Frame& f) { f.tanks[1].sight_line = {{6.5F, 3.5F}, spot}; }},
        {"boost", [](Frame& f) { f.tanks[1].boosting = true; }},
        {"shield", [](Frame& f) { f.tanks[1].shielded = true; }},
        {"marked", [](Frame& f) { f.tanks[1].marked = true; }},
        {"armour", [](Frame& f) { f.tanks[1].armour_arc = 90; }},
        {"jam field", [](Frame& f) { f.tanks[1].jam_radius = 2; }},
        {"repair beam", [](Frame& f) { f.tanks[1].repairing = Id{1}; }},
        {"unknown tank",
         [](Frame& f) {
             f.tanks.push_back({.id = Id{3}, .sprite = "new", .position = spot, .radius = 0.4F, .health = 1});
         }},
        {"shell", [](Frame& f) { f.shells = {{.id = Id{9}, .position = spot, .velocity = {5, 0}}}; }},
        {"missile",
         [](Frame& f) {
             f.missiles = {{.id = Id{9}, .team = Team::friendly, .weapon = "new", .position = spot}};
         }},
        {"lob",
         [](Frame& f) {
             f.lobs = {
                 {.id = Id{9}, .position = spot, .landing = {3, 5}, .blast_radius = 1, .progress = 0.5F}};
         }},
        {"mine", [](Frame& f) { f.mines = {{.id = Id{9}, .position = spot}}; }},
        {"flare", [](Frame& f) { f.flares = {{.id = Id{9}, .position = spot}}; }},
        {"unknown prop",
         [](Frame& f) { f.props = {{.id = Id{9}, .kind = "new", .position = spot, .radius = 0.4F}}; }},
        {"wreck",
         [](Frame& f) { f.props = {{.id = Id{9}, .kind = "wreck", .wreck_of = "scout", .position = spot}}; }},
        {"unknown pick-up", [](Frame& f) { f.pickups = {{.id = Id{9}, .kind = "new", .position = spot}}; }},
        {"switch", [](Frame& f) { f.switches = {{spot, {3, 5}}}; }},
        {"arrival", [](Frame& f) { f.arrivals = {{spot, 0.4F, 0.5F}}; }},
        {"exit", [](Frame& f) { f.objective.exit = spot; }},
        {"lock", [](Frame& f) { f.cockpits.front().lock = Id{2}; }},
        {"candidate", [](Frame& f) { f.cockpits.front().candidates = {Id{2}}; }},
    };
    const Image plain = plain_picture();
    for (const auto& [name, change] : changes) {
        EXPECT_GT(differences(picture_with(change), plain), 3) << name;
    }
}

TEST(Picture, AnArcsEndIsToldByShape) {
    const auto ending = [](ArcEnd end) {
        Frame frame = duel();
        frame.cockpits.front().arcs = {{.points = {spot}, .end = end}};
        return greyscale(Studio(still_field(), {}, 640, 360).picture_of(frame));
    };
    EXPECT_GT(differences(ending(ArcEnd::target), ending(ArcEnd::obstacle), 40), 6);
    EXPECT_GT(differences(ending(ArcEnd::target), ending(ArcEnd::spent), 40), 6);
    EXPECT_GT(differences(ending(ArcEnd::obstacle), ending(ArcEnd::spent), 40), 6);
}

TEST(Picture, AnAttackFromOutOfSightIsWarnedOf) {
    const Scene wide = still_field(90, 14);
    const auto changed_by = [&](const Change& attack) {
        const auto far_off = [](Frame& frame) { frame.tanks[1].position = {45, 3.5F}; };
        const auto both = [&](Frame& frame) {
            far_off(frame);
            attack(frame);
        };
        return differences(picture_with(both, wide), picture_with(far_off, wide));
    };
    const auto shell = [](float speed) {
        return [=](Frame& frame) {
            frame.shells = {{.id = Id{9}, .position = {40, 3.5F}, .velocity = {speed, 0}}};
        };
    };
    EXPECT_GT(changed_by([](Frame& frame) { frame.tanks[1].windup = 0.1F; }), 20);
    EXPECT_GT(changed_by(shell(-25)), 20);
    EXPECT_EQ(changed_by(shell(25)), 0);
    EXPECT_GT(changed_by([](Frame& frame) {
                  frame.missiles = {{.id = Id{9}, .position = {40, 9}}};
                  frame.cockpits.front().threats = {Id{9}};
              }),
              20);
}

TEST(Picture, MotionIsBlendedBetweenTicks) {
    const auto gunner_at = [](float x) {
        Frame frame = duel();
        frame.tanks[1].position.x = x;
        return frame;
    };
    Studio moving;
    moving.run(gunner_at(6));
    moving.run(gunner_at(9));
    EXPECT_EQ(differences(moving.picture(0.5F), Studio().picture_of(gunner_at(7.5F), 2)), 0);
}

TEST(Picture, ATrailLingersForOverASecondAndThenGoes) {
    Studio studio;
    for (int tick = 0; tick < 40; ++tick) {
        Frame frame = duel();
        frame.missiles = {
            {.id = Id{9}, .team = Team::friendly, .position = {1 + 0.2F * static_cast<float>(tick), 1}}};
        studio.run(frame);
    }
    EXPECT_GT(differences(studio.picture_of(duel(), 75), plain_picture()), 100);
    EXPECT_EQ(differences(studio.picture_of(duel(), 120), plain_picture()), 0);
}

TEST(Picture, ABossGoesOnExplodingAfterAnOrdinaryTankIsDone) {
    const auto fire_after_the_death_of = [](float radius) {
        Studio studio(still_field(), {.shake = 0});
        Frame frame = duel();
        frame.events = {
            {.kind = EventKind::tank_destroyed, .at = {9, 3.5F}, .team = Team::enemy, .size = radius}};
        const platform::Image picture = studio.picture_of(frame, to_ticks(1.55F));
        return std::ranges::count_if(picture.pixels(),
                                     [](platform::Colour pixel) { return pixel.r > 220 && pixel.b < 90; });
    };
    EXPECT_GT(fire_after_the_death_of(1.4F), fire_after_the_death_of(0.85F) + 200);
}

TEST(Picture, ScorchesAndRubbleStayUntilARestart) {
    Scene scene = still_field();
    scene.surfaces[{4, 1}] = Surface::brick;
    Studio studio(scene);
    const Image fresh = studio.picture_of(duel());

    Frame frame = duel();
    frame.events = {{.kind = EventKind::explosion, .at = spot, .size = 2}};
    const Image scorched = studio.picture_of(frame, 600);
    EXPECT_GT(differences(scorched, fresh), 100);
    frame = duel();
    frame.tile_changes = {{{4, 1}, Surface::brick, 0.5F}};
    const Image cracked = studio.picture_of(frame);
    EXPECT_GT(differences(cracked, scorched), 20);
    frame.tile_changes.push_back({{4, 1}, Surface::floor});
    EXPECT_GT(differences(studio.picture_of(frame), cracked), 100);

    studio.view().restart();
    EXPECT_EQ(differences(studio.picture_of(duel()), fresh, 0), 0);
}

TEST(Picture, GroundThatScrollsIntoViewMatchesGroundBakedAtOnce) {
    Scene scene = still_field(512, 512);
    scene.surfaces.for_each_tile([&, random = Random(3)](Tile tile) mutable {
        scene.surfaces[tile] = random.chance(0.3F) ? static_cast<Surface>(random.below(3)) : Surface::floor;
    });
    const auto player_at = [](Vec2 at) { return Frame{.tanks = {tank_at(at, 1, Team::friendly)}}; };
    Studio travelled(scene);
    for (const Vec2 at : {Vec2{480, 470}, Vec2{491, 473}, Vec2{487, 480}}) {
        travelled.picture_of(player_at(at), 120);
    }
    EXPECT_EQ(differences(travelled.picture(), Studio(scene).picture_of(player_at({487, 480}), 360), 12), 0);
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
        studio.picture();
        EXPECT_LE(studio.draw_calls(), 30);
    }
    EXPECT_GT(scenario.count(EventKind::explosion), 0);
}

TEST(Thumbnail, ShowsTerrainAndTanksInPlace) {
    Scene scene = still_field(10, 5);
    scene.surfaces[{8, 1}] = Surface::brick;
    scene.surfaces[{8, 2}] = Surface::brick;
    const std::array pins{view::Pin{{2.5F, 2.5F}, Team::friendly}};
    const Image image = view::thumbnail(shipped_looks(), scene, 100, 50, pins);
    EXPECT_EQ(image.at(85, 15), shipped_looks().world("still").brick);
    EXPECT_EQ(image.at(25, 25), shipped_looks().signals(view::Palette::standard).player);
}

} // namespace
} // namespace ib::test
