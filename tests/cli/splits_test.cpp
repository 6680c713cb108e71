#include "base/core/files.hpp"
#include "program.hpp"

namespace ib::test {
namespace {

struct SplitsCommand : Program {
    std::string exported(const std::string& options) const {
        EXPECT_EQ(run("splits export out.lss --user-dir me " + options).status, 0);
        Diagnostics problems;
        return read_file(folder.path() / "out.lss", problems).value_or("");
    }

    /// Writes "in.lss": the first level's splits on hard, with that best segment.
    void write_best(const std::string& time) const {
        std::string text = exported("--level 1 --difficulty hard");
        const std::size_t start = text.find("<BestSegmentTime");
        text.replace(start, text.find("<SegmentHistory") - start,
                     "<BestSegmentTime><GameTime>" + time + "</GameTime></BestSegmentTime>");
        folder.write("in.lss", text);
    }
};

} // namespace

TEST_F(SplitsCommand, ExportsTheWholeCampaignBeforeItHasAnyTimes) {
    EXPECT_NE(exported("").find("Whole campaign (Normal)"), std::string::npos);
    EXPECT_EQ(run("splits import out.lss --user-dir me").status, 0);
}

TEST_F(SplitsCommand, ImportsOnlyBetterTimesAndIntoTheFilesOwnCategory) {
    for (const char* time : {"00:00:12.345", "00:00:20"}) {
        write_best(time);
        EXPECT_EQ(run("splits import in.lss --user-dir me").status, 0);
    }
    EXPECT_NE(exported("--level 1 --difficulty hard").find("00:00:12.3450000"), std::string::npos);
    EXPECT_EQ(run("splits import in.lss --user-dir me --difficulty easy").status, 1);
}

TEST_F(SplitsCommand, ChangesNothingForAnotherGamesFile) {
    folder.write("in.lss", "<Run><GameName>Golf</GameName>"
                           "<Segments><Segment><Name>Hole 1</Name></Segment></Segments></Run>");
    const Ran ran = run("splits import in.lss --user-dir me");
    EXPECT_EQ(ran.status, 1);
    EXPECT_NE(ran.err.find("another game's: 'Golf'"), std::string::npos) << ran.err;
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "me/splits.toml"));
}

TEST_F(SplitsCommand, ImportsAndDeletionsAreUndoneInTurn) {
    const auto saved = [&] { return exported("--level 1 --difficulty hard"); };
    const std::string blank = saved();
    for (const char* time : {"00:00:12", "00:00:01"}) {
        write_best(time);
        run("splits import in.lss --user-dir me");
    }
    const std::string remove = "splits delete --level 1 --difficulty hard --user-dir me ";
    EXPECT_EQ(run(remove + "--personal-best").status, 0);
    EXPECT_TRUE(mentions(saved(), "00:00:01.0"));
    EXPECT_EQ(run(remove + "--segment 2").status, 2);
    EXPECT_EQ(run(remove + "--segment 1").status, 0);
    EXPECT_EQ(saved(), blank);

    for (const char* time : {"00:00:01.0", "00:00:12.0"}) {
        EXPECT_EQ(run("splits undo --user-dir me").status, 0);
        EXPECT_TRUE(mentions(saved(), time));
    }
    EXPECT_TRUE(mentions(run("splits undo --user-dir me").out, "the import of 'in.lss'"));
    EXPECT_EQ(saved(), blank);
    EXPECT_EQ(run("splits undo --user-dir me").status, 1);
}

} // namespace ib::test
