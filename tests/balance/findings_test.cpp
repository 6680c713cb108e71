#include "tools/balance/findings.hpp"
#include "tools/balance/medals.hpp"
#include "tools/balance/teams.hpp"

#include <gtest/gtest.h>

namespace ib::balance {
namespace {

using bot::Handicap;

Series series_of(int wins, int losses, Seconds time = 30) {
    Series series;
    series.trials.assign(
        wins,
        {.outcome = Outcome::won, .time = time, .kills = 10, .bends = 4, .bend_kills = 3, .first_action = 1});
    series.trials.insert(series.trials.end(), losses,
                         {.outcome = Outcome::lost, .time = 5, .first_action = 1});
    return series;
}

/// One that meets every target.
Study sound_study(const std::string& world = "") {
    return {.world = world,
            .level = std::make_shared<const Level>(Level{.name = "Sound"}),
            .difficulties = {{"normal", series_of(4, 1, 20), series_of(3, 1, 40), series_of(3, 2),
                              series_of(0, 2), true}},
            .handicapped = {{Handicap::no_missiles, series_of(2, 0, 30)},
                            {Handicap::straight_missiles, series_of(2, 0, 25)},
                            {Handicap::missiles_only, series_of(2, 0, 21)},
                            {Handicap::stand_and_fire, series_of(0, 2)},
                            {Handicap::circle_and_fire, series_of(0, 2)},
                            {Handicap::hide, series_of(0, 2)}}};
}

std::string unmet(const std::vector<Study>& studies) {
    std::string names;
    for (const Finding& finding : judge(studies)) {
        names += finding.met ? "" : (names.empty() ? "" : " ") + finding.name;
    }
    return names;
}

std::string unmet_after(const std::function<void(Study&, DifficultyStudy&)>& change) {
    Study study = sound_study();
    change(study, study.difficulties.front());
    return unmet({study});
}

TEST(Findings, ATeamIsJudgedAgainstOnePlayer) {
    const auto unmet_by = [](const Series& expert, const Series& average) {
        Study study = sound_study();
        study.team = {3, expert, average, series_of(16, 4)};
        std::string names;
        for (const Finding& finding : judge_teams({&study, 1})) {
            names += finding.met ? "" : finding.name;
        }
        return names;
    };
    EXPECT_EQ(unmet_by(series_of(1, 3), series_of(19, 1)), "");
    EXPECT_EQ(unmet_by(series_of(0, 20), series_of(13, 7)), "team_can_win");
    EXPECT_EQ(unmet_by(series_of(1, 0), series_of(20, 0)), "team_average");
    EXPECT_EQ(unmet_by(series_of(1, 0), series_of(12, 8)), "team_average");
    EXPECT_EQ(unmet_by(series_of(1, 0), series_of(16, 4, 45)), "team_length");
    EXPECT_EQ(unmet_by(series_of(1, 0), series_of(16, 4, 15)), "team_length");
}

TEST(Findings, EachFaultFailsItsOwnTarget) {
    EXPECT_EQ(unmet({sound_study()}), "");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.expert_can_win = false; }), "expert_can_win");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.expert = series_of(3, 1, 20); }), "expert_rate");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.average = series_of(9, 1); }), "average_normal");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.average = series_of(3, 1, 91); }), "length");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.idle.trials[1].first_hurt = 2.9F; }), "idle_is_safe");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.idle = series_of(1, 1); }), "idle_never_wins");
}

TEST(Findings, EachHandicapMustCostSomething) {
    const auto unmet_with = [](Handicap handicap, const Series& series) {
        return unmet_after([&](auto& study, auto&) { study.handicapped[handicap] = series; });
    };
    EXPECT_EQ(unmet_with(Handicap::no_missiles, series_of(2, 0, 24)), "no_missiles");
    EXPECT_EQ(unmet_with(Handicap::straight_missiles, series_of(2, 0, 23)), "straight_missiles");
    EXPECT_EQ(unmet_with(Handicap::missiles_only, series_of(2, 0, 19)), "missiles_only");
    EXPECT_EQ(unmet_with(Handicap::stand_and_fire, series_of(1, 1)), "stand_and_fire shirking_never_wins");
    for (const Handicap shirking : {Handicap::stand_and_fire, Handicap::circle_and_fire, Handicap::hide}) {
        EXPECT_EQ(unmet_with(shirking, series_of(1, 6)), "shirking_never_wins");
    }
}

TEST(Findings, BendsMustBeCommon) {
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.expert.trials[0].bend_kills = 2; }), "expert_bends");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.average.trials[0].kills = 30; }), "average_bends");
    EXPECT_EQ(unmet_after([](auto&, auto& row) { row.average.trials[0].bends = 0; }), "invites_a_bend");
}

TEST(Findings, TheNoviceMustGetThroughTheFirstWorld) {
    std::vector studies{sound_study("first"), sound_study("first"), sound_study("second")};
    studies[2].difficulties.front().average = series_of(7, 3);
    studies[2].difficulties.front().novice = series_of(0, 5);
    EXPECT_EQ(unmet(studies), "");
    studies[0].difficulties.front().novice = series_of(2, 3);
    EXPECT_EQ(unmet(studies), "novice_normal");
    studies[0].difficulties.front().novice = series_of(0, 1);
    studies[1].difficulties.front().novice = series_of(5, 0);
    EXPECT_EQ(unmet(studies), "novice_can_win");
}

TEST(Findings, AWorldEndsOnItsHardestLevelAndHasNoWall) {
    std::vector studies{sound_study("first"), sound_study("second"), sound_study("second")};
    studies[1].difficulties.front().average = series_of(13, 7);
    EXPECT_EQ(unmet(studies), "bosses");
    studies[0].difficulties.front().average = series_of(9, 0);
    studies[2].difficulties.front().average = series_of(9, 11);
    studies[2].difficulties.front().average.trials.back().bends = 2;
    studies[2].difficulties.front().average.trials[10].bends = 2;
    EXPECT_EQ(unmet(studies), "average_rate");
}

TEST(Findings, EachWorldMustBeHarderThanTheOneBefore) {
    std::vector studies{sound_study("first"), sound_study("second")};
    EXPECT_EQ(unmet(studies), "worlds");
    studies.back().difficulties.front().average = series_of(7, 3);
    EXPECT_EQ(unmet(studies), "");
}

TEST(Findings, ALevelNeverWonWithoutMissilesDoesNotSwellTheSlowdown) {
    std::vector studies{sound_study(), sound_study()};
    studies.front().handicapped[Handicap::no_missiles] = series_of(2, 0, 21);
    studies.back().handicapped[Handicap::no_missiles] = series_of(0, 2);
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
