#include "client/app/races.hpp"
#include "client/app/routes.hpp"
#include "client/screens/board/board_screen.hpp"
#include "client/screens/practice/practice_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/shell/first_error.hpp"
#include "records/replay/replay_file.hpp"

namespace ib::client {

void ReplayRoutes::operator()(to::Viewer viewer) {
    context.data = data_for(app, viewer.replay, context.data);
    open<ViewerScreen>(std::move(viewer.replay));
}

void ReplayRoutes::operator()(const to::ReplayFile& replay) {
    Diagnostics problems;
    if (std::optional<replay::Replay> read = replay::read_replay(replay.file, problems)) {
        go(to::Viewer{std::move(*read)});
    } else {
        context.tell(first_error(problems));
    }
}

void ReplayRoutes::operator()(const to::Board& board) {
    auto* const already = dynamic_cast<BoardScreen*>(app.screens.top());
    BoardScreen& screen = already != nullptr ? *already : open<BoardScreen>(app.replay_store);
    if (!board.folder.empty()) {
        screen.take(board.folder);
    }
}

void ReplayRoutes::operator()(const to::TakeOver& from) {
    Diagnostics problems;
    if (std::optional<TakenOver> moment = take_over(from, app.user.settings.ghost, problems)) {
        context.data = data_for(app, from.replay, context.data);
        open<PracticeScreen>(std::move(*moment));
    } else {
        context.tell(context.data->words("rehearsal.unplayable", {{"why", problems.gravest().message}}));
    }
}

} // namespace ib::client
