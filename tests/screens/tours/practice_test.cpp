#include "records/replay/recorder.hpp"
#include "records/speedrun/history.hpp"
#include "support/tour.hpp"

namespace ib::client {
namespace {

using PracticeTour = test::Tour;

/// Half a second of that shipped level, in which nobody moves.
replay::Replay idle_replay_of(const App& app, const std::string& file, std::size_t seats) {
    Diagnostics problems;
    const LoadedLevel level =
        app.launch.library.level(test::source_folder() / "levels" / file, problems).value();
    match::Setup setup = app.user.setup_for(level.rules, level.level);
    setup.seats = seats;
    match::Match match(setup);
    replay::Recorder recorder(match, "player");
    for (const std::vector<Command> idle(seats); match.ticks() < 30;) {
        match.tick(idle);
        recorder.add(match, idle, match.frame());
    }
    return recorder.replay();
}

TEST_F(PracticeTour, FromAMark) {
    sitting.play(test::one_drone);
    sitting.tap({"Q", "Z"});
    look_at("mark_set", 0.5F);
    sitting.tap({"pad_start"});
    look_at("mark_pause", 0.5F);
    sitting.tap({"pad_right_stick"});
    look_at("practice_count_in", 0.2F);
    sitting.wait(1.5F);
    sitting.tap({"Left Ctrl"});
    look_at("practice_won", 2);
    EXPECT_TRUE(sitting.shows("tries again"));
    sitting.tap({"Escape"});
    look_at("practice_pause", 0.5F);
}

TEST_F(PracticeTour, FromReplaysOfOtherModes) {
    app.go(to::TakeOver{idle_replay_of(app, "puzzles/crab-walk.toml", 1), 0, 20});
    look_at("practice_puzzle", 0.2F);
    app.go(to::TakeOver{idle_replay_of(app, "versus/bellows.toml", 3), 0, 20, 1});
    look_at("practice_versus", 0.2F);
    sitting.tap({"Escape"});
    look_at("practice_versus_pause", 0.5F);
    EXPECT_TRUE(sitting.shows("Take the next tank"));
}

TEST_F(PracticeTour, RealTimeAndRecentTries) {
    using namespace std::chrono_literals;
    const std::vector<std::string> names(app.data->campaign.levels.size());
    const speedrun::Course course = speedrun::courses_of(app.data->campaign, names).front();
    app.split_book()->update([&](speedrun::SplitBook& book) {
        for (std::size_t number = 1; number <= 14; ++number) {
            speedrun::Splits& splits = book.entry(course, {});
            speedrun::Attempt attempt(splits);
            attempt.set_start(std::chrono::sys_days(std::chrono::year(2026) / 12 / 25) + number * 3h);
            while (!attempt.finished() && (number % 4 == 0 || attempt.done() < 2 * number)) {
                attempt.set_battle_time(7001 - static_cast<Ticks>(number));
                attempt.set_real_time(attempt.real_time() + 123'456ms);
                attempt.win_battle();
            }
            merge(splits, attempt.times());
            enter_attempt(splits, attempt.so_far(), true);
        }
    });
    app.go(to::SpeedrunChoice{});
    look_at("splits_game_time");
    sitting.click("Game time");
    look_at("splits_real_time", 0.3F);
    sitting.tap({"Right"});
    look_at("splits_tries", 0.3F);
    EXPECT_TRUE(sitting.shows("2026-12-26 18:00"));
}

} // namespace
} // namespace ib::client
