#include "fixtures.hpp"
#include "tools/range/engagement.hpp"

// Seeded sweeps over many launches, with the shipped values.

namespace ib::sim {
namespace {

range::Engagement random_engagement(Random& random, float hit_radius) {
    return {.launch = random.spread(180),
            .range = random.between(3, 18),
            .target_speed = random.chance(0.25F) ? 0 : random.between(0, 3),
            .target_heading = random.spread(180),
            .hit_radius = hit_radius};
}

/// Presses the player against a wall of `material` with a tank pressed against its far side, and fires.
void expect_shelter(char material, std::string_view weapon, float speed, Random& random) {
    std::string map = "....|....\n....|....\n....|....\n...P|....\n....|....\n....|....\n....|....\n";
    std::replace(map.begin(), map.end(), '|', material);
    const std::string overrides =
        fmt::format("[player]\nlauncher = {{ base = '{}', speed = {}, salvo = 1 }}", weapon, speed);
    Scenario battle(map, dummy_at({5, 3}, "radius = 0.49") + overrides, {.seed = random.next()});
    battle.run(random.between(0, 0.3F), driving({random.chance(0.7F) ? 1.0F : -1.0F, 0}));
    const Vec2 aim = battle.player().position + direction(random.spread(80)) * 2;
    battle.press(aimed_at(aim, {.missile = true, .lock = true}));
    battle.run_until([&] { return battle.world().shells.empty() && battle.world().missiles.empty(); }, 6);
    ASSERT_GT(battle.count(EventKind::shell_fired) + battle.count(EventKind::missile_fired), 0);
    ASSERT_EQ(wounds_of(battle.enemy()), 0) << weapon << " at " << speed << " through " << material;
}

/// How far the real flight strays from the arc that was shown just before it.
float stray_from_arc(Scenario& battle, const Command& held) {
    Command command = held;
    command.preview = true;
    battle.press(command);
    const std::vector<Arc> arcs = battle.frame().cockpits.front().arcs;
    EXPECT_FALSE(arcs.empty());

    command.missile = true;
    battle.press(command);
    const std::vector<Missile> launched = battle.world().missiles;
    float worst = 0;
    for (std::size_t tick = 1; !battle.world().missiles.empty(); ++tick, battle.press({})) {
        for (std::size_t index = 0; index < launched.size(); ++index) {
            const std::vector<Vec2>& points = arcs.at(index).points;
            if (const Missile* missile = find_by_id(battle.world().missiles, launched[index].id)) {
                worst = std::max(
                    worst, distance(missile->flight.position, points[std::min(tick, points.size() - 1)]));
            }
        }
    }
    return worst;
}

} // namespace

TEST(MissileProperties, ItHitsFromEveryDirectionWithinItsTurnLimitAndNeverOrbits) {
    const Weapon missile = shipped_weapon("missile");
    Random random(1);
    for (int launch = 0; launch < 20'000; ++launch) {
        const auto engagement = random_engagement(random, 0.4F + missile.radius);
        const auto result = range::fly_engagement(missile, engagement);
        ASSERT_TRUE(result.hit) << "launch " << engagement.launch << " range " << engagement.range
                                << " target " << engagement.target_speed << " towards "
                                << engagement.target_heading;
        ASSERT_LE(result.sharpest_turn, missile.homing.turn_rate);
        ASSERT_LT(std::abs(result.circling), 450) << "more than one overshoot and one turn back";
    }
}

TEST(MissileProperties, NoLawOrWeaponKeepsCirclingOrPassesItsTurnLimit) {
    Random random(2);
    for (const char* name : {"missile", "swarm", "flanker"}) {
        Weapon weapon = shipped_weapon(name);
        weapon.homing.variation = 0;
        for (int launch = 0; launch < 4000; ++launch) {
            weapon.homing.guidance = static_cast<Guidance>(launch % 4);
            const auto result =
                range::fly_engagement(weapon, random_engagement(random, 0.4F + weapon.radius));
            ASSERT_TRUE(std::isfinite(result.turning));
            ASSERT_LE(result.sharpest_turn, weapon.homing.turn_rate);
            ASSERT_LT(std::abs(result.circling), 720) << name << " launch " << launch;
        }
    }
}

TEST(MissileProperties, InARealBattleItHitsFromEveryDirection) {
    for (const int range : {3, 4, 6, 11, 18}) {
        for (int heading = 0; heading < 360; heading += 15) {
            Scenario battle(open_field(50, 40, {15, 20}), dummy_at({15 + range, 20}));
            const Vec2 aim = battle.player().position + direction(static_cast<Degrees>(heading)) * 5;
            battle.press(aimed_at(aim, {.missile = true, .lock = true}));
            ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 5))
                << range << " tiles, " << heading << " degrees";
        }
    }
}

TEST(MissileProperties, NoShotOrBlastPassesAWallAtAnySpeedOrAtPointBlank) {
    Random random(3);
    for (int shot = 0; shot < 60; ++shot) {
        for (const char* weapon : {"cannon", "missile", "flanker"}) {
            const float speed = shot % 4 == 0 ? 100 : random.between(5, 100);
            expect_shelter(shot % 2 == 0 ? '#' : '%', weapon, speed, random);
        }
    }
}

TEST(MissileProperties, NoRaySlipsBetweenWallsThatTouchAtACorner) {
    const Scenario battle("P..#\n..#.\n.#..\n#...");
    Random random(4);
    for (int ray = 0; ray < 2000; ++ray) {
        const Vec2 way = ray % 2 == 0 ? Vec2{0.5F, 0.5F} : direction(random.between(1, 89));
        ASSERT_FALSE(battle.world().terrain.clear_between(Vec2{2, 2} - way, Vec2{2, 2} + way));
    }
}

TEST(MissileProperties, TheFlightKeepsWithinAQuarterTileOfItsArc) {
    Random random(5);
    for (int launch = 0; launch < 240; ++launch) {
        const char* weapon = std::array{"missile", "swarm", "flanker"}[launch % 3];
        // Too heavy to be knocked off its course by the first of a salvo.
        const std::string target =
            runner({34 + random.below(10), 24}, {38, 59}, random.between(0.5F, 3)) + "mass = 1000\n";
        Scenario battle(open_field(70, 60, {30, 30}),
                        target + fmt::format("[player]\nlauncher = '{}'", weapon), {.seed = random.next()});
        const Vec2 way = launch % 2 == 0 ? Vec2{} : direction(random.spread(90) + 180);
        const Command held = driving(way, aimed_at(Vec2{30, 30} + direction(random.spread(180)) * 8));
        battle.press({.lock = true});
        battle.run(0.5F, held);
        ASSERT_LT(stray_from_arc(battle, held), 0.25) << weapon << ", launch " << launch;
    }
}

} // namespace ib::sim
