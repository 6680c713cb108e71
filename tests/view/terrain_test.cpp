#include "base/core/files.hpp"
#include "client/view/thumbnail.hpp"
#include "content/levels/read_level.hpp"
#include "rules/sim/snapshot.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "view/studio.hpp"

#include <set>

namespace ib::test {
namespace {

using platform::Image;

int lightness_of(Colour colour) {
    return (colour.r + colour.g + colour.b) / 3;
}

/// The greatest difference in any channel.
int gap_between(Colour a, Colour b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

/// With a block of one surface from (8, 1) to (10, 3).
Drawing field_with(Surface surface, const std::string& world, const view::Looks& looks = shipped_looks()) {
    Scene scene{.world = world, .surfaces = TileMap<Surface>(12, 7)};
    for (const Tile tile : {Tile{8, 1}, Tile{9, 1}, Tile{8, 2}, Tile{9, 2}}) {
        scene.surfaces[tile] = surface;
    }
    return Studio(scene, {}, 320, 180, looks).drawing_of(duel());
}

/// Over the square tile round a point.
Colour mean_colour(const Drawing& drawing, Vec2 centre) {
    Colour mean;
    for (int sample = 0; sample < 25; ++sample) {
        const Vec2 point = centre + corner_of({sample % 5 - 2, sample / 5 - 2}) / 5;
        mean = mix(mean, drawing.colour_at(point), 1 / static_cast<float>(sample + 1));
    }
    return mean;
}

TEST(Terrain, EachSurfaceHasItsWorldsColourInItsOwnPlace) {
    const view::Looks plain = looks_with(
        "worlds.marsh.weathering = '#00000000'\n"
        "worlds.harbour = { paints = [], mist = '#00000000', lamps = '#00000000', far_light = '#ffffff' }\n"
        "worlds.foundry = { lamps = '#00000000', far_light = '#ffffff' }");
    for (const view::WorldLook& look : plain.worlds) {
        const Colour ground = mix(look.ground_dark, look.ground_light, 0.5F);
        for (const auto& [surface, colour] : {std::pair{Surface::floor, ground},
                                              {Surface::steel, look.steel},
                                              {Surface::brick, look.brick},
                                              {Surface::water, mix(look.shallows, look.deep, 0.2F)},
                                              {Surface::mud, look.mud},
                                              {Surface::ice, look.ice}}) {
            const Drawing drawing = field_with(surface, look.name, plain);
            EXPECT_LT(gap_between(mean_colour(drawing, spot), colour), 30)
                << name_of(surface) << " in " << look.name;
            EXPECT_LT(gap_between(mean_colour(drawing, {9, 5}), ground), 30)
                << name_of(surface) << " in " << look.name;
        }
        EXPECT_TRUE(
            field_with(Surface::bush, look.name).shows(look.bush, {.at = {8.5F, 1.5F}, .slack = 0.2F}));
    }
}

TEST(Terrain, EverySurfaceLooksLikeNoOtherInEveryWorldEvenInGreyscale) {
    for (const char* const world : {"desert", "marsh", "glacier", "foundry", "harbour"}) {
        std::vector<Image> seen;
        for (const std::string_view name : names_of(Surface{})) {
            const Image picture = greyscale(field_with(*from_name<Surface>(name), world).image);
            for (const Image& other : seen) {
                EXPECT_GT(differences(picture, other), 200) << name << " in " << world;
            }
            seen.push_back(picture);
        }
    }
}

TEST(Terrain, AWallHasADarkFrontBelowAndAShadowToTheRight) {
    const Drawing wall = field_with(Surface::steel, "still");
    const Drawing bare = field_with(Surface::floor, "still");
    const auto darkening = [&](Vec2 point) {
        return lightness_of(bare.colour_at(point)) - lightness_of(wall.colour_at(point));
    };
    EXPECT_LT(lightness_of(wall.colour_at({8.5F, 2.87F})), lightness_of(wall.colour_at({8.5F, 1.13F})) - 30);
    EXPECT_GT(darkening({10.25F, 2.5F}), 25);
    EXPECT_GT(darkening({9.5F, 3.25F}), 25);
    EXPECT_LT(darkening({7.75F, 2.5F}), 10);
}

TEST(Terrain, EachWorldHasItsOwnWeather) {
    for (const std::string world : {"desert", "marsh", "glacier", "foundry", "harbour"}) {
        const Drawing drawing = field_with(Surface::floor, world);
        EXPECT_EQ(drawing.outline(lightened(shipped_looks().world(world).dust, 0.4F)).empty(),
                  world != "desert");
        EXPECT_EQ(drawing.has("effects/splash"), world == "marsh");
        EXPECT_EQ(drawing.has("effects/flake"), world == "glacier" || world == "foundry");
    }
}

TEST(Terrain, ScorchesCracksAndRubbleStayWhereTheyFellUntilARestart) {
    constexpr Vec2 brick{4.5F, 1.5F};
    Scene scene = still_field();
    scene.surfaces[tile_at(brick)] = Surface::brick;
    Studio studio(scene);
    const Drawing fresh = studio.drawing_of(duel());
    const auto darkening = [&](const Drawing& later, Vec2 point) {
        return lightness_of(mean_colour(fresh, point)) - lightness_of(mean_colour(later, point));
    };

    Frame frame = duel();
    frame.events = {{.kind = EventKind::explosion, .at = spot, .size = 2}};
    const Drawing scorched = studio.drawing_of(frame, 600);
    EXPECT_GT(darkening(scorched, spot), 40);
    EXPECT_EQ(darkening(scorched, {9, 5}), 0);
    EXPECT_EQ(darkening(scorched, brick), 0);

    frame = duel();
    frame.tile_changes = {{tile_at(brick), Surface::brick, 0.5F}};
    EXPECT_GT(darkening(studio.drawing_of(frame), brick), 8);
    frame.tile_changes.push_back({tile_at(brick), Surface::floor});
    const Drawing broken = studio.drawing_of(frame);
    EXPECT_LT(darkening(broken, brick), 0) << "The wall has gone";
    EXPECT_LT(lightness_of(mean_colour(broken, brick)),
              lightness_of(mean_colour(drawing_of(duel()), brick)) - 10)
        << "It has left rubble";

    studio.view().restart();
    EXPECT_EQ(differences(studio.picture_of(duel()), fresh.image, 0), 0);
}

TEST(Terrain, MarksNeverBlackenTheGroundNorShowItsCellsAndFadeAway) {
    const Drawing fresh = drawing_of(duel());
    Studio studio(still_field(), {.shake = 0});
    Frame frame = duel();
    frame.events = {{.kind = EventKind::explosion, .at = {8.6F, 2.7F}, .size = 2}};
    for (int blast = 0; blast < 400; ++blast) {
        studio.run(frame);
        if (blast % 50 == 0) {
            studio.picture();
        }
    }
    const Drawing burnt = studio.drawing_of(duel(), 600);
    const auto left_at = [&](Vec2 point) {
        return 100 * lightness_of(burnt.colour_at(point)) / lightness_of(fresh.colour_at(point));
    };
    EXPECT_GT(left_at({8.6F, 2.7F}), 60);
    EXPECT_LT(left_at({8.6F, 2.7F}), 75);
    EXPECT_NEAR(left_at({7.96F, 2.7F}), left_at({8.04F, 2.7F}), 3);
    EXPECT_NEAR(left_at({8.6F, 1.96F}), left_at({8.6F, 2.04F}), 3);
    EXPECT_LT(
        gap_between(mean_colour(studio.drawing_of(duel(), to_ticks(200)), spot), mean_colour(fresh, spot)),
        4);
}

TEST(Terrain, ALandmarkShowsOnlyOnItsOwnSurfaceAndUnderTanks) {
    constexpr std::array surfaces{Surface::floor, Surface::steel, Surface::water,
                                  Surface::ice,   Surface::mud,   Surface::brick};
    Scene bare = still_field();
    bare.surfaces.for_each_tile([&](Tile tile) { bare.surfaces[tile] = surfaces[tile.x / 2]; });
    const Frame frame{.tanks = {tank_at({1, 5}, 1, Team::friendly)}};
    const Drawing plain = Studio(bare).drawing_of(frame);
    for (const Surface on : std::span(surfaces).first(5)) {
        const view::Looks looks = looks_with("landmarks.planks.on = '" + std::string(name_of(on)) + "'");
        Scene scene = bare;
        scene.dressing.landmarks = {{"planks", {0, 0}, {11, 6}}, {"unknown", {1, 1}, {1, 1}}};
        const Drawing drawing = Studio(scene, {}, 320, 180, looks).drawing_of(frame);
        for (int strip = 0; strip < std::ssize(surfaces); ++strip) {
            const Vec2 point = corner_of({2 * strip + 1, 2});
            EXPECT_EQ(gap_between(mean_colour(drawing, point), mean_colour(plain, point)) > 6,
                      surfaces[strip] == on)
                << name_of(on) << " landmark over " << name_of(surfaces[strip]);
        }
        EXPECT_EQ(drawing.colour_at({1, 5}), plain.colour_at({1, 5}));
    }
}

TEST(Terrain, NightDimsTheGroundButNotTheTanksAndLampsLightIt) {
    Scene scene = still_field();
    scene.dressing.choices[Facet::hour] = "night";
    const auto picture = [&] { return Studio(scene, {.quality = view::Quality::low}).drawing_of(duel()); };
    const Drawing day = drawing_of(duel());
    const Drawing night = picture();
    const int dark = lightness_of(mean_colour(night, spot));
    EXPECT_LT(dark, lightness_of(mean_colour(day, spot)) - 40);
    EXPECT_EQ(night.colour_at(gunner_place), day.colour_at(gunner_place));
    scene.dressing.landmarks = {{"brazier", {8, 1}, {9, 2}}};
    EXPECT_GT(lightness_of(mean_colour(picture(), spot)), dark + 15);
}

TEST(Terrain, GroundThatScrollsIntoViewMatchesGroundBakedAtOnce) {
    Scene scene = still_field(512, 512);
    scene.dressing = {{{Facet::hour, "dusk"}, {Facet::ground, "salt"}, {Facet::walls, "canyon"}},
                      {{"road", {470, 478}, {500, 480}}}};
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

/// Calls `judge(look, surfaces)` for each bare world, and each campaign level with the surfaces that it has.
template <class Judge>
void for_each_shipped_look(Judge judge) {
    for (const view::WorldLook& look : shipped_looks().worlds) {
        SCOPED_TRACE(look.name);
        judge(look, std::set{Surface::floor, Surface::steel, Surface::water, Surface::mud, Surface::ice});
    }
    for (const auto& file : std::filesystem::directory_iterator(source_folder() / "levels/campaign")) {
        SCOPED_TRACE(file.path());
        Diagnostics diagnostics;
        const std::string text = read_file(file.path(), diagnostics).value();
        const Scene scene =
            sim::scene_of(shipped_rules(), parse_level(text, "", shipped_rules(), diagnostics).value());
        std::set<Surface> surfaces;
        scene.surfaces.for_each_tile([&](Tile tile) { surfaces.insert(scene.surfaces[tile]); });
        judge(shipped_looks().of(scene), surfaces);
    }
}

TEST(Looks, FloorWallWaterAndHazardDifferInLightnessAndNoneIsCyan) {
    for_each_shipped_look([](const view::WorldLook& look, const std::set<Surface>& present) {
        const Colour sky = mix(look.far_light, look.light, 0.5F);
        const auto grey = [](Colour colour) {
            return 0.2126 * colour.r + 0.7152 * colour.g + 0.0722 * colour.b;
        };
        std::map<Surface, Colour> colours{{Surface::floor, mix(look.ground_dark, look.ground_light, 0.5F)},
                                          {Surface::steel, look.steel},
                                          {Surface::water, mix(look.shallows, look.deep, 0.5F)},
                                          {Surface::mud, look.mud},
                                          {Surface::ice, look.ice}};
        std::erase_if(colours, [&](const auto& entry) { return !present.contains(entry.first); });
        for (const auto& [surface, colour] : colours) {
            const bool cyan =
                colour.g > colour.r + 25 && std::abs(colour.b - colour.g) < (colour.g - colour.r) * 3 / 4;
            EXPECT_FALSE(cyan) << name_of(surface);
            for (const auto& [other, other_colour] : colours) {
                const bool both_hazards = other == Surface::ice && surface == Surface::mud;
                EXPECT_TRUE(other <= surface || both_hazards ||
                            std::abs(grey(colour) - grey(other_colour)) * grey(sky) / 255 > 15)
                    << name_of(surface) << " and " << name_of(other);
            }
        }
    });
}

TEST(Thumbnail, ShowsTerrainAndTanksInPlace) {
    Scene scene = still_field(10, 5);
    scene.surfaces[{8, 1}] = Surface::brick;
    scene.surfaces[{8, 2}] = Surface::brick;
    const std::array pins{view::TankMarker{{2.5F, 2.5F}, Team::friendly}};
    const Image image = view::thumbnail(shipped_looks(), scene, shipped_sprites(), 100, 50, pins);
    EXPECT_EQ(image.at(85, 15), shipped_looks().world("still").brick);
    EXPECT_EQ(image.at(25, 25), signals().player);
}

} // namespace
} // namespace ib::test
