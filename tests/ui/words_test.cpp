#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

namespace ib::ui {
namespace {

struct TwoLanguages : testing::Test {
    Words words_for(std::vector<std::string> wishes) {
        folder.write("en.toml", "locales = ['en']\n[menu]\nback = 'Back'\nwon = '{who} won {n}'\n");
        folder.write("zh-Hans.toml",
                     "locales = ['zh']\n[menu]\nback = '返回'\n[level_text]\n'Bank Shot' = '跳弹'\n");
        Words words(folder.path(), diagnostics);
        words.choose(wishes);
        return words;
    }

    test::ScratchFolder folder;
    Diagnostics diagnostics;
};

TEST_F(TwoLanguages, TheFirstWishThatCanBeMetChoosesTheLanguage) {
    EXPECT_EQ(words_for({"", "fr_FR", "zh_CN", "en_GB"})("menu.back"), "返回");
    EXPECT_EQ(words_for({"en_GB", "zh_CN"})("menu.back"), "Back");
    EXPECT_EQ(words_for({"zh-Hans", "en_GB"})("menu.back"), "返回");
    EXPECT_EQ(words_for({"zu_ZA"})("menu.back"), "Back");
    EXPECT_FALSE(diagnostics.has_errors());
}

TEST_F(TwoLanguages, ALanguageIsKnownInAnyLetterCase) {
    EXPECT_EQ(words_for({"ZH-hans"})("menu.back"), "返回");
    EXPECT_TRUE(words_for({}).speaks("EN"));
    EXPECT_FALSE(words_for({}).speaks("chinese"));
}

TEST_F(TwoLanguages, AMissingPhraseComesInEnglishAndIsNoted) {
    const Words words = words_for({"zh"});
    EXPECT_EQ(words("menu.won", {{"who", "You"}, {"n", 3}}), "You won 3");
    EXPECT_EQ(words.missing(), std::set<std::string>{"menu.won"});
}

TEST_F(TwoLanguages, BracesInAFillingStayText) {
    EXPECT_EQ(words_for({})("menu.won", {{"who", "{n} {"}, {"n", 3}}), "{n} { won 3");
}

TEST_F(TwoLanguages, LevelTextIsTranslatedByItsEnglish) {
    const Words words = words_for({"zh"});
    EXPECT_EQ(words.level_text("Bank Shot"), "跳弹");
    EXPECT_EQ(words.level_text("My Own Level"), "My Own Level");
}

TEST(LineBreaks, FallAfterSpacesAndBetweenChineseCharactersButNotBeforeAStop) {
    using Runs = std::vector<std::string_view>;
    EXPECT_EQ(unbreakable_runs("Hold on, now."), (Runs{"Hold ", "on, ", "now."}));
    EXPECT_EQ(unbreakable_runs("按住（Q）键。"), (Runs{"按", "住", "（Q）", "键。"}));
    EXPECT_EQ(unbreakable_runs("说“好”吧"), (Runs{"说", "“好”", "吧"}));
    EXPECT_EQ(unbreakable_runs("It's 1.5 s, 80%\n\nup"), (Runs{"It's ", "1.5 ", "s, ", "80%\n", "\n", "up"}));
}

TEST(LineBreaks, LoseNoByteOfTextThatIsCutShort) {
    EXPECT_EQ(unbreakable_runs("a b\xe6\x8c"), (std::vector<std::string_view>{"a ", "b", "\xe6\x8c"}));
}

} // namespace
} // namespace ib::ui
