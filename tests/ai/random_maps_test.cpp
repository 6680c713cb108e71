#include "generated_battle.hpp"

namespace ib::test {
namespace {

constexpr int map_width = 26;
constexpr int map_height = 18;

/// Short walls of steel, brick and water, some mud, a player, and a handful of chasers.
std::string random_map(Random& random) {
    std::string map = open_field(map_width, map_height, {0, 0});
    map.front() = '.';
    const auto at = [&](int x, int y) -> char& {
        return map[y % map_height * (map_width + 1) + x % map_width];
    };
    for (int walls = 10 + random.below(40); walls > 0; --walls) {
        const char letter = "###%%~,"[random.below(7)];
        const int x = random.below(map_width);
        const int y = random.below(map_height);
        const int across = random.below(2);
        for (int step = random.below(6); step >= 0; --step) {
            at(x + step * across, y + step * (1 - across)) = letter;
        }
    }
    for (const char letter : std::string_view("ggggP")) {
        const int x = random.below(map_width);
        at(x, random.below(map_height)) = letter;
    }
    return map;
}

/// Where the tanks are that have stopped to shoot, and those that are queued nose to tail behind them.
std::vector<Vec2> firing_line(const std::vector<MindReport>& minds) {
    std::vector<Vec2> line;
    for (const MindReport& mind : minds) {
        if (mind.tactic != Tactic::approach && mind.path.empty()) {
            line.push_back(mind.position);
        }
    }
    for (std::size_t index = 0; index < line.size(); ++index) {
        for (const MindReport& mind : minds) {
            if (distance(mind.position, line[index]) < 1.5F && std::ranges::count(line, mind.position) == 0) {
                line.push_back(mind.position);
            }
        }
    }
    return line;
}

bool should_be_moving(const Scenario& battle, const std::vector<MindReport>& minds, const MindReport& mind) {
    return battle.world().terrain.routes().connected(tile_at(mind.position),
                                                     tile_at(battle.player().position)) &&
           std::ranges::count(firing_line(minds), mind.position) == 0;
}

struct Record {
    Vec2 milestone;
    Ticks reached = 0;
    Tactic tactic = Tactic::patrol;
    int changes = 0;
};

TEST(RandomMaps, NoChaserWithAWayOpenStallsAndNoneChangesStateMoreThanOnceASecond) {
    constexpr Seconds duration = 16;
    const auto all_hearing = [](Rules& rules) {
        std::ranges::for_each(rules.enemies, [](TankKind& kind) {
            kind.mind.awareness_range = 1000;
            kind.health = 1000;
        });
    };
    const Seeds seeds = seeds_or({1, 200});
    for (std::uint64_t seed = seeds.first; seed < seeds.first + seeds.count; ++seed) {
        Random random(seed);
        const std::string map = random_map(random);
        Scenario battle(map, tough_player, {.seed = seed, .amend_rules = all_hearing});
        std::vector<Record> records(battle.enemy_count());
        Command player;
        while (battle.world().tick < to_ticks(duration) && !records.empty()) {
            // The player drives about, and brings walls down.
            if (random.chance(0.15F)) {
                const Vec2 way = direction(random.spread(180));
                const bool fires = random.chance(0.5F);
                const bool drives = random.chance(0.5F);
                player = aimed_at(battle.player().position + way * 5,
                                  driving(drives ? way : Vec2{}, {.fire = fires}));
            }
            battle.run(0.2F, player);
            const std::vector<MindReport> minds = battle.match().minds().insights(battle.world());
            for (std::size_t index = 0; index < records.size(); ++index) {
                Record& record = records[index];
                const MindReport& mind = minds[index];
                record.changes += std::exchange(record.tactic, mind.tactic) != mind.tactic ? 1 : 0;
                if (distance(mind.position, record.milestone) > 0.75F ||
                    !should_be_moving(battle, minds, mind)) {
                    record.milestone = mind.position;
                    record.reached = battle.world().tick;
                }
                ASSERT_LE(battle.world().tick - record.reached, to_ticks(3))
                    << "seed " << seed << ", at " << mind.position.x << ", " << mind.position.y << " on "
                    << mind.errand << "\n"
                    << map;
                ASSERT_LE(record.changes, duration) << "seed " << seed;
            }
        }
    }
}

/// It is under power, and its hull is against a wall.
bool scrapes_a_wall(const sim::World& world, const sim::Tank& tank) {
    return tank.boost.winding == 0 && dot(normalized(tank.command.drive()), direction(tank.hull)) > 0.9F &&
           std::ranges::any_of(nav::steps, [&](Tile step) {
               return world.terrain
                   .under(tank.position + normalized(corner_of(step)) * (tank.radius() + 0.015F))
                   .stops_tanks;
           });
}

/// Counts the times that an angle swings back the other way within a tenth of a second.
struct Shivers {
    Degrees angle = 0;
    Degrees swing = 0;
    Ticks swung_at = 0;
    int count = 0;

    void see(Degrees next, Ticks now) {
        if (const Degrees turn = turn_between(std::exchange(angle, next), next); std::abs(turn) > 1.5F) {
            count += turn * swing < 0 && now - swung_at <= 6 ? 1 : 0;
            swing = turn;
            swung_at = now;
        }
    }
};

TEST(RandomMaps, NoKindJittersOrGrindsAlongWalls) {
    for (const auto* kind : {"gunner", "scout", "heavy", "carrier", "sniper", "banker", "mortar", "layer",
                             "rammer", "jammer", "mender"}) {
        int ticks = 0;
        int scrapes = 0;
        Shivers hull;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Random random(seed);
            std::string map = random_map(random);
            std::ranges::replace(map, 'g', '.');
            if (map.substr(0, 2) + map.substr(map_width + 1, 2) != "....") {
                continue;
            }
            Scenario battle(map, tough_player + enemy(kind, {0, 0}, "alert = true"), {.seed = seed});
            for (int leg = 0; leg < 20; ++leg) {
                const Vec2 way = direction(random.spread(180));
                watch(
                    battle, 1,
                    [&] {
                        hull.see(battle.enemy().hull, ++ticks);
                        scrapes += scrapes_a_wall(battle.world(), battle.enemy()) ? 1 : 0;
                    },
                    driving(leg % 2 == 0 ? way : Vec2{}));
            }
        }
        ASSERT_GT(ticks, to_ticks(60));
        EXPECT_LT(scrapes, ticks / 100) << kind;
        EXPECT_LT(hull.count, ticks / to_ticks(5)) << kind;
    }
}

} // namespace
} // namespace ib::test
