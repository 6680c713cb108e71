#include "../rival_runs.hpp"
#include "records/replay/replay_file.hpp"
#include "support/tour.hpp"

namespace ib::client {
namespace {

struct BoardTour : test::Tour {
    BoardTour() {
        app.user.settings.name = "Ada";
        Diagnostics problems;
        const Level level =
            parse_level("name = 'Duel'\nmap = 'P..d'", "duel.toml", *app.data->rules, problems).value();
        setup = app.user.setup_for(app.data->rules, std::make_shared<const Level>(level));
    }

    void post(const std::string& name, const replay::Replay& run) const {
        sitting.folder.write("tanks/" + name + ".ibr", replay::replay_bytes(run));
    }

    /// Two pages of one category, a bot's, and one file of each kind that is refused without running it.
    void fill() const {
        for (int index = 0;
             const char* player : {"Bo", "Mirabel", "Ada", "戦車長", "", "Ravi", "Noor", "Li", "Ed"}) {
            replay::Replay run = test::rival_run(setup, player, 3 * ++index);
            run.testimony->pauses.resize(index % 3, {1, replay::RealTime(4200)});
            run.testimony->period = replay::Period{.end = replay::RealTime(9123)};
            post(std::to_string(index), run);
        }
        replay::Replay run = test::rival_run(setup, "", 0);
        app.replay_store.keep_best(run);
        run.inspected = true;
        app.replay_store.keep_best(run);
        run.drivers = {replay::bot_driver("expert")};
        post("bot", run);
        app.replay_store.keep(run);
        run.battles[0].tick_hashes[2] ^= 1U;
        post("too good to be true", run);
        run.battles[0].outcome = Outcome::lost;
        post("old/lost", run);
        run.scope = replay::Scope::versus;
        post("versus", run);
        sitting.folder.write("tanks/half.ibr", "Iron");
        sitting.folder.write("tanks/notes.ibr", "Hello");
    }

    match::Setup setup;
};

TEST_F(BoardTour, FromTheWelcomeToTheRanks) {
    fill();
    sitting.go(to::Board{});
    look_at("board_welcome");
    sitting.go(to::Board{sitting.folder.path() / "tanks"});
    test::verified_board(sitting);
    look_at("board_ranks");
    sitting.tap({"Tab"});
    look_at("board_refused");
    sitting.click("tanks");
    look_at("board_folder");
    test::open_and_look_at(sitting, "replay_facts", [&] { sitting.go(to::ReplayList{}); });
}

} // namespace
} // namespace ib::client
