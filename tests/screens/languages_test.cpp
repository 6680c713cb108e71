#include "base/core/overloaded.hpp"
#include "base/core/text.hpp"
#include "client/platform/text/font_search.hpp"
#include "content/levels/reading/key_names.hpp"
#include "support/sitting.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace ib::client {
namespace {

std::set<std::string> blanks_in(std::string_view text) {
    std::set<std::string> blanks;
    ui::for_each_part(text, [&](std::string_view part, bool is_blank) {
        if (is_blank) {
            blanks.emplace(part.substr(0, part.find('|')));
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

    /// Reading it also checks the number of forms in each plural.
    const ui::Phrasebook& book_of(const ui::Language& language) const {
        ui::Words words = sitting.data().words;
        EXPECT_EQ(words.choose(std::array{language.code}).text(), "");
        return words.phrasebook(); // the game's own copy shares it
    }

    test::Sitting sitting{{640, 360}, test::source_folder() / "levels/campaign.toml"};
    App& app = sitting.app();
    const ui::Phrasebook::Phrases& english = sitting.data().words.phrasebook().phrases;
};

TEST_F(Languages, AllHaveTheSameKeysWithTheSameBlanks) {
    ASSERT_GE(sitting.data().words.languages().size(), 10);
    for (const ui::Language& language : sitting.data().words.languages()) {
        const ui::Phrasebook::Phrases& phrases = book_of(language).phrases;
        for (const auto& [key, phrase] : english) {
            const auto found = phrases.find(key);
            EXPECT_TRUE(found != phrases.end() && blanks_in(found->second) == blanks_in(phrase))
                << language.code << " lacks " << key << ", or one of its blanks";
        }
        for (const auto& [key, phrase] : phrases) {
            EXPECT_TRUE(english.contains(key)) << language.code << " has a stray " << key;
        }
    }
}

TEST_F(Languages, TheEditorNamesEveryLandmark) {
    for (const std::string& kind : sitting.data().rules->wardrobe.value().landmarks) {
        EXPECT_TRUE(english.contains("editor_value." + kind)) << kind;
    }
}

TEST_F(Languages, TheKeysThatALevelMayNameAreThoseThatAreDrawn) {
    const Controls controls;
    const Prompts prompts{sitting.data().words, controls};
    for (const std::string_view name : key_names) {
        EXPECT_NE(prompts.spans("{" + std::string(name) + "}").front().text.front(), '{') << name;
    }
    for (const std::string_view name : names_of(career::Action{})) {
        EXPECT_EQ(std::ranges::count(key_names, name), 1) << name;
    }
}

// And so on any system. The browser's fonts are cut from the same ones.
TEST_F(Languages, EveryCharacterIsInAFontThatThePackagesCarry) {
    for (const ui::Language& language : sitting.data().words.languages()) {
        std::set<std::u32string> characters;
        const auto add = [&](std::string_view text) {
            for (const std::string& cased : {std::string(text), platform::in_capitals(text)}) {
                for (const platform::Grapheme& grapheme : platform::graphemes_of(cased)) {
                    characters.insert(grapheme.code_points);
                }
            }
        };
        add(language.name);
        for (const auto* phrases : {&book_of(language).phrases, &book_of(language).level_text}) {
            for (const auto& [key, phrase] : *phrases) {
                add(phrase);
            }
        }
        std::erase_if(characters, [](const std::u32string& one) { return one == U"\n" || one == U"\u00a0"; });

        // Any language of the three brings the spare fonts to the front, as a package has them.
        const std::string letters = platform::language_of_letters(language.code);
        platform::FontSearch fonts(ui::type_family, letters == "en" ? "zh" : letters);
        const std::string spare = platform::spare_fonts_for(language.code).front().file;
        for (const std::u32string& character : characters) {
            const platform::FontFile* font = fonts.find(character, platform::FontStyle::regular);
            const std::string file =
                font != nullptr ? std::filesystem::path(font->path).filename().string() : "";
            EXPECT_TRUE(file.starts_with(ui::type_family) || file == spare)
                << fmt::format("{} has U+{:04X}", language.code, std::uint32_t{character.front()});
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

TEST_F(Languages, EveryFeatPrizeAndFigureHasAName) {
    Diagnostics diagnostics;
    const auto& phrases = english;
    const career::Offering offering = career::read_offering({}, *sitting.data().rules, diagnostics);
    for (const career::FeatKind& feat : offering.feats) {
        EXPECT_TRUE(phrases.contains("feats." + feat.name) &&
                    phrases.contains("feats." + feat.name + "_about"))
            << feat.name;
    }
    for (const career::Prize& prize : offering.track) {
        EXPECT_TRUE(phrases.contains(std::string(name_of(prize.kind)) + "." + prize.name)) << prize.name;
    }
    for (const std::string_view figure : names_of(career::Figure{})) {
        EXPECT_TRUE(phrases.contains("figure." + std::string(figure))) << figure;
    }
}

void add_words_of(const Level& level, std::set<std::string>& texts) {
    texts.insert({level.name, level.objective.text, level.puzzle ? level.puzzle->hint : ""});
    for (const Hint& hint : level.hints) {
        texts.insert(hint.text);
    }
    for (const Challenge& challenge : level.challenges) {
        texts.insert(challenge.text);
    }
    const Overloaded add{[&](const then::Say& line) { texts.insert({line.text, line.speaker}); },
                         [&](const then::SetObjective& set) { texts.insert(set.objective.text); },
                         [&](const then::End& end) { texts.insert(end.reason); },
                         [](const auto& /*wordless*/) {}};
    for (const Trigger& trigger : level.triggers) {
        for (const auto& action : trigger.actions) {
            std::visit(add, action);
        }
    }
}

TEST_F(Languages, EveryWordOfTheCampaignsIsTranslated) {
    Diagnostics diagnostics;
    const Library library;
    std::set<std::string> texts;
    std::vector<std::filesystem::path> lists = library.own_campaigns();
    lists.push_back(library.own_puzzles());
    lists.push_back(library.own_arenas());
    for (const std::filesystem::path& list : lists) {
        const LoadedCampaign own = library.campaign(list, diagnostics).value();
        const Campaign& campaign = own.campaign;
        texts.insert({campaign.name, campaign.opening, campaign.ending_title, campaign.ending});
        for (const CampaignWorld& world : campaign.worlds) {
            texts.insert({world.name, world.opening, world.closing});
        }
        for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
            add_words_of(*library.level(own, index, diagnostics).value().level, texts);
        }
    }
    texts.erase("");
    for (const ui::Language& language : std::span(sitting.data().words.languages()).subspan(1)) {
        const ui::Phrasebook::Phrases& translations = book_of(language).level_text;
        for (const std::string& text : texts) {
            const auto found = translations.find(lower_case(text));
            EXPECT_TRUE(found != translations.end() && blanks_in(found->second) == blanks_in(text))
                << "Add, with its blanks, to [level_text] in data/text/" << language.code << ".toml: \""
                << text << '"';
        }
    }
}

TEST_F(Languages, TheSystemsLocaleChoosesUntilThePlayerDoes) {
    unsetenv("LANGUAGE");
    for (const auto& [locale, code] : {std::pair{"pt_PT", "pt-BR"},
                                       {"es_MX.UTF-8", "es"},
                                       {"de_AT@euro", "de"},
                                       {"fr-CA", "fr"},
                                       {"pl_PL", "pl"},
                                       {"ru_UA", "ru"},
                                       {"ja_JP.eucJP", "ja"},
                                       {"ko", "ko"},
                                       {"nl_NL", "en"},
                                       {"zh_CN.UTF-8", "zh-Hans"}}) {
        setenv("LC_ALL", locale, 1);
        app.user.settings_changed();
        EXPECT_EQ(sitting.data().words.language().code, code) << locale;
    }
    app.user.settings.language = "en";
    app.user.settings_changed();
    EXPECT_EQ(sitting.data().words.language().code, "en");
}

} // namespace
} // namespace ib::client
