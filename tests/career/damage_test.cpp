#include "records/career/career.hpp"
#include "records/career/settings.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

namespace ib::career {
namespace {

using test::mentions;

struct Damage : testing::Test {
    /// Opens the text as a save, and saves a change to it. Returns what a later game then finds.
    template <class Saved>
    Saved after_saving(std::string_view text, const std::function<void(Saved&)>& change = [](Saved&) {}) {
        Store<Saved> store(folder.write(path, text));
        store.update(change);
        notices = store.take_notices();
        Store<Saved> later(path);
        EXPECT_TRUE(later.take_notices().empty()) << saved();
        return later.value();
    }
    std::string saved() const { return test::contents_of(path); }

    test::ScratchFolder folder;
    std::filesystem::path path = folder.path() / "save.toml";
    std::vector<Notice> notices;
};

constexpr std::string_view two_bests = R"([[best]]
level = "a"
difficulty = "hard"
ticks = 100
medal = "gold"

[[best]]
level = "b"
difficulty = "hard"
ticks = 200
medal = "gold"
)";

std::string with(std::string_view text, std::string_view part, std::string_view replacement) {
    return std::string(text).replace(text.find(part), part.size(), replacement);
}

TEST_F(Damage, UnknownKeysOfEveryTypeAndDepthAreKept) {
    const std::array kept{"playTime = 9007199254740993\n",
                          "ratio = 2.0\nsince = 2026-01-02T03:04:05Z\n\"a b\" = [1, \"x\", {y = true}, []]\n",
                          "fourth = \"Z\"\n", "[cloud]\non = false\n", "[[cloud.slot]]\nnumber = 1\n"};
    const auto settings = after_saving<Settings>(
        std::string("shake = 0.5\n") + kept[0] + kept[1] + "[bindings.up]\n" + kept[2] + kept[3] + kept[4],
        [](Settings& changed) { changed = {.hints = false, .shake = changed.shake}; });
    EXPECT_EQ(settings.shake, 0.5F);
    EXPECT_TRUE(notices.empty());
    for (const char* text : kept) {
        EXPECT_TRUE(mentions(saved(), text));
    }
    EXPECT_TRUE(mentions(saved(), "pad = \"pad_left_stick_up\"\nfourth"));
}

TEST_F(Damage, AMisspeltKeyGetsAWarning) {
    const Store<Settings> store(folder.write(path, "\nmaster_volum = 0.5"));
    EXPECT_TRUE(
        mentions(store.warnings().text(), "save.toml:2:1: warning: unknown key 'master_volum'; did you"));
}

TEST_F(Damage, AnUnknownKeyStaysWithItsEntry) {
    after_saving<Records>("[[survival]]\nscore = 5\nmood = 'glum'\n" +
                              with(two_bests, "ticks", "deaths = 3\nticks"),
                          [](Records& records) {
                              enter(records, SurvivalRun{.score = 9});
                              enter(records, LevelRecord{"a", {"hard"}, 50});
                          });
    EXPECT_TRUE(mentions(saved(), "ticks = 50\nmedal = \"gold\"\ndeaths = 3\n"));
    EXPECT_GT(saved().find("mood = \"glum\""), saved().find("score = 5"));
    EXPECT_TRUE(mentions(saved(), "mood"));

    after_saving<Progress>("play_time = 5\n[[level_won]]\nname = 'a'\nstars = 2",
                           [](Progress& progress) { progress.levels_won.add("b"); });
    EXPECT_TRUE(mentions(saved(), "play_time = 5\n"));
    EXPECT_TRUE(mentions(saved(), "name = \"a\"\nstars = 2\n"));
}

TEST_F(Damage, ABadSettingCostsOnlyItself) {
    for (const std::string bad :
         {"master_volume = 50", "master_volume = 'loud'", "master_volume = 0,5", "master_volume = [",
          "master_volume = \"0.5", "master_volume 0.5", "master_volume =", "master_volume = \"\"\"",
          "shake = 0.1", "assists = 1", "<<<<<<< HEAD", "\x01\xff\xfe"}) {
        const std::string text = "shake = 0.5\n" + bad + "\nflash = 0.25\n[bindings.up]\nfirst = \"Z\"\n";
        const auto settings = after_saving<Settings>(text);
        EXPECT_EQ(settings.master_volume, Settings{}.master_volume) << bad;
        EXPECT_EQ(settings.shake, 0.5F) << bad;
        EXPECT_EQ(settings.flash, 0.25F) << bad;
        EXPECT_EQ(settings.bindings.actions[0].slots[0], "Z") << bad;
        ASSERT_EQ(notices.size(), 1U) << bad;
        EXPECT_TRUE(mentions(notices[0].detail, "save.toml:2:"));
        EXPECT_EQ(test::contents_of(notices[0].file), text);
    }
}

TEST_F(Damage, ARecordThatWouldMisleadIsLeftOutAlone) {
    for (const auto& [part, bad] : {std::pair{"100", "'soon'"},
                                    {"100", "-1"},
                                    {"100", "1x0"},
                                    {"ticks = 100", ""},
                                    {"\"hard\"", "3"},
                                    {"\"hard\"", "\"hard"},
                                    {"[[best]]", "[[be?t]"},
                                    {"[[best]]", "be st]]"}}) {
        std::filesystem::remove(path.string() + ".bak");
        const auto records = after_saving<Records>(with(two_bests, part, bad));
        ASSERT_EQ(records.levels.size(), 1U) << bad;
        EXPECT_EQ(records.levels[0].time, 200) << bad;
    }
}

TEST_F(Damage, AMissingBracketCostsNothing) {
    for (const char* heading : {"[[best]", "best]]", "[[best", "[best]] # mine"}) {
        std::filesystem::remove(path.string() + ".bak");
        EXPECT_EQ(after_saving<Records>(with(two_bests, "[[best]]", heading)).levels.size(), 2U) << heading;
        EXPECT_TRUE(mentions(notices.at(0).detail, "save.toml:1:1"));
    }
    EXPECT_EQ(after_saving<Settings>("[bindings.up\nfirst = 'Z'").bindings.actions[0].slots[0], "Z");
}

TEST_F(Damage, LetterCaseDoesNotMatterInNames) {
    const auto records = after_saving<Records>(
        "[[best]]\nlevel = 'A.toml@FF'\ndifficulty = 'Hard'\nticks = 9\nmedal = 'Gold'");
    EXPECT_NE(find_record(records, "a.toml@ff", {"hard"}), nullptr);
    EXPECT_FALSE(best_on(records, "a.toml@ff", {"hard"}).value().earlier);
    EXPECT_EQ(best_on(records, "a.toml@ee", {"hard"}).value().medal, Medal::gold);
    EXPECT_TRUE(after_saving<Progress>("[[enemy_met]]\nname = 'Scout'").enemies_met.contains("scout"));
    EXPECT_EQ(after_saving<Settings>("difficulty = 'HARD'").difficulty, "hard");
}

TEST_F(Damage, ABadMedalCostsOnlyTheMedal) {
    const auto records = after_saving<Records>(with(two_bests, "gold", "platinum"));
    EXPECT_EQ(records.levels.at(0).time, 100);
    EXPECT_EQ(records.levels.at(1).medal, Medal::gold);
}

TEST_F(Damage, TheSpareSuppliesWhatWasLost) {
    after_saving<Records>(std::string(two_bests) + "[[survival]]\nscore = 5");
    const auto records = after_saving<Records>(with(with(saved(), "100", "?"), "200", "150"));
    EXPECT_EQ(find_record(records, "a", {"hard"})->time, 100);
    EXPECT_EQ(find_record(records, "b", {"hard"})->time, 150);
    EXPECT_EQ(records.survival.size(), 1U);
}

TEST_F(Damage, ACutOffFileWithNoSpareKeepsItsWholeEntries) {
    after_saving<Records>(two_bests);
    std::filesystem::remove(path.string() + ".bak");
    const auto records = after_saving<Records>(saved().substr(0, saved().find("200") + 1));
    ASSERT_EQ(records.levels.size(), 1U);
    EXPECT_EQ(records.levels[0].time, 100);
}

TEST_F(Damage, HundredsOfMistakesDoNotHideWhatFollows) {
    std::string text;
    for (int count = 0; count < 150; ++count) {
        text += "[[level_won]]\nname = 5\n[[level_won]]\nname = five\n";
    }
    EXPECT_TRUE(after_saving<Progress>(text + "[[level_won]]\nname = 'a'").levels_won.contains("a"));
}

} // namespace
} // namespace ib::career
