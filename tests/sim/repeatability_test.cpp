#include "fixtures.hpp"
#include "support/whole_state.hpp"

namespace ib::sim {
namespace {

constexpr std::string_view busy_map = R"(
    ####################
    #P..%%....g...o..g.#
    #.W.%%..~~....o....#
    #..x....~~..**...g.#
    #.M..,,....___..%%.#
    #g...,,..#.___..%d.#
    ####################)";

Command random_command(Random& random) {
    Command command{.fire = random.chance(0.4F),
                    .missile = random.chance(0.1F),
                    .mine = random.chance(0.03F),
                    .flare = random.chance(0.03F),
                    .boost = random.chance(0.3F),
                    .lock = random.chance(0.1F)};
    command.set_drive({random.spread(1), random.spread(1)});
    command.set_aim({random.between(0, 20), random.between(0, 7)});
    return command;
}

std::uint64_t hash_after_mashing(std::uint64_t battle_seed, std::uint64_t input_seed) {
    Scenario battle(busy_map, "[player]\nhealth = 1000", {.seed = battle_seed});
    Random input(input_seed);
    for (int burst = 0; burst < 100; ++burst) {
        battle.run_ticks(12, random_command(input));
        for (const Tank& tank : battle.world().tanks) {
            EXPECT_TRUE(std::isfinite(tank.position.x + tank.position.y + tank.turret + tank.hull));
            EXPECT_FALSE(battle.world().terrain.under(tank.position).stops_tanks);
        }
    }
    return battle.match().hash();
}

} // namespace

TEST(Repeatability, OneSeedAndOneInputGiveOneBattle) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const std::uint64_t hash = hash_after_mashing(seed, seed);
        EXPECT_EQ(hash_after_mashing(seed, seed), hash);
        EXPECT_NE(hash_after_mashing(seed + 1, seed), hash);
        EXPECT_NE(hash_after_mashing(seed, seed + 1), hash);
    }
}

TEST(Repeatability, TwoRunsWithFourSeatsAgreeInTheirWholeState) {
    const test::ScenarioOptions options{.difficulty = "hard", .seats = 4};
    Scenario one(busy_map, "", options);
    Scenario other(busy_map, "", options);
    Random input(7);
    for (int burst = 0; burst < 100; ++burst) {
        for (Seat seat = 1; seat < options.seats; ++seat) {
            const Command command = random_command(input);
            one.hold(seat, command);
            other.hold(seat, command);
        }
        const Command command = random_command(input);
        one.run_ticks(12, command);
        other.run_ticks(12, command);
        ASSERT_EQ(test::first_difference(one.match(), other.match()), "");
    }
}

TEST(Repeatability, TheWholeStateShowsWhatTheHashLeavesOutAndSaysWhere) {
    const auto difference_after = [](const std::function<void(World&, ai::Mind&)>& change) {
        Scenario one("P.#...g\n.......", "");
        Scenario other("P.#...g\n.......", "");
        one.run(0.5F);
        other.run(0.5F);
        change(other.staged(), const_cast<ai::Mind&>(other.match().minds().all()[1]));
        EXPECT_EQ(one.match().hash(), other.match().hash());
        return test::first_difference(one.match(), other.match());
    };
    EXPECT_EQ(difference_after([](World& world, ai::Mind&) { world.tanks[1].team = Team::friendly; }),
              "tick 30: world.tanks[1].team: 1 against 0");
    EXPECT_EQ(difference_after([](World& world, ai::Mind&) {
                  world.tanks[1].kind = find_named(world.rules.enemies, "scout");
              }),
              "tick 30: world.tanks[1].kind: gunner against scout");
    EXPECT_TRUE(difference_after([](World&, ai::Mind& mind) {
                    mind.journey.route.set({}, Vec2{1, 1});
                }).starts_with("tick 30: minds[1].journey.route.ahead"));
    EXPECT_EQ(difference_after([](World&, ai::Mind& mind) { mind.next_cover = 9; }),
              "tick 30: minds[1].next_cover: 0 against 9");
}

TEST(ContractDeathTest, ABrokenOneStopsTheGameAndIsNamed) {
    EXPECT_DEATH(Scenario("P..", "", {.seats = 5}), "one to four seats");
    Scenario battle("P.d.d");
    EXPECT_DEATH(match::Match(battle.match().setup()).tick(std::array<Command, 2>{}),
                 "each seat gives one command");
    EXPECT_DEATH(battle.staged().tanks[0].body.set_velocity({std::nanf(""), 0}), "finite");
    battle.staged().pickups = {{.id = Id{9}, .kind = battle.world().rules.pickups.data()},
                               {.id = Id{8}, .kind = battle.world().rules.pickups.data()}};
    EXPECT_DEATH(battle.press({}), "rising order of id");
}

TEST(RulesVersion, ARepairAppliesOnlyToBattlesOfItsVersionOrLater) {
    match::Setup setup = Scenario("P..").match().setup();
    EXPECT_TRUE(match::Match(setup).world().rules_at_least(rules_version));
    setup.rules_version = rules_version - 1;
    EXPECT_FALSE(match::Match(setup).world().rules_at_least(rules_version));
}

} // namespace ib::sim
