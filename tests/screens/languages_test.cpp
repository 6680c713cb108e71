#include "base/core/text.hpp"
#include "client/platform/text/font_search.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

std::set<std::string> blanks_in(std::string_view text) {
    std::set<std::string> blanks;
    ui::for_each_part(text, [&](std::string_view part, bool is_blank) {
        if (is_blank) {
            blanks.emplace(part);
        }
    });
    return blanks;
}

struct Languages : testing::Test {
    template <class Enum>
    void expect_a_phrase_for_each(const std::string& table) {
        for (const std::string_view name : names_of(Enum{})) {
            EXPECT_TRUE(english.contains(table + std::string(name))) << table << name;
        }
    }

    test::Sitting sitting{{640, 360}, test::source_folder() / "levels/campaign.toml"};
    App& app = sitting.app();
    const ui::Language::Phrases& english = sitting.data().words.languages().front().phrases;
};

TEST_F(Languages, AllHaveTheSameKeysWithTheSameBlanks) {
    ASSERT_GE(sitting.data().words.languages().size(), 2);
    for (const ui::Language& language : sitting.data().words.languages()) {
        for (const auto& [key, phrase] : english) {
            const auto found = language.phrases.find(key);
            EXPECT_TRUE(found != language.phrases.end() && blanks_in(found->second) == blanks_in(phrase))
                << language.code << " lacks " << key << ", or one of its blanks";
        }
        for (const auto& [key, phrase] : language.phrases) {
            EXPECT_TRUE(english.contains(key)) << language.code << " has a stray " << key;
        }
    }
}

TEST_F(Languages, EveryCharacterHasAFont) {
    platform::FontSearch fonts(ui::type_family);
    for (const ui::Language& language : sitting.data().words.languages()) {
        for (const auto* phrases : {&language.phrases, &language.level_text}) {
            for (const auto& [key, phrase] : *phrases) {
                for (const platform::Grapheme& grapheme : platform::graphemes_of(phrase)) {
                    EXPECT_TRUE(grapheme.code_points == U"\n" ||
                                fonts.find(grapheme.code_points, platform::FontStyle::regular) != nullptr)
                        << language.code << ": " << key;
                }
            }
        }
    }
}

TEST_F(Languages, EverythingInTheRulesHasAName) {
    expect_a_phrase_for_each<Goal>("goal.");
    expect_a_phrase_for_each<Action>("action.");
    for (const char* const table : {"trick.", "effect.", "advice."}) {
        expect_a_phrase_for_each<Trick>(table);
    }
    expect_a_phrase_for_each<career::Notice::Kind>("notice.");
    for (const TankKind& kind : sitting.data().rules->enemies) {
        for (const std::string table : {"tank.", "trait.", "counter."}) {
            EXPECT_TRUE(kind.sprite.starts_with("pod_") || english.contains(table + kind.sprite))
                << table << kind.sprite;
        }
    }
    for (const PickupKind& kind : sitting.data().rules->pickups) {
        EXPECT_TRUE(english.contains("kit." + kind.name) && english.contains("effect." + kind.name))
            << kind.name;
    }
}

TEST_F(Languages, TheCampaignsNamesAndHintsAreAllTranslated) {
    std::vector<std::string> texts;
    texts.reserve(sitting.data().campaign.worlds.size() + sitting.data().campaign.levels.size());
    for (const CampaignWorld& world : sitting.data().campaign.worlds) {
        texts.push_back(world.name);
    }
    for (std::size_t index = 0; index < sitting.data().campaign.levels.size(); ++index) {
        texts.push_back(app.context().campaign_level(index)->level->name);
        for (const Hint& hint : app.context().campaign_level(index)->level->hints) {
            texts.push_back(hint.text);
        }
    }
    for (const ui::Language& language : std::span(sitting.data().words.languages()).subspan(1)) {
        for (const std::string& text : texts) {
            EXPECT_TRUE(language.level_text.contains(lower_case(text)))
                << "Add to [level_text] in data/text/" << language.code << ".toml: \"" << text << '"';
        }
    }
}

TEST_F(Languages, TheSystemsLocaleChoosesUntilThePlayerDoes) {
    setenv("LC_ALL", "zh_CN.UTF-8", 1);
    app.user.settings_changed();
    EXPECT_EQ(sitting.data().words.language().code, "zh-Hans");
    app.user.settings.language = "en";
    app.user.settings_changed();
    EXPECT_EQ(sitting.data().words.language().code, "en");
}

} // namespace
} // namespace ib::client
