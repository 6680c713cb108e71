#include "cli/commands.hpp"

namespace ib::cli {

void declare_bench(Syntax program, const CommonOptions& common) {
    const Syntax bench = program.command("bench", "Measure a part of the game");
    declare_bench_paths(bench);
    declare_bench_guidance(bench);
    declare_bench_battle(bench, common);
    declare_bench_render(bench, common);
    declare_bench_game(bench, common);
}

} // namespace ib::cli
