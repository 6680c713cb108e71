#include "cli/commands.hpp"
#include "cli/replays.hpp"
#include "cli/windowed.hpp"

namespace ib::cli {

void declare_watch(Syntax program, const CommonOptions& common) {
    const auto file = std::make_shared<std::string>();
    Syntax watch = program.command("watch", "Open a replay in the viewer");
    watch.text("REPLAY", "", *file, "The replay file");
    watch.action([file, &common] {
        auto replay = load_replay(*file);
        if (!replay) {
            return Status::failure;
        }
        return run_in_window(common, {screens::to::Viewer{std::move(*replay)}});
    });
}

} // namespace ib::cli
