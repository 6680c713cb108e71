#include "cli/commands.hpp"
#include "cli/replays.hpp"
#include "records/replay/script_writer.hpp"

#include <iostream>

namespace ib::cli {

void declare_inputs(Syntax program) {
    struct Options {
        std::string replay;
        int battle = 1;
    };
    const auto options = std::make_shared<Options>();
    Syntax inputs = program.command("inputs", "Print a replay's commands as an input script");
    inputs.text("REPLAY", "", options->replay, "The replay file");
    inputs.number("--battle", options->battle, 1, 10'000, "Which of a run's battles (1)");
    inputs.action([options] {
        const auto replay = load_replay(options->replay);
        if (!replay) {
            return Status::failure;
        }
        std::cout << replay::script_of(*replay, battle_numbered(*replay, options->battle));
        return Status::success;
    });
}

} // namespace ib::cli
