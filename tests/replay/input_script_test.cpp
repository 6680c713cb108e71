#include "records/replay/input_script.hpp"
#include "support/texts.hpp"

namespace ib::replay {
namespace {

std::vector<Command> commands_from(std::string_view text, int ticks) {
    Diagnostics diagnostics;
    InputScript script = parse_script(text, "s", diagnostics).value_or(InputScript());
    EXPECT_EQ(diagnostics.text(), "");
    std::vector<Command> commands(ticks);
    std::generate(commands.begin(), commands.end(), [&] { return script.next(); });
    return commands;
}

std::string script_problems(std::string_view text) {
    Diagnostics diagnostics;
    EXPECT_FALSE(parse_script(text, "s", diagnostics));
    return diagnostics.text();
}

TEST(InputScript, HoldsEachLineForItsTicksAndThenNothing) {
    const auto commands = commands_from("2 up right boost # go\n\n0 fire\n1 aim=11.5,-3 fire preview", 4);
    EXPECT_EQ(commands[0], commands[1]);
    EXPECT_NEAR(commands[0].drive().x, 0.707, 0.01);
    EXPECT_NEAR(commands[0].drive().y, -0.707, 0.01);
    EXPECT_TRUE(commands[0].boost);
    EXPECT_EQ(commands[2].aim_point(), (Vec2{11.5F, -3}));
    EXPECT_TRUE(commands[2].fire && commands[2].preview);
    EXPECT_EQ(commands[3], Command{});
}

TEST(InputScript, PressesActOnlyOnTheFirstTick) {
    const auto commands = commands_from("2 missile lock unlock mine flare", 2);
    EXPECT_EQ(commands[0],
              (Command{.missile = true, .mine = true, .flare = true, .lock = true, .unlock = true}));
    EXPECT_EQ(commands[1], Command{});
}

TEST(InputScript, LockTakesAPointOrNone) {
    const auto commands = commands_from("2 Lock = 4.5, -2\n1 lock", 3);
    EXPECT_EQ(commands[0], Command{.lock_at = AimPoint::at({4.5F, -2})});
    EXPECT_EQ(commands[1], Command{});
    EXPECT_EQ(commands[2], Command{.lock = true});
    EXPECT_EQ(commands_from(script_of(commands), 3), commands);
    EXPECT_TRUE(test::mentions(script_problems("1 lock=4"), "'lock' needs a point, such as lock=11.5,3.5"));
}

TEST(InputScript, AnUntidyOneReadsLikeACleanOne) {
    EXPECT_EQ(commands_from("\xef\xbb\xbf"
                            "format = 1\r\n  2.0\tUP  Aim = 1.5, 2 \r\n1 left right",
                            3),
              commands_from("2 up aim=1.5,2", 3));
}

TEST(InputScript, EveryMistakeIsPointedAt) {
    const std::string said =
        script_problems("1 fier\nup 3\n1 aim=1,5,2,5\n1 aim=3\n-1\n1.5\n1 aim=nan,1\n1 up,left");
    for (const char* part :
         {"s:1:3: error: unknown action 'fier'; did you mean 'fire'?", "s:2:1: error: a line begins",
          "decimal comma", "s:4:3:", "s:5:1:", "s:6:1:", "s:7:3:", "not commas"}) {
        EXPECT_TRUE(test::mentions(said, part));
    }
    EXPECT_TRUE(test::mentions(script_problems("format = 2"), "update the game"));
}

} // namespace
} // namespace ib::replay
