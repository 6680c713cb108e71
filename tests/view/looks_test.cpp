#include "support/folders.hpp"
#include "view/studio.hpp"

namespace ib::test {
namespace {

/// A few moments of a missile's flight, a blow to a prop, and a pick-up. The kinds are as given.
Drawing things_called(const std::string& weapon, const std::string& prop, const std::string& pickup,
                      const view::Looks& looks = shipped_looks(), Team team = Team::friendly) {
    Studio studio(still_field(), {}, 320, 180, looks);
    Frame frame = duel();
    frame.props = {{.id = Id{7}, .kind = prop, .position = spot, .radius = 0.2F}};
    frame.pickups = {{.id = Id{8}, .kind = pickup, .position = {9, 5}}};
    frame.events = {{.kind = EventKind::prop_hit, .at = spot, .name = prop}};
    for (const float x : {1.0F, 3.0F, 5.0F}) {
        frame.missiles = {{.id = Id{9}, .team = team, .weapon = weapon, .position = {x, 1}}};
        studio.run(frame);
        frame.events.clear();
    }
    return studio.drawing();
}

/// Of the trail's bright thread, where it is widest.
float trail_width(const Drawing& drawing) {
    std::vector<Vec2> thread = drawing.outline(signals().player);
    std::erase_if(thread, [](Vec2 point) { return std::abs(point.x - 2.72F) > 0.1F; });
    return thread.empty() ? 0 : 2 * (std::ranges::max(thread, {}, &Vec2::y).y - 1);
}

TEST(Looks, TheGamesOwnKindsHaveTheirOwn) {
    const Drawing swarm = things_called("swarm", "crate", "repair");
    const Drawing flanker = things_called("flanker", "barrel", "shield");
    EXPECT_TRUE(swarm.shows("shots/swarm", {{5, 1}}));
    EXPECT_TRUE(flanker.shows("shots/flanker", {{5, 1}}));
    const float usual = trail_width(things_called("missile", "crate", "repair"));
    EXPECT_LT(trail_width(swarm), usual * 0.8F);
    EXPECT_GT(trail_width(flanker), usual * 1.2F);

    const Colour timber = swarm.sprites("effects/chunk").at(0).tint;
    const Colour metal = flanker.sprites("effects/chunk").at(0).tint;
    EXPECT_GT(timber.r, timber.b + 80);
    EXPECT_LT(metal.r, metal.b);
}

TEST(Looks, AModsKindsCanTakeThoseOfTheGamesOwnThroughDataAlone) {
    const view::Looks modded = looks_with(R"(
        missiles.dart = { sprite = "swarm", trail = 0.6 }
        missiles.lance = { sprite = "flanker", trail = 1.35 }
        props.chest = { sprite = "crate", debris = "#c08a4a" }
        props.drum = { sprite = "barrel" }
        pickups.kit = { sprite = "repair" })");
    EXPECT_TRUE(things_called("dart", "chest", "kit", modded).image ==
                things_called("swarm", "crate", "repair").image);
    EXPECT_TRUE(things_called("lance", "drum", "kit", modded).image ==
                things_called("flanker", "barrel", "repair").image);
    EXPECT_TRUE(things_called("dart", "chest", "kit", modded, Team::enemy).shows("shots/swarm", {{5, 1}}));
}

TEST(Looks, AModChangesOnlyTheKeysThatItGives) {
    const view::Looks modded =
        looks_with("props.crate = { sprite = 'barrel', radius = 0.1 }\nmissiles.swarm.sprite = 'absent'");
    const Drawing drawing = things_called("swarm", "crate", "repair", modded);
    EXPECT_TRUE(drawing.shows("props/barrel", {.at = spot, .scale = 2}));
    EXPECT_EQ(modded.prop("crate").debris, shipped_looks().prop("crate").debris);
    EXPECT_TRUE(drawing.shows("shots/swarm", {{5, 1}})) << "A sprite that is not there is passed over";
}

TEST(Looks, AKindWithNoSpriteGetsAStandIn) {
    const Drawing drawing = things_called("new", "new", "new");
    EXPECT_TRUE(drawing.shows("shots/missile", {{5, 1}}));
    EXPECT_TRUE(drawing.shows("props/crate", {.at = spot, .scale = 0.5F}));
    EXPECT_TRUE(drawing.shows("pickups/swarm", {.at = {9, 4.9F}, .slack = 0.06F}));
    EXPECT_TRUE(things_called("swarm", "new", "new", shipped_looks(), Team::enemy)
                    .shows("shots/enemy_missile", {{5, 1}}));

    Frame frame = duel();
    frame.tanks[0].sprite = frame.tanks[1].sprite = "new";
    EXPECT_TRUE(drawing_of(frame).shows("tanks/player_hull", {.at = player_place}));
    frame.tanks[0].team = Team::enemy;
    frame.tanks[0].radius = 0.6F;
    frame.tanks[1].radius = 1.7F;
    EXPECT_TRUE(drawing_of(frame).shows("tanks/gunner_turret", {.at = player_place, .scale = 1.5F}));
    EXPECT_TRUE(drawing_of(frame).shows("tanks/heavy_hull", {.at = gunner_place, .scale = 2}));
    const view::Looks modded = looks_with("stand_ins.tank = { sprite = 'scout', radius = 0.3 }");
    EXPECT_TRUE(drawing_of(frame, 1, modded).shows("tanks/scout_hull", {.at = player_place, .scale = 2}));
}

TEST(Looks, ABadColourIsReportedWhereItStands) {
    const ScratchFolder folder;
    folder.write("looks.toml", "format = 1\n[worlds.moon]\nsteel = \"grey\"\n");
    Diagnostics diagnostics;
    EXPECT_FALSE(view::read_looks(folder.path(), diagnostics));
    EXPECT_NE(diagnostics.text().find("looks.toml:3:9: error: this is not a colour"), std::string::npos)
        << diagnostics.text();
}

} // namespace
} // namespace ib::test
