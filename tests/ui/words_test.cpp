#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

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

TEST_F(TwoLanguages, ANumberHasItsLanguagesDecimalMark) {
    folder.write("de.toml", "[unit]\ndecimal_mark = ','\n");
    EXPECT_EQ(words_for({"de"}).decimal(1.5, 2), "1,50");
    EXPECT_EQ(words_for({"de"}).decimal(0.25), "0,25");
    EXPECT_EQ(words_for({"de"}).decimal(8), "8");
    EXPECT_EQ(words_for({"zh"}).decimal(1.5, 1), "1.5");
}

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

TEST_F(TwoLanguages, TheClosestLocaleWins) {
    folder.write("pt-BR.toml", "locales = ['pt']\nmenu.back = 'Voltar'");
    EXPECT_EQ(words_for({"pt_PT"}).language().code, "pt-BR");
    folder.write("a-pt.toml", "locales = ['pt_PT']\nmenu.back = 'Recuar'");
    EXPECT_EQ(words_for({"pt-PT"})("menu.back"), "Recuar");
    EXPECT_EQ(words_for({"pt_AO"})("menu.back"), "Voltar");
}

TEST_F(TwoLanguages, ANumberPicksItsFormByTheLanguagesRule) {
    const auto forms = [&](const std::string& rule, const std::string& choices) {
        folder.write("xx.toml", "plurals = '" + rule + "'\n[menu]\nwon = '{n|" + choices + "}'");
        const Words words = words_for({"xx"});
        std::string picked;
        for (const int number : {0, 1, 2, 4, 5, 11, 12, 14, 21, 22, 25, 101, 111, 112, -1}) {
            picked += words("menu.won", {{"n", number}});
        }
        return picked + words("menu.won", {{"n", "1.5"}});
    };
    EXPECT_EQ(forms("english", "a|b"), "babbbbbbbbbbbbab");
    EXPECT_EQ(forms("french", "a|b"), "aabbbbbbbbbbbbab");
    EXPECT_EQ(forms("polish", "a|b|c"), "cabbcccccbccccac");
    EXPECT_EQ(forms("russian", "a|b|c"), "cabbccccabcaccac");
    EXPECT_EQ(forms("none", "a"), "aaaaaaaaaaaaaaaa");
}

TEST_F(TwoLanguages, ALanguageIsReadWhenChosenAndItsMistakesAreToldThen) {
    folder.write("ru.toml", "name = 'Русский'\nplurals = 'russian'\n[menu]\nwon = '{n} {n|раз|раза}'");
    folder.write("sl.toml", "\nplurals = 'slovene'");
    Words words = words_for({});
    EXPECT_FALSE(diagnostics.has_errors());
    EXPECT_EQ(words.languages()[1].name, "Русский");
    const auto mistakes_of = [&](const std::string& code) { return words.choose(std::array{code}).text(); };
    const std::string russian = mistakes_of("ru");
    EXPECT_TRUE(test::mentions(russian, "ru.toml:4:") && test::mentions(russian, "takes 3, not 2"))
        << russian;
    EXPECT_EQ(words("menu.won", {{"n", 5}}), "5 раза");
    const std::string slovene = mistakes_of("sl");
    EXPECT_TRUE(test::mentions(slovene, "sl.toml:2:") && test::mentions(slovene, "russian")) << slovene;
}

TEST_F(TwoLanguages, AModsPhrasesLieOverTheGamesAndItsOwnBracesStayText) {
    words_for({});
    const Mod mod{.files = {{"text/zh-Hans.toml", "menu.won = '{左|中|右}'"},
                            {"text/en.toml", "menu.back = '{left|up|right}'"}}};
    Words words(folder.path(), diagnostics, mod);
    EXPECT_EQ(words("menu.back"), "{left|up|right}");
    words.choose(std::array{std::string("zh")});
    EXPECT_EQ(words("menu.back") + words("menu.won", {{"n", 1}}), "返回{左|中|右}");
    EXPECT_EQ(diagnostics.text(), "");
}

TEST(LineBreaks, FollowEachLanguagesRules) {
    using Runs = std::vector<std::string_view>;
    EXPECT_EQ(unbreakable_runs("미사일을 3번 쏘세요.", "ko"), (Runs{"미사일을 ", "3번 ", "쏘세요."}));
    EXPECT_EQ(unbreakable_runs("「ショット」だ。ゴー", "ja"), (Runs{"「ショッ", "ト」", "だ。", "ゴー"}));
    EXPECT_EQ(unbreakable_runs("„Halt!“ rief er", "de"), (Runs{"„Halt!“ ", "rief ", "er"}));
    EXPECT_EQ(unbreakable_runs("Feu\u00a0! Go", "fr"), (Runs{"Feu\u00a0! ", "Go"}));
}

TEST(Capitals, AreKnownInEveryAlphabet) {
    EXPECT_EQ(platform::in_capitals("Größe, été, żółć, щит, 火"), "GRÖSSE, ÉTÉ, ŻÓŁĆ, ЩИТ, 火");
    EXPECT_EQ(platform::in_capitals("a\xe6\x8c"), "A\xe6\x8c");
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
