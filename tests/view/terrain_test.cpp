#include "client/view/thumbnail.hpp"
#include "view/studio.hpp"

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
    const view::Looks mossless = looks_with("worlds.marsh.weathering = '#00000000'");
    for (const view::WorldLook& look : mossless.worlds) {
        const Colour ground = mix(look.ground_dark, look.ground_light, 0.5F);
        for (const auto& [surface, colour] : {std::pair{Surface::floor, ground},
                                              {Surface::steel, look.steel},
                                              {Surface::brick, look.brick},
                                              {Surface::water, mix(look.shallows, look.deep, 0.2F)},
                                              {Surface::mud, look.mud},
                                              {Surface::ice, look.ice}}) {
            const Drawing drawing = field_with(surface, look.name, mossless);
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
    for (const char* const world : {"desert", "marsh", "glacier"}) {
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
    for (const std::string world : {"desert", "marsh", "glacier"}) {
        const Drawing drawing = field_with(Surface::floor, world);
        EXPECT_EQ(drawing.outline(lightened(shipped_looks().world(world).dust, 0.4F)).empty(),
                  world != "desert");
        EXPECT_EQ(drawing.has("effects/splash"), world == "marsh");
        EXPECT_EQ(drawing.has("effects/flake"), world == "glacier");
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

TEST(Terrain, GroundThatScrollsIntoViewMatchesGroundBakedAtOnce) {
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

TEST(Thumbnail, ShowsTerrainAndTanksInPlace) {
    Scene scene = still_field(10, 5);
    scene.surfaces[{8, 1}] = Surface::brick;
    scene.surfaces[{8, 2}] = Surface::brick;
    const std::array pins{view::TankMarker{{2.5F, 2.5F}, Team::friendly}};
    const Image image = view::thumbnail(shipped_looks(), scene, 100, 50, pins);
    EXPECT_EQ(image.at(85, 15), shipped_looks().world("still").brick);
    EXPECT_EQ(image.at(25, 25), signals().player);
}

} // namespace
} // namespace ib::test
