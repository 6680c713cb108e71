#include "tools/bench/idle.hpp"

#include "content/levels/read_level.hpp"
#include "tools/bench/stopwatch.hpp"

#include <stdexcept>

namespace ib::bench {

match::Setup brick_field(std::shared_ptr<const Rules> rules, int side, const Difficulty& difficulty) {
    std::string rows;
    for (const Tile tile : tiles_under({0, 0}, side)) {
        rows += (tile.x + tile.y) % 2 == 0 ? '.' : '%';
        rows += tile.x + 1 == side ? "\n" : "";
    }
    rows.front() = 'P';
    rows[rows.size() - 2] = 'd';
    Diagnostics diagnostics;
    std::optional<Level> level = parse_level("map = '''\n" + rows + "'''\n", "bricks", *rules, diagnostics);
    if (!level) {
        throw std::runtime_error("the field of bricks needs the map letters . % P and d in data/");
    }
    return {.rules = std::move(rules),
            .level = std::make_shared<const Level>(*std::move(level)),
            .difficulty = difficulty};
}

IdleTimes time_idling(const std::shared_ptr<const Rules>& rules, const Difficulty& difficulty) {
    const auto time_on = [&](int side) {
        constexpr Ticks ticks = 60 * ticks_per_second;
        match::Match battle(brick_field(rules, side, difficulty));
        const auto idle = [&] {
            for (Ticks done = 0; done < ticks; ++done) {
                battle.tick(Command{});
            }
        };
        return microseconds_for(idle) / ticks;
    };
    return {time_on(small_field), time_on(large_field)};
}

} // namespace ib::bench
