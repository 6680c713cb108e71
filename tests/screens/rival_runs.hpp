#pragma once

#include "client/screens/board/board_screen.hpp"
#include "records/replay/recorder.hpp"
#include "support/sitting.hpp"

namespace ib::test {

/// Of one who waits that long, and then shoots at the last tank until the battle ends.
inline replay::Replay rival_run(const match::Setup& setup, const std::string& player, Ticks delay) {
    match::Match match(setup);
    replay::Recorder recorder(match, "player");
    for (Frame frame = match.frame(); match.outcome() == Outcome::running && match.ticks() < delay + 300;) {
        Command command{.fire = match.ticks() >= delay};
        command.set_aim(frame.tanks.back().position);
        match.tick(command);
        frame = match.frame();
        recorder.add(match, command, frame);
    }
    replay::Replay run = recorder.replay();
    run.testimony = replay::Testimony{player, "2026-12-25"};
    return run;
}

/// Waits until the board that is open has nothing left to verify.
inline const client::LiveBoard& verified_board(Sitting& sitting) {
    sitting.frame();
    const client::LiveBoard& board = dynamic_cast<client::BoardScreen&>(*sitting.app().screens.top()).board();
    while (board.busy()) {
        sitting.frame();
    }
    sitting.frame();
    return board;
}

} // namespace ib::test
