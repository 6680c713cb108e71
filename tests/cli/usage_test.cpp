#include "program.hpp"

namespace ib::test {
namespace {

using Usage = Program;

TEST_F(Usage, HelpAndVersionSucceedAndWriteNoFile) {
    EXPECT_TRUE(mentions(run("--help").out, "check"));
    EXPECT_TRUE(mentions(run("sim --help").out, "--trace"));
    EXPECT_TRUE(mentions(run("sim --version").out, "Iron Bearing"));
    EXPECT_EQ(run("--help").status, 0);
    EXPECT_EQ(run("--version").status, 0);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Usage, AMistakeExitsWithTwoAndSaysWhat) {
    draw("P.g");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"chek level.toml", "did you mean 'check'"},
        {"check", "PATH is required"},
        {"sim level.toml --tick 3", "did you mean '--ticks'"},
        {"sim level.toml --ticks -1", "--ticks"},
        {"sim level.toml --seed 1.5", "--seed"},
        {"sim level.toml --size 800", "1280x720"},
        {"sim level.toml --difficulty hrad", "did you mean 'hard'"},
        {"check level.toml --difficulty hrad", "did you mean 'hard'"},
        {"sim level.toml --record run --ticks 3000000", "ten hours"},
        {"survival --bot novice --record run --ticks 3000000", "ten hours"},
        {"sim level.toml level.toml", "unexpected argument"}};
    for (const auto& [arguments, cause] : cases) {
        const Ran ran = run(arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_EQ(ran.out, "");
        EXPECT_TRUE(mentions(ran.err, cause));
    }
}

TEST_F(Usage, CommonOptionsGoBeforeOrAfterTheCommand) {
    draw("P.......g");
    const std::string options = " --seed 010 --difficulty Hard --size 640x360 --user-dir mine ";
    const Ran before = run(options + "sim level.toml --ticks 60");
    EXPECT_EQ(before.json()["seed"], 10);
    EXPECT_EQ(before.json()["difficulty"], "hard");
    EXPECT_EQ(run("sim level.toml --ticks 60" + options).out, before.out);
}

} // namespace
} // namespace ib::test
