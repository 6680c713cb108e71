#include "view/studio.hpp"

namespace ib::test {
namespace {

/// What an event must leave at its place: a sprite, or else a ring.
struct Sign {
    EventKind kind;
    std::string_view sprite;
    Colour colour;
};

std::vector<Sign> signs_of_events() {
    using enum EventKind;
    using platform::rgb;
    const Colour hot_metal = rgb(0xffb23e);
    const Colour pale_smoke = rgb(0xd9d6d2);
    const view::WorldLook& look = shipped_looks().world("still");
    const auto& [player, enemy, warning, good] = signals();
    return {{windup_began, "", enemy},
            {shell_fired, "effects/muzzle", mix(enemy, hot_metal, 0.5F)},
            {missile_fired, "effects/muzzle", mix(enemy, hot_metal, 0.5F)},
            {lob_fired, "", pale_smoke},
            {mine_laid, "", enemy},
            {out_of_ammo, "effects/smoke", pale_smoke},
            {boost_began, "effects/smoke", look.dust},
            {ricochet, "effects/star", enemy},
            {wall_hit, "effects/star", hot_metal},
            {wall_broken, "effects/smoke", mix(look.brick, look.dust, 0.55F)},
            {tank_hit, "effects/star", hot_metal},
            {deflected, "effects/star", rgb(0xcfe0ff)},
            {rammed, "effects/smoke", look.dust},
            {tank_destroyed, "effects/puff", rgb(0xf04a1a)},
            {phase_changed, "effects/puff", rgb(0xf04a1a)},
            {prop_broken, "effects/smoke", look.dust},
            {explosion, "", mix(enemy, rgb(0xfffbe0), 0.8F)},
            {fizzled, "effects/smoke", pale_smoke},
            {shot_down, "effects/puff", rgb(0xf04a1a)},
            {seeker_fooled, "", warning},
            {repaired, "effects/plus", good},
            {picked_up, "", good},
            {lock_lost, "", player},
            {noticed, "", warning},
            {switch_pressed, "", good},
            {gate_opened, "", good},
            {terrain_laid, "effects/smoke", look.dust},
            {ground_hurt, "effects/smoke", pale_smoke},
            {relayed, "", enemy},
            {radio, "", player},
            {objective_changed, "", good},
            {wave_announced, "", warning},
            {tank_arrived, "", enemy},
            {revived, "effects/plus", good},
            {escort_home, "effects/plus", good},
            {flak_fired, "effects/star", mix(enemy, hot_metal, 0.5F)},
            {missile_stolen, "effects/star", enemy},
            {shutters_shut, "effects/smoke", pale_smoke},
            {shutters_opened, "effects/smoke", pale_smoke},
            {battle_won, "", player}};
}

Frame duel_with(const Event& event) {
    Frame frame = duel();
    frame.events = {event};
    return frame;
}

TEST(Events, EachLeavesItsOwnSignWhereItHappened) {
    const std::vector<Sign> signs = signs_of_events();
    for (const auto& [kind, sprite, colour] : signs) {
        const Drawing drawing =
            drawing_of(duel_with({.kind = kind, .at = spot, .team = Team::enemy, .size = 0.5F}));
        EXPECT_TRUE(sprite.empty() ? drawing.rings(colour, spot, 0.1F, 1.1F)
                                   : drawing.shows(sprite, {.at = spot, .tint = colour, .slack = 0.6F}))
            << name_of(kind);
    }
    // The other seven have tests of their own: three below, one among the instruments, one of shake, and two
    // among the celebrations.
    EXPECT_EQ(signs.size() + 7, names_of(EventKind{}).size()) << "A new kind of event needs a sign";
}

TEST(Events, AFlareThrowsSparksTheWayThatItGoes) {
    const Drawing drawing = drawing_of(duel_with({EventKind::flare_fired, spot, 90}));
    const std::vector<Vec2> sparks = drawing.outline(lightened(platform::rgb(0xffb23e), 0.8F));
    ASSERT_FALSE(sparks.empty());
    for (const Vec2 point : sparks) {
        EXPECT_LT(distance(point, spot), 0.2F);
    }
    EXPECT_GT(std::ranges::max(sparks, {}, &Vec2::y).y, spot.y + 0.05F);
}

TEST(Events, AHitChipsAPropAwayFromTheShot) {
    const auto chips = drawing_of(duel_with({EventKind::prop_hit, spot, 180}), 8).sprites("effects/chunk");
    ASSERT_EQ(chips.size(), 4U);
    for (const Drawing::Sprite& chip : chips) {
        EXPECT_LT(chip.at.x, spot.x);
    }
}

TEST(Events, OnlyAPlayersReloadIsRinged) {
    Frame frame = duel_with({EventKind::missile_loaded, player_place, 0, Team::friendly, Id{1}});
    EXPECT_TRUE(drawing_of(frame).rings(signals().player, player_place, 0.5F, 0.9F));
    frame.tanks[1].team = Team::friendly;
    frame.events[0].subject = Id{2};
    EXPECT_TRUE(drawing_of(frame).outline(signals().player).empty());
}

TEST(Events, AShotFlashesAtTheEndOfTheBarrelAndDrivesTheTurretBack) {
    Frame frame = duel_with({EventKind::shell_fired, player_place, 90, Team::friendly, Id{1}});
    frame.tanks[0].turret = 90;
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("effects/muzzle", {player_place + Vec2{0, 0.93F}, 90, signals().player}));
    EXPECT_TRUE(drawing.shows("tanks/player_turret", {player_place - Vec2{0, 0.13F}, 90}));
}

TEST(Events, AHitWhitensTheTankAndKnocksItBack) {
    const Drawing drawing = drawing_of(duel_with({EventKind::tank_hit, spot, 90, Team::enemy, Id{2}}));
    EXPECT_TRUE(drawing.shows("tanks/gunner_hull", {.at = gunner_place + Vec2{0, 0.07F},
                                                    .tint = platform::white,
                                                    .finish = platform::Finish::silhouette}));
}

TEST(Events, ATrailLiesAlongTheFlightForOverASecondAndThenGoes) {
    Studio studio;
    Frame frame = duel();
    for (int tick = 0; tick <= 40; ++tick) {
        frame.missiles = {
            {.id = Id{9}, .team = Team::friendly, .position = {1.28F + 0.2F * static_cast<float>(tick), 1}}};
        studio.run(frame);
    }
    constexpr Colour smoke = platform::rgb(0xf2fbff);
    EXPECT_TRUE(studio.drawing().spans(smoke, Rect::between({1.2F, 0.95F}, {9, 1.05F})));
    const Drawing later = studio.drawing_of(duel(), 75);
    EXPECT_TRUE(later.spans(smoke, Rect::between({1.45F, 0.6F}, {9.1F, 1.05F}))) << "It drifts with the wind";
    EXPECT_FALSE(later.outline(signals().player).empty());
    EXPECT_EQ(differences(studio.picture_of(duel(), 120), drawing_of(duel()).image), 0);
}

TEST(Events, ABossGoesOnExplodingAfterAnOrdinaryTankIsDone) {
    const auto long_after_the_death_of = [](float radius) {
        return drawing_of(duel_with({.kind = EventKind::tank_destroyed, .at = spot, .size = radius}),
                          to_ticks(1.55F));
    };
    EXPECT_FALSE(long_after_the_death_of(0.85F).has("effects/puff"));
    EXPECT_TRUE(long_after_the_death_of(1.4F).shows("effects/puff", {.at = spot, .slack = 0.1F}));
}

TEST(Events, ABossHullStaysToBreakUpAndOnlyThenIsAWreck) {
    Frame alive = duel();
    alive.tanks[1].phases_left = 1;
    Frame dead = duel_with({.kind = EventKind::tank_destroyed, .at = gunner_place, .subject = Id{2}});
    dead.tanks.pop_back();
    dead.props = {{.id = Id{3}, .kind = "hulk", .wreck_of = alive.tanks[1].sprite, .position = gunner_place}};
    Studio studio;
    studio.run(alive);
    const Drawing breaking = studio.drawing_of(dead, to_ticks(death_throes / 2));
    EXPECT_TRUE(breaking.shows("tanks/gunner_turret", {.at = gunner_place, .slack = 0.2F}));
    EXPECT_FALSE(breaking.has("effects/breach"));
    dead.events.clear();
    const Drawing wrecked = studio.drawing_of(dead, to_ticks(death_throes + 1));
    EXPECT_FALSE(wrecked.shows("tanks/gunner_turret", {.at = gunner_place, .slack = 0.2F}));
    EXPECT_TRUE(wrecked.has("effects/breach"));
}

} // namespace
} // namespace ib::test
