#include "cli/commands.hpp"
#include "cli/replays.hpp"
#include "cli/windowed.hpp"
#include "records/replay/ghost.hpp"

namespace ib::cli {
namespace {

struct PlayOptions {
    std::string level;
    std::string record;
    std::string ghost;
};

Status play_level(const PlayOptions& options, const CommonOptions& common) {
    protect_inputs(options.record, {options.level, options.ghost});
    const std::optional<match::Setup> setup = load_battle(options.level, common);
    const auto rival = options.ghost.empty() ? std::nullopt : load_replay(options.ghost);
    if (!setup || (!options.ghost.empty() && !rival)) {
        return Status::failure;
    }
    if (rival && replay::battle_on(*rival, *setup->level) == nullptr) {
        throw UsageError("--ghost: that replay holds no battle on this level");
    }
    return run_in_window(common, {screens::to::LevelFile{options.level, options.record, rival}});
}

} // namespace

void declare_play(Syntax program, const CommonOptions& common) {
    program.action([&common] { return run_in_window(common); });

    const auto options = std::make_shared<PlayOptions>();
    Syntax play = program.command("play", "Go straight into a battle");
    play.text("LEVEL", "", options->level, "The level file");
    play.text("--record", "FILE", options->record, "Save a replay when the battle ends or the game closes");
    play.text("--ghost", "REPLAY", options->ghost, "Race that replay");
    play.action([options, &common] { return play_level(*options, common); });
}

} // namespace ib::cli
