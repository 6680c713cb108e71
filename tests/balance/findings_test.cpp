#include "tools/balance/findings.hpp"
#include "tools/balance/medals.hpp"

#include <gtest/gtest.h>

namespace ib::balance {
namespace {

Series series_of(int wins, int losses, Seconds time = 30) {
    Series series;
    series.trials.assign(wins, {.outcome = Outcome::won, .time = time, .first_action = 1});
    series.trials.insert(series.trials.end(), losses,
                         {.outcome = Outcome::lost, .time = 5, .first_action = 1});
    return series;
}

/// One that meets every target.
Study sound_study(const std::string& world = "") {
    return {.world = world,
            .level = std::make_shared<const Level>(Level{.name = "Sound"}),
            .difficulties = {{"normal", series_of(4, 1, 20), series_of(3, 1, 40), series_of(0, 2), true}},
            .stand_and_fire = series_of(0, 2),
            .no_missiles = series_of(2, 0, 30),
            .missiles_only = series_of(2, 0, 21)};
}

std::string unmet(const std::vector<Study>& studies) {
    std::string names;
    for (const Finding& finding : judge(studies)) {
        names += finding.met ? "" : finding.name;
    }
    return names;
}

std::string unmet_after(const std::function<void(Study&, DifficultyStudy&)>& change) {
    Study study = sound_study();
    change(study, study.difficulties.front());
    return unmet({study});
}

TEST(Findings, EachFaultFailsItsOwnTarget) {
    EXPECT_EQ(unmet({sound_study()}), "");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.expert_can_win = false; }), "expert_can_win");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.expert = series_of(3, 1, 20); }), "expert_rate");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.average = series_of(9, 1); }), "average_normal");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.average = series_of(3, 1, 91); }), "length");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.idle.trials[1].first_hurt = 2.9F; }), "idle_is_safe");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.idle = series_of(1, 1); }), "idle_never_wins");
    EXPECT_EQ(unmet_after([](auto& study, auto&) { study.stand_and_fire = series_of(1, 1); }),
              "stand_and_fire");
    EXPECT_EQ(unmet_after([](auto& study, auto&) { study.no_missiles = series_of(2, 0, 24); }),
              "no_missiles");
    EXPECT_EQ(unmet_after([](auto& study, auto&) { study.missiles_only = series_of(2, 0, 19); }),
              "missiles_only");
}

TEST(Findings, EachWorldMustBeHarderThanTheOneBefore) {
    std::vector studies{sound_study("first"), sound_study("second")};
    EXPECT_EQ(unmet(studies), "worlds");
    studies.back().difficulties.front().average = series_of(7, 3);
    EXPECT_EQ(unmet(studies), "");
}

TEST(Findings, ALevelNeverWonWithoutMissilesDoesNotSwellTheSlowdown) {
    std::vector studies{sound_study(), sound_study()};
    studies.front().no_missiles = series_of(2, 0, 21);
    studies.back().no_missiles = series_of(0, 2);
    EXPECT_EQ(unmet(studies), "no_missiles");
}

TEST(Medals, GoldFollowsTheExpertAndSilverTheAverageBot) {
    const Medals medals = suggest_medals(sound_study()).value();
    EXPECT_EQ(medals.gold, 23);
    EXPECT_EQ(medals.silver, 40);
    EXPECT_EQ(medals.bronze, 60);
}

TEST(Medals, AreAddedAtTheEndOfAFileThatHasNone) {
    EXPECT_EQ(with_medals("map = 'Pd'", {1, 2, 3}),
              "map = 'Pd'\n\n[medals]\ngold = 1\nsilver = 2\nbronze = 3\n");
}

TEST(Medals, ReplaceTheOldTimesAndNothingElse) {
    EXPECT_EQ(with_medals("[medals]\r\ngold=9\r\n\r\n# Help\r\n[[hint]]\r\n", {1, 2, 3}),
              "[medals]\r\ngold = 1\r\nsilver = 2\r\nbronze = 3\r\n\r\n# Help\r\n[[hint]]\r\n");
}

} // namespace
} // namespace ib::balance
