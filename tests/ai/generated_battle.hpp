#pragma once

#include "watching.hpp"

#include <cstdlib>
#include <optional>
#include <ostream>
#include <sstream>

// Small battles made from a seed, for properties that must hold on any map.

namespace ib::test {

struct Seeds {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
};

/// `quick`, unless IRONBEARING_SWEEP holds a first seed and a count, as in "5000 2000".
inline Seeds seeds_or(Seeds quick) {
    if (const char* sweep = std::getenv("IRONBEARING_SWEEP")) {
        std::istringstream(sweep) >> quick.first >> quick.count;
    }
    return quick;
}

using Lineup = std::vector<const TankKind*>;

/// Every kind alone, and with every kind. Each phase of a boss is a kind, but two bosses never meet.
inline std::vector<Lineup> lineups_of(const Rules& rules) {
    const auto is_part = [&](const TankKind& kind) {
        return std::ranges::any_of(rules.enemies, [&](const TankKind& boss) {
            return std::ranges::count(boss.parts, kind.name, &Part::kind) > 0;
        });
    };
    Lineup kinds;
    std::vector<Lineup> lineups;
    for (const TankKind& kind : rules.enemies) {
        if (!is_part(kind)) {
            kinds.push_back(&kind);
            lineups.push_back({&kind});
            for (const TankKind* other : kinds) {
                if (!other->boss) {
                    lineups.push_back({&kind, other});
                }
            }
        }
    }
    return lineups;
}

/// Steel, brick, water, mud, ice, crates and barrels, as loose blocks or as corridors one tile wide.
class GeneratedMap {
public:
    GeneratedMap(Random& random, int least_side) : random_(random) {
        // One draw to a statement, since compilers evaluate arguments in different orders.
        const int height = least_side + random.below(7);
        tiles_ = TileMap<char>(least_side + random.below(12), height, '.');
        if (random_.chance(0.35F)) {
            dig_corridors();
        } else {
            const int longest = random_.below(6);
            scatter("####%%~~", area() / (5 + random_.below(25)), longest);
        }
        for (const auto* letters : {"_", ",_", "xxo"}) {
            if (random_.chance(0.25F)) {
                scatter(letters, area() / 12, letters[0] == 'x' ? 0 : 6, '.');
            }
        }
        if (random_.chance(0.1F)) {
            scatter("_", area(), 6, '.'); // nearly all ice
        }
    }

    /// Clears a square for a hull, where no other has been put. `letter` marks its top left tile.
    std::optional<Tile> place(int size, char letter = '.') {
        for (int tries = 0; tries < 100; ++tries) {
            const Tile corner{random_.below(tiles_.width() - size + 1),
                              random_.below(tiles_.height() - size + 1)};
            bool free = size > 1 || tiles_[corner] != '#';
            for (const Tile tile : tiles_under(corner, size)) {
                free = free && std::ranges::count(taken_, tile) == 0;
            }
            if (free) {
                for (const Tile tile : tiles_under(corner, size)) {
                    tiles_[tile] = tile == corner ? letter : '.';
                    taken_.push_back(tile);
                }
                return corner;
            }
        }
        return std::nullopt;
    }

    std::string text() const {
        std::string rows;
        tiles_.for_each_tile([&](Tile tile) {
            rows += tile.x == 0 && tile.y > 0 ? "\n" : "";
            rows += tiles_[tile];
        });
        return rows;
    }

private:
    int area() const { return tiles_.width() * tiles_.height(); }
    Tile any_tile() { return {random_.below(tiles_.width()), random_.below(tiles_.height())}; }
    char any_of(std::string_view letters) { return letters[random_.below(static_cast<int>(letters.size()))]; }

    /// Straight runs of up to `longest` further tiles, laid only `over` one letter if that is given.
    void scatter(std::string_view letters, int runs, int longest, char over = 0) {
        for (; runs > 0; --runs) {
            const char letter = any_of(letters);
            const Tile step = random_.chance(0.5F) ? Tile{1, 0} : Tile{0, 1};
            Tile tile = any_tile();
            for (int left = random_.below(longest + 1); left >= 0 && tiles_.contains(tile); --left) {
                tiles_[tile] = over == 0 || tiles_[tile] == over ? letter : tiles_[tile];
                tile = tile + step;
            }
        }
    }

    /// A maze, with a few more openings so that it has loops.
    void dig_corridors() {
        const std::string_view walls = random_.chance(0.6F) ? "#" : "###%~";
        tiles_.for_each_tile([&](Tile tile) { tiles_[tile] = any_of(walls); });
        dig_from({0, 0});
        scatter(".", random_.below(5), 1);
    }

    void dig_from(Tile tile) {
        tiles_[tile] = '.';
        const int first = random_.below(4);
        for (int turn = 0; turn < 4; ++turn) {
            const Tile step = nav::steps[static_cast<std::size_t>((first + turn) % 4) * 2];
            if (tiles_.value_or(tile + step + step, '.') != '.') {
                tiles_[tile + step] = '.';
                dig_from(tile + step + step);
            }
        }
    }

    Random& random_;
    TileMap<char> tiles_;
    std::vector<Tile> taken_;
};

struct GeneratedBattle {
    std::string map;
    std::string more;
    ScenarioOptions options;
};

/// The seed picks a lineup in turn. One battle in four has up to four more tanks.
inline GeneratedBattle generate_battle(const Rules& rules, const std::vector<Lineup>& lineups,
                                       std::uint64_t seed) {
    Random random(seed);
    const auto any_of = [&](const auto& things) {
        return things[random.below(static_cast<int>(things.size()))];
    };
    Lineup lineup = lineups[seed % lineups.size()];
    for (int more = random.chance(0.25F) ? 1 + random.below(4) : 0; more > 0; --more) {
        if (const TankKind* kind = any_of(lineups).back(); !kind->boss) {
            lineup.push_back(kind);
        }
    }
    GeneratedMap map(random, std::ranges::any_of(lineup, &TankKind::boss) ? 9 : 4);
    map.place(1, 'P');
    std::string more = random.chance(0.3F) ? fixed_player : tough_player;
    const bool alert = random.chance(0.7F);
    for (const TankKind* kind : lineup) {
        if (const auto corner = map.place(kind->size())) {
            more += enemy(kind->name, *corner, alert ? "alert = true" : "");
        }
    }
    return {map.text(), more, {.difficulty = any_of(rules.difficulties).name, .seed = seed}};
}

/// As a level's file, for `ironbearing sim`.
inline std::ostream& operator<<(std::ostream& out, const GeneratedBattle& battle) {
    return out << "# --seed " << battle.options.seed << " --difficulty " << battle.options.difficulty
               << "\nmap = '''\n"
               << battle.map << "\n'''\n"
               << battle.more;
}

} // namespace ib::test
