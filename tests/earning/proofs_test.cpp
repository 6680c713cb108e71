#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "records/results/earnings.hpp"
#include "rules/survival/run.hpp"
#include "support/folders.hpp"
#include "support/shipped_waves.hpp"
#include "support/texts.hpp"
#include "tools/bot/crew.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>
#include <sstream>

// proofs.txt is a bot's career, a battle a line, which earns all that there is. After a change to a level, to
// the rules or to the bot, this keeps the lines that still earn something, and looks for others:
//
//     earning_tests --gtest_also_run_disabled_tests --gtest_filter='*FindAgain'

namespace ib::results {
namespace {

constexpr Ticks longest_proof = 150 * ticks_per_second;
constexpr Ticks longest_survival_proof = 900 * ticks_per_second;
constexpr int most_tries = 120;
constexpr std::string_view survival_run = "survival";

struct Proof {
    std::string level; ///< its id, or "survival"
    std::string skill = "expert";
    std::string handicap = "none";
    std::string difficulty = "normal";
    std::uint64_t seed = 1;
    Loadout loadout;

    std::string line() const {
        return fmt::format("{} {} {} {} {} {}{}{}", level, skill, handicap, difficulty, seed, loadout.hull,
                           loadout.modifiers.empty() ? "" : " ", fmt::join(loadout.modifiers, " "));
    }
};

std::filesystem::path proofs_file() {
    return test::source_folder() / "tests/earning/proofs.txt";
}

std::vector<Proof> stored_proofs() {
    std::vector<Proof> proofs;
    const std::string text = test::contents_of(proofs_file());
    for (const std::string_view line : split(text, '\n')) {
        std::istringstream words{std::string(line.substr(0, line.find('#')))};
        if (Proof proof; words >> proof.level >> proof.skill >> proof.handicap >> proof.difficulty >>
                         proof.seed >> proof.loadout.hull) {
            for (std::string modifier; words >> modifier;) {
                proof.loadout.set(modifier, true);
            }
            proofs.push_back(proof);
        }
    }
    return proofs;
}

struct Proofs : testing::Test {
    std::shared_ptr<const Level> level(const std::string& id) {
        std::shared_ptr<const Level>& known = levels[id];
        known = known ? known
                      : library.level(test::source_folder() / "levels" / id, ruleset, problems).value().level;
        return known;
    }

    /// What that battle has earned that is new, in words. Empty for nothing.
    std::string play(const Proof& proof) {
        const bool run = proof.level == survival_run;
        match::Setup setup{ruleset.rules,
                           run ? nullptr : level(proof.level),
                           *find_named(ruleset.rules->difficulties, proof.difficulty),
                           {},
                           proof.seed};
        setup.loadout = proof.loadout;
        match::Match battle(run ? survival::run_setup(setup, plan) : setup);
        Earnings earnings(rewards, run ? Occasion{career::Mode::survival} : Occasion{.level = proof.level},
                          battle.setup(), settings);
        const bot::Skill& skill = *find_named(skills, proof.skill);
        const auto fight = [&](auto driver) {
            // A run has no end but defeat, so it stops at what it was for.
            for (bool done = false; !done && battle.outcome() == Outcome::running &&
                                    battle.ticks() < (run ? longest_survival_proof : longest_proof);) {
                battle.tick(driver.act(battle.frame()));
                done = std::ranges::any_of(earnings.advance(battle, false), [&](const std::string& feat) {
                    return find_named(rewards.feats(), feat)->wave > 0;
                });
            }
        };
        run ? fight(bot::Crew(battle, skill))
            : fight(
                  bot::bot_for(battle, skill, proof.seed, from_name<bot::Handicap>(proof.handicap).value()));
        const std::vector<int> before = headway();
        earnings.settle(battle);
        return news_of(earnings.payout(), before);
    }

    std::vector<int> headway() const {
        std::vector<int> all;
        std::ranges::transform(rewards.feats(), std::back_inserter(all), [&](const career::FeatKind& feat) {
            return feat.campaign.empty() ? 0 : rewards.headway_of(feat).done;
        });
        return all;
    }

    std::string news_of(const Payout& payout, const std::vector<int>& headway_before) const {
        std::string news;
        for (std::size_t index = 0; index < most_challenges; ++index) {
            news += payout.after.challenges[index] && !payout.before.challenges[index]
                        ? fmt::format(" {}", index + 1)
                        : "";
        }
        const std::vector<int> now = headway();
        for (std::size_t index = 0; const career::FeatKind& feat : rewards.feats()) {
            news += now[index] > headway_before[index] || std::ranges::count(payout.feats, feat.name) > 0
                        ? " " + feat.name
                        : "";
            ++index;
        }
        return news;
    }

    void keep_if_it_earns(const Proof& proof) {
        if (const std::string news = play(proof); !news.empty()) {
            kept += fmt::format("{}  #{}\n", proof.line(), news);
        }
    }

