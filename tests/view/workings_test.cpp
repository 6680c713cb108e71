#include "rules/sim/snapshot.hpp"
#include "studio.hpp"
#include "support/scenario.hpp"

namespace ib::test {
namespace {

/// A still field with a block of that terrain from (8, 1) to (9, 2).
Scene field_of(std::string_view terrain) {
    static const Rules rules = shipped_rules();
    Level level{.world = "still", .terrain = {12, 7, terrain_id(rules, "floor")}};
    for (const Tile tile : TileBlock{{8, 1}, {9, 2}}) {
        level.terrain[tile] = terrain_id(rules, terrain);
    }
    return sim::scene_of(rules, level);
}

TEST(Workings, EachLooksLikeNoOtherInGreyscaleAndMoves) {
    std::vector<platform::Image> seen;
    for (const TerrainKind& kind : shipped_rules().terrain) {
        Studio studio(field_of(kind.name));
        const platform::Image picture = greyscale(studio.picture_of(duel()));
        for (const platform::Image& other : seen) {
            EXPECT_GT(differences(picture, other), 100) << kind.name;
        }
        seen.push_back(picture);
        if (!kind.look.empty() && kind.lasts == 0) {
            Studio bare(field_of("floor"));
            const platform::Image bare_picture = greyscale(bare.picture_of(duel()));
            EXPECT_GT(differences(picture, greyscale(studio.picture_of(duel(), 7))),
                      differences(bare_picture, greyscale(bare.picture_of(duel(), 7))) + 30)
                << kind.name;
        }
    }
}

TEST(Workings, ABeltsArrowsGoItsWayAtItsSpeed) {
    Studio studio(field_of("belt_down"));
    const Drawing::Sprite before = studio.drawing_of(duel()).sprites("terrain/belt_mark").at(1);
    EXPECT_TRUE(studio.drawing_of(duel(), 3).shows("terrain/belt_mark",
                                                   {.at = before.at + Vec2{0, 0.1F}, .angle = 90}));
}

TEST(Workings, WindShowsOnlyWhereItBlows) {
    const auto gusts = Studio(field_of("fan_down")).drawing_of(duel()).sprites("effects/gust");
    EXPECT_GE(gusts.size(), 4U);
    for (const Drawing::Sprite& gust : gusts) {
        EXPECT_TRUE(Rect::between({8, 3}, {10, 7}).contains(gust.at));
    }
}

TEST(Workings, APressShowsAboveTheTanksUntilItLifts) {
    Studio studio(field_of("floor"));
    Frame frame = duel();
    frame.tile_changes = {{.tile = tile_at(gunner_place), .terrain = terrain_id(shipped_rules(), "press")}};
    const Drawing down = studio.drawing_of(frame);
    EXPECT_GT(down.sprites("terrain/press").at(0).order, down.sprites("tanks/gunner_hull").at(0).order);
    frame.tile_changes.push_back({.tile = tile_at(gunner_place)});
    EXPECT_FALSE(studio.drawing_of(frame).has("terrain/press"));
}

TEST(Workings, AModChoosesALookFromData) {
    Scene scene = field_of("belt_up");
    scene.kinds[scene.terrain[{8, 1}]].look = "sludge";
    const view::Looks looks = looks_with("[terrain.sludge]\npool = '#20c040'\ncolour = '#20c040'");
    const Colour colour = Studio(scene, {}, 320, 180, looks).drawing_of(duel()).colour_at({9, 2});
    EXPECT_GT(colour.g, 3 * colour.r);
}

TEST(Workings, ARelaysNeedlePointsAlongItsLinkOrElseAtWhatItSees) {
    Frame frame = duel();
    frame.relays = {{Id{3}, "relay", {9, 1}, 0.45F, Id{4}, Id{2}},
                    {Id{4}, "relay", {9, 3.5F}, 0.45F, Id::none, Id{2}}};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("marks/relay_needle", {.at = {9, 1}, .angle = 90}));
    EXPECT_TRUE(drawing.shows("marks/relay_needle", {.at = {9, 3.5F}, .angle = 180}));
    EXPECT_TRUE(drawing.spans(lightened(signals().player, 0.45F), Rect::between({8.9F, 1}, {9.1F, 3.05F})));
}

} // namespace
} // namespace ib::test
