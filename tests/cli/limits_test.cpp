#include "cli/program.hpp"

namespace ib::test {
namespace {

std::string times(int count, std::string_view text) {
    std::string repeated;
    while (count-- > 0) {
        repeated += text;
    }
    return repeated;
}

struct Limits : Program {
    void expect_refusal(const std::string& arguments, std::string_view message) const {
        const Ran ran = run(arguments);
        EXPECT_EQ(ran.status, 1) << arguments;
        EXPECT_TRUE(mentions(ran.err, message)) << arguments;
    }

    void expect_level_refused(const std::string& rest, std::string_view message) const {
        draw("P..g", rest);
        expect_refusal("sim level.toml --ticks 1", message);
    }
};

TEST_F(Limits, EveryReaderRefusesAnEndlessFileAndAFolder) {
    draw("P..g");
    for (const std::string command : {"check ", "sim level.toml --input ", "verify ", "splits import "}) {
        expect_refusal(command + "/dev/zero", "too large");
        expect_refusal(command + ".", "is a folder");
    }
}

TEST_F(Limits, AFifthTankOrPropOnOneTileIsRefused) {
    const std::string gunner = "{kind = 'gunner', at = [1, 0]},";
    const std::string four = "enemy = [" + times(4, gunner) + "]\n";
    expect_level_refused(four + "prop = [{kind = 'crate', at = [1, 0]}]",
                         "on the tile [1, 0]: the limit is 4");
    expect_level_refused("[[wave]]\nenemies = [" + times(5, gunner) + "]", "the limit is 4");

    draw("P.....\n......\n......", "enemy = [" + times(4, "{kind = 'drone', at = [1, 0], radius = 0.9},") +
                                       "{kind = 'drone', at = [2, 1]}]");
    expect_refusal("sim level.toml --ticks 1", "on the tile [2, 1]");

    draw("P..g", four + times(9, "[[wave]]\nenemies = [" + gunner + "]\n"));
    EXPECT_EQ(run("sim level.toml --ticks 1").status, 0) << "wave after wave may land on one tile";
}

TEST_F(Limits, ATextTooLongToShowIsRefused) {
    expect_level_refused("name = '" + times(10'001, "坦") + "'", "the limit is 10000 characters");
    draw("P..g", "name = '" + times(10'000, "坦") + "'");
    EXPECT_EQ(run("check level.toml").status, 0);
}

TEST_F(Limits, TooManyTablesAreRefusedBeforeTheyAreBuilt) {
    expect_level_refused(times(100'001, "[[wave]]\n"), "too many headings and dotted keys");
    expect_level_refused(times(100'001, "a.b = 1\n"), "too many headings and dotted keys");
}

TEST_F(Limits, SplitsWithTooManyTagsOrSegmentsAreRefused) {
    folder.write("run.lss", "<Run>" + std::string(2'000'000, '<'));
    expect_refusal("splits import run.lss", "the limit is two million tags");
    folder.write("run.lss", "<Run><Segments>" + times(10'001, "<Segment/>") + "</Segments></Run>");
    expect_refusal("splits import run.lss", "too many segments");
}

} // namespace
} // namespace ib::test