    /// Tries ways of playing, the likeliest first.
    void search(const Proof& start, bool any_difficulty, const std::function<bool()>& found) {
        constexpr auto handicaps = name_list("none", "missiles_only", "none", "missiles_only", "no_missiles");
        for (int attempt = 0; attempt < most_tries && !found(); ++attempt) {
            Proof proof = start;
            proof.level =
                start.level.empty() ? offering.levels[attempt % offering.levels.size()] : start.level;
            proof.handicap = start.level == survival_run ? "none" : handicaps[attempt % handicaps.size()];
            proof.skill = attempt % 7 == 6 ? "average" : "expert";
            proof.difficulty =
                any_difficulty && attempt / handicaps.size() % 2 == 1 ? "easy" : start.difficulty;
            proof.seed = 1 + attempt;
            keep_if_it_earns(proof);
        }
    }

    void search_for(const career::FeatKind& feat) {
        Proof proof{.level = feat.mode == career::Mode::survival ? std::string(survival_run) : feat.level};
        proof.difficulty = feat.difficulty.empty() ? proof.difficulty : feat.difficulty;
        proof.loadout.hull = feat.hull.empty() ? proof.loadout.hull : feat.hull;
        for (const Modifier& modifier : ruleset.rules->modifiers) {
            proof.loadout.set(modifier.name, modifier.name == feat.modifier ||
                                                 std::ssize(proof.loadout.modifiers) < feat.mixed);
        }
        if (feat.campaign.empty()) {
            search(proof, feat.difficulty.empty(), [&] { return rewards.has_feat(feat.name); });
            return;
        }
        for (const std::string& id : offering.levels) {
            career::FeatKind part = feat;
            part.campaign.clear();
            proof.level = part.level = id;
            search(proof, feat.difficulty.empty(), [&] {
                return career::campaign_of(id) != feat.campaign || rewards.headway_of(part).done > 0;
            });
        }
    }

    void expect_everything_earned() {
        for (const std::string& id : offering.levels) {
            EXPECT_EQ(rewards.awards_on(id).challenges, (std::array{true, true, false})) << id;
        }
        for (const career::FeatKind& feat : rewards.feats()) {
            // Each puzzle's stored solution is tried by the puzzles' own suite.
            EXPECT_TRUE(rewards.has_feat(feat.name) || feat.puzzles > 0) << feat.name;
        }
    }

    test::ScratchFolder folder;
    Diagnostics problems;
    Library library{folder.path(), test::source_folder() / "data",
                    test::source_folder() / "levels/campaign.toml"};
    Ruleset ruleset = library.rules({}, problems).value();
    std::shared_ptr<const survival::Plan> plan =
        std::make_shared<const survival::Plan>(test::shipped_waves(*ruleset.rules));
    std::vector<bot::Skill> skills = bot::read_skills(library.data, problems).value();
    career::Offering offering = career::read_offering(library, *ruleset.rules, problems);
    career::Career career{folder.path()};
    career::Rewards rewards{folder.path(), career, offering};
    career::Settings settings{.open_everything = true};
    std::map<std::string, std::shared_ptr<const Level>> levels;
    std::string kept = "# Level, skill, handicap, difficulty, seed, hull and modifiers; then what the battle "
                       "earns. See proofs_test.cpp.\n";
};

TEST_F(Proofs, ABotEarnsEveryChallengeAndFeat) {
    for (const Proof& proof : stored_proofs()) {
        play(proof);
    }
    expect_everything_earned();
}

TEST_F(Proofs, DISABLED_FindAgain) {
    for (const Proof& proof : stored_proofs()) {
        keep_if_it_earns(proof);
    }
    for (const std::string& id : offering.levels) {
        search({id}, true, [&] { return rewards.awards_on(id).challenges == std::array{true, true, false}; });
    }
    for (const career::FeatKind& feat : rewards.feats()) {
        if (feat.puzzles == 0) {
            search_for(feat);
        }
    }
    ASSERT_TRUE(write_file(proofs_file(), kept, problems));
    expect_everything_earned();
}

TEST_F(Proofs, EachLevelHasTwoChallengesThatFewOthersShare) {
    std::map<std::string, int> uses;
    for (const std::string& id : offering.levels) {
        EXPECT_EQ(level(id)->challenges.size(), 2U) << id;
        for (const Challenge& challenge : level(id)->challenges) {
            EXPECT_LE(++uses[challenge.text], 3) << challenge.text;
        }
    }
    EXPECT_EQ(offering.feats.size(), 30U);
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Proofs, TheTrackOpensEveryHullAndModifierWithinTheLevelsOwnStars) {
    for (const Hull& hull : std::span(ruleset.rules->hulls).subspan(1)) {
        EXPECT_NE(find_prize(offering.track, career::Prize::Kind::hull, hull.name), nullptr) << hull.name;
    }
    for (const Modifier& modifier : ruleset.rules->modifiers) {
        EXPECT_NE(find_prize(offering.track, career::Prize::Kind::modifier, modifier.name), nullptr)
            << modifier.name;
    }
    EXPECT_LE(offering.track.back().stars, 3 * std::ssize(offering.levels));
}

} // namespace
} // namespace ib::results
