#include "records/replay/solution.hpp"

#include "rules/sim/battle/puzzles.hpp"

#include <fmt/format.h>

namespace ib::replay {

std::optional<InputScript> proved_solution(match::Setup puzzle, const SourceFile& solution,
                                           Diagnostics& diagnostics) {
    constexpr Ticks patience = 600 * ticks_per_second;
    std::optional<InputScript> script = parse_script(solution.bytes, solution.name, diagnostics);
    if (!script) {
        return std::nullopt;
    }
    const int par = puzzle.level->puzzle.value().par;
    match::Match battle(std::move(puzzle));
    for (InputScript playing = *script; battle.outcome() == Outcome::running && battle.ticks() < patience;) {
        battle.tick(playing.next());
    }
    const int shots = sim::shots_fired(battle.world());
    if (battle.outcome() != Outcome::won) {
        diagnostics.error(
            solution.name,
            fmt::format("this does not solve the puzzle beside it: the battle is {} at tick {}, after {} {}; "
                        "solve it at par in the game, and choose 'Keep as the answer'",
                        battle.outcome() == Outcome::lost ? "lost" : "still running", battle.ticks(), shots,
                        shots == 1 ? "shot" : "shots"));
        return std::nullopt;
    }
    if (shots > par) {
        diagnostics.error(
            solution.name,
            fmt::format("this takes {} shots, but par is {}; raise 'par', or keep a better answer", shots,
                        par));
        return std::nullopt;
    }
    if (shots < par) {
        diagnostics.warning(solution.name,
                            fmt::format("par is {}, but this needs only {}; lower 'par'", par, shots));
    }
    return script;
}

} // namespace ib::replay
