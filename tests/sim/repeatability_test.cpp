#include "fixtures.hpp"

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

} // namespace ib::sim
