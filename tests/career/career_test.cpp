#include "records/career/career.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

namespace ib::career {
namespace {

struct Careers : testing::Test {
    std::optional<Campaign> campaign_of(std::string_view list) {
        for (const char* name : {"set/a.toml", "set/b.toml", "set/c.toml"}) {
            folder.write(name, "");
        }
        return read_campaign(folder.write("list.toml", list), diagnostics);
    }

    Career reopened() const { return Career(folder.path() / "user"); }

    test::ScratchFolder folder;
    Diagnostics diagnostics;
    Campaign campaign = campaign_of(R"(world = [{ name = "One", levels = ["set/a.toml", 'set\b.toml'] },
                                                { name = "Two", look = "marsh", levels = ["./set/c.toml"] }])")
                            .value();
    Medals medals{.gold = 10, .silver = 20, .bronze = 30};
};

TEST_F(Careers, ACampaignListsItsLevelsInOrder) {
    ASSERT_EQ(campaign.levels.size(), 3);
    EXPECT_EQ(campaign.levels[2].id, "set/c.toml");
    EXPECT_EQ(campaign.levels[2].world, 1);
    EXPECT_EQ(campaign.worlds[1].first, 2);
    EXPECT_EQ(campaign.worlds[1].look, "marsh");
    EXPECT_EQ(find_level(campaign, folder.path() / "set/../set/b.toml"), 1);
}

TEST_F(Careers, ABadCampaignIsRefused) {
    EXPECT_FALSE(
        campaign_of("[[world]]\nname = 'x'\nlevels = ['set/a.toml', 'set/a.toml', 'z.toml', 'set/../../a']"));
    for (const char* cause : {"listed twice", "does not exist", "outside the folder"}) {
        EXPECT_TRUE(test::mentions(diagnostics.text(), cause));
    }
}

TEST_F(Careers, AWinOpensTheNextLevel) {
    EXPECT_EQ(next_level(reopened().progress(), campaign), 0);
    EXPECT_FALSE(is_unlocked(reopened().progress(), campaign, 1));
    reopened().win_campaign_level(campaign.levels[0], {}, 600, medals);
    EXPECT_EQ(next_level(reopened().progress(), campaign), 1);
    EXPECT_TRUE(is_unlocked(reopened().progress(), campaign, 1));
    EXPECT_FALSE(is_unlocked(reopened().progress(), campaign, 2));
}

TEST_F(Careers, OtherModesLeaveProgressAlone) {
    reopened().enter_time(campaign.levels[0].id, {}, 600, medals);
    reopened().enter_survival_run({.score = 5});
    EXPECT_EQ(next_level(reopened().progress(), campaign), 0);
}

TEST_F(Careers, ASlowerTimeNeverReplacesTheBest) {
    EXPECT_EQ(reopened().enter_time("a", {}, 601, medals).medal, Medal::silver);
    EXPECT_TRUE(reopened().enter_time("a", {}, 600, medals).new_best);
    const WinSummary slower = reopened().enter_time("a", {}, 1801, medals);
    EXPECT_FALSE(slower.new_best);
    EXPECT_EQ(slower.medal, Medal::none);
    EXPECT_EQ(slower.previous_best, 600);
    const Career career = reopened();
    EXPECT_EQ(find_record(career.records(), "a", {})->medal, Medal::gold);
}

TEST_F(Careers, AssistedAndCustomResultsAreKeptApart) {
    Rules rules;
    rules.difficulties = {{.name = "normal"}};
    const Category plain = category_of(rules.difficulties[0], {}, rules);
    const Category assisted = category_of(rules.difficulties[0], {.aim_help = true}, rules);
    const Category custom = category_of({.name = "normal", .enemy_speed = 0.5F}, {}, rules);
    EXPECT_FALSE(plain.marked());
    EXPECT_TRUE(assisted.marked() && custom.marked());
    reopened().enter_time("a", assisted, 100, medals);
    reopened().enter_time("a", custom, 200, medals);
    EXPECT_TRUE(reopened().enter_time("a", plain, 900, medals).new_best);
    EXPECT_EQ(reopened().records().levels.size(), 3);
}

TEST_F(Careers, TheSurvivalTableKeepsTheBestTenOfEachCategory) {
    Career career = reopened();
    career.enter_survival_run({.score = 1, .category = {"hard"}});
    for (int score = 10; score <= 100; score += 10) {
        EXPECT_EQ(career.enter_survival_run({.score = score, .seed = ~0ULL, .date = "2030-01-02"}), 1);
    }
    EXPECT_EQ(career.enter_survival_run({.score = 10}), std::nullopt);
    EXPECT_EQ(career.enter_survival_run({.score = 90}), 3);
    const auto table = reopened().survival_table({});
    ASSERT_EQ(table.size(), 10);
    EXPECT_EQ(table.front().seed, ~0ULL);
    EXPECT_EQ(table.back().score, 20);
    EXPECT_EQ(reopened().survival_table({"hard"}).size(), 1);
}

TEST_F(Careers, AnEnemyIsNewOnlyOnce) {
    EXPECT_TRUE(reopened().meet_enemy("mortar"));
    EXPECT_FALSE(reopened().meet_enemy("mortar"));
    EXPECT_TRUE(reopened().meet_weapon("mortar"));
}

} // namespace
} // namespace ib::career
