#include "program.hpp"
#include "records/replay/replay_file.hpp"

namespace ib::test {
namespace {

struct PlayFromReplay : Program {
    void SetUp() override {
        draw("P...d");
        ASSERT_EQ(run("sim level.toml --ticks 40 --record r.ibr").status, 0);
    }
};

TEST_F(PlayFromReplay, SaysWhatIsWrongWithItsOptions) {
    for (const auto& [options, cause] : {std::pair{"level.toml --at 5", "need --from"},
                                         {"survival --seed 3", "`ironbearing survival`"},
                                         {"other.toml --from r.ibr", "its first is on 'level.toml'"},
                                         {"level.toml --from r.ibr --at 41", "up to tick 40"},
                                         {"level.toml --from r.ibr --seat 1", "last seat is 0"},
                                         {"level.toml --from r.ibr --record x.ibr", "keeps no replay"},
                                         {"level --from r.ibr --seed 3", "the replay's own"}}) {
        const Ran ran = run(std::string("play ") + options);
        EXPECT_EQ(ran.status, 2) << options;
        EXPECT_TRUE(mentions(ran.err, cause));
    }
}

TEST_F(PlayFromReplay, RefusesOneThatDoesNotVerifyThatFar) {
    Diagnostics problems;
    replay::Replay forged = replay::read_replay(folder.path() / "r.ibr", problems).value();
    forged.battles[0].commands[19].drive_x = 127;
    folder.write("r.ibr", replay::replay_bytes(forged));
    const Ran ran = run("play level.toml --from r.ibr --at 30");
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(mentions(ran.err, "from tick 20"));
    EXPECT_TRUE(mentions(run("play level.toml --from r.ibr --at 19").err, "display"));
}

} // namespace
} // namespace ib::test
