#include "cli/commands.hpp"
#include "cli/windowed.hpp"
#include "screens/campaign/level_screen.hpp"

namespace ib::cli {

void declare_play(Syntax program, const CommonOptions& common) {
    program.action([&common] { return run_in_window(common, load_rules(), {}); });

    const auto level = std::make_shared<std::string>();
    Syntax play = program.command("play", "Go straight into a battle");
    play.text("LEVEL", "", *level, "The level file");
    play.action([level, &common] {
        const std::optional<match::Setup> setup = load_battle(*level, common);
        if (!setup) {
            return Status::failure;
        }
        return run_in_window(common, setup->rules, [&](screens::Game& game) {
            game.open<screens::LevelScreen>(setup->level, *level);
        });
    });
}

} // namespace ib::cli
