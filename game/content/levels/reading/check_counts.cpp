#include "content/levels/reading/check_counts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

/// Box2D keeps a contact for every pair in a pile.
constexpr int tallest_pile = 4;
constexpr std::ptrdiff_t most_relays = 256;

void check_piles(const std::vector<EnemyPlacement>& enemies, const std::vector<Placement>& props,
                 const LevelTiles& tiles, DataTable& file) {
    std::map<Tile, int> piles;
    const auto pile_up = [&](Tile at, int size) {
        for (const Tile tile : tiles_under(at, size)) {
            if (++piles[tile] == tallest_pile + 1) {
                file.source().error(
                    tiles.place_of(at),
                    fmt::format("too many tanks and props on the tile [{}, {}]: the limit is {}; "
                                "spread them out",
                                tile.x, tile.y, tallest_pile));
                return;
            }
        }
    };
    for (const EnemyPlacement& enemy : enemies) {
        pile_up(enemy.at, enemy.kind->size());
    }
    for (const Placement& prop : props) {
        pile_up(prop.at, 1);
    }
}

} // namespace

void check_counts(const Level& level, const Rules& rules, std::size_t enemy_tables, const LevelTiles& tiles,
                  DataTable& file) {
    std::size_t enemies = level.enemies.size();
    std::size_t pickups = level.pickups.size();
    std::size_t props = level.props.size();
    std::size_t switches = level.switches.size();
    std::size_t laid = 0;
    for (const Wave& wave : level.waves) {
        enemies += wave.enemies.size();
        pickups += wave.pickups.size();
        for (const Patch& patch : wave.terrain) {
            laid += static_cast<std::size_t>(patch.tiles.count());
        }
    }
    for (const Gate& gate : level.gates) {
        switches += gate.switches.size();
    }
    for (const Trigger& trigger : level.triggers) {
        then::Bring together;
        for (const then::Bring* things : trigger.all<then::Bring>()) {
            std::ranges::copy(things->tanks, std::back_inserter(together.tanks));
            std::ranges::copy(things->props, std::back_inserter(together.props));
            pickups += things->pickups.size();
        }
        enemies += together.tanks.size();
        props += together.props.size();
        check_piles(together.tanks, together.props, tiles, file);
    }
    const auto check = [&](std::size_t count, std::string_view things) {
        if (count > most_of_a_thing) {
            file.error("map", fmt::format("too many {}: the limit is {}", things, most_of_a_thing));
        }
    };
    check(std::max(enemies, enemy_tables), "enemies");
    check(props, "props");
    const auto is_relay = [&](const Placement& prop) {
        return find_named(rules.props, prop.kind)->is_relay();
    };
    if (std::ranges::count_if(level.props, is_relay) > most_relays) {
        file.error("map", fmt::format("too many relays: the limit is {}", most_relays));
    }
    check(pickups, "pick-ups");
    check(switches, "switches");
    check(laid, "tiles laid by waves");

    check_piles(level.enemies, level.props, tiles, file);
    check_piles(level.allies, {}, tiles, file);
    for (const Wave& wave : level.waves) {
        check_piles(wave.enemies, {}, tiles, file);
    }
}

} // namespace ib
