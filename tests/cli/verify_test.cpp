#include "program.hpp"

namespace ib::test {
namespace {

std::string campaign_level(const std::string& name) {
    return "'" + (source_folder() / "levels/campaign" / name).string() + "'";
}

} // namespace

struct Verify : Program {};

TEST_F(Verify, ABotsBattleVerifiesAndIsKnownAsShipped) {
    const Ran played =
        run("sim " + campaign_level("03-round-the-bend.toml") + " --bot --seed 5 --record a.ibr");
    const Ran verified = run("verify a.ibr --trace a.jsonl");
    ASSERT_EQ(verified.status, 0) << verified.err;
    for (const char* key : {"outcome", "ticks", "hash", "seed"}) {
        EXPECT_EQ(verified.json()[key], played.json()[key]) << key;
    }
    EXPECT_EQ(verified.json()["shipped_level"], true);
    EXPECT_EQ(verified.json()["shipped_rules"], true);
    EXPECT_EQ(played.json()["ticks"], json_lines("a.jsonl").size());
}

TEST_F(Verify, EveryCampaignLevelVerifiesOnTheOtherMathsPathToo) {
    for (const auto& level : std::filesystem::directory_iterator(source_folder() / "levels/campaign")) {
        const Ran played = run("sim '" + level.path().string() + "' --bot --record a.ibr");
        // On x86-64 this makes glibc choose the sine and cosine that older processors get.
        setenv("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-FMA,-AVX2", 1);
        const Ran verified = run("verify a.ibr");
        unsetenv("GLIBC_TUNABLES");
        ASSERT_EQ(verified.status, 0) << level << verified.err;
        EXPECT_EQ(verified.json()["hash"], played.json()["hash"]) << level;
    }
}

TEST_F(Verify, ItNeedsNoLevelFileAndSaysThatTheLevelIsNotShipped) {
    draw("P....g");
    run("sim level.toml --bot --record a.ibr");
    std::filesystem::remove(folder.path() / "level.toml");
    const Ran verified = run("verify a.ibr");
    EXPECT_EQ(verified.status, 0) << verified.err;
    EXPECT_EQ(verified.json()["shipped_level"], false);
}

TEST_F(Verify, ExportedInputsGiveTheSameBattleOnTheLevelOrOnTheReplay) {
    const std::string level = campaign_level("02-bank-shot.toml");
    const Ran played = run("sim " + level + " --bot average --difficulty hard --ticks 900 --record a.ibr");
    folder.write("a.txt", run("inputs a.ibr").out);
    EXPECT_EQ(run("sim " + level + " --difficulty hard --ticks 900 --input a.txt").json()["hash"],
              played.json()["hash"]);
    EXPECT_EQ(run("sim a.ibr --ticks 900 --input a.txt").json()["hash"], played.json()["hash"]);
}

TEST_F(Verify, AFileThatIsNoReplayIsRefusedByName) {
    folder.write("notes.ibr", "hello");
    const Ran refused = run("verify notes.ibr");
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(refused.err.starts_with("notes.ibr:1:1: error:")) << refused.err;
}

} // namespace ib::test
