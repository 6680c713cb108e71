#include "content/library/library.hpp"
#include "round.hpp"
#include "tools/balance/rounds.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ib::test {
namespace {

class Arenas : public testing::Test {
protected:
    void SetUp() override {
        const LoadedCampaign list = library.campaign(library.own_arenas(), diagnostics).value();
        for (const CampaignLevel& listed : list.campaign.levels) {
            arenas.push_back(library.level(listed.file, list, diagnostics, LevelCheck::winnable).value());
        }
    }

    Library library;
    Diagnostics diagnostics;
    std::vector<LoadedLevel> arenas;
};

TEST_F(Arenas, EachIsFlawlessAndAPlaceOfItsOwn) {
    EXPECT_EQ(diagnostics.text(), "");
    EXPECT_GE(arenas.size(), 8U);
    std::set<std::string> worlds;
    for (const LoadedLevel& arena : arenas) {
        EXPECT_TRUE(arena.level->is_arena()) << arena.id;
        EXPECT_FALSE(arena.level->dressing.landmarks.empty()) << arena.id;
        worlds.insert(arena.level->world);
    }
    EXPECT_EQ(worlds.size(), 5U);
    EXPECT_EQ(std::ranges::count(library.own_campaigns(), library.own_arenas()), 0);
}

TEST_F(Arenas, EachStartIsAMirrorImageOfTheFirstAndHiddenFromIt) {
    for (const LoadedLevel& arena : arenas) {
        const Level& level = *arena.level;
        const auto across = [&](Tile tile) { return Tile{level.terrain.width() - 1 - tile.x, tile.y}; };
        const auto over = [&](Tile tile) { return Tile{tile.x, level.terrain.height() - 1 - tile.y}; };
        const auto look_at = [&](Tile tile) {
            const TerrainKind& kind = arena.rules->terrain[level.terrain[tile]];
            return std::pair(kind.surface, kind.look);
        };
        level.terrain.for_each_tile([&](Tile tile) {
            EXPECT_TRUE(look_at(tile) == look_at(across(tile)) && look_at(tile) == look_at(over(tile)))
                << arena.id;
        });
        const match::Match round({.rules = arena.rules, .level = arena.level});
        for (std::size_t index = 0;
             const Tile image : {across(over(level.start)), over(level.start), across(level.start)}) {
            EXPECT_EQ(level.later_starts.at(index++).at, image) << arena.id;
            EXPECT_FALSE(round.world().terrain.clear_between(centre_of(level.start), centre_of(image)))
                << arena.id;
        }
    }
}

TEST_F(Arenas, BotsFinishARoundUnderEveryModifierAndWithEveryHull) {
    const bot::Skill expert = *find_named(bot::read_skills(library.data, diagnostics).value(), "expert");
    const Rules& rules = *arenas.front().rules;
    balance::RoundTally tally;
    for (std::size_t index = 0; const Modifier& modifier : rules.modifiers) {
        const match::Setup setup{.rules = arenas.front().rules,
                                 .level = arenas[index % arenas.size()].level,
                                 .seed = index,
                                 .loadout = {rules.hulls[index % rules.hulls.size()].name, {modifier.name}}};
        const balance::Lineup lineup = balance::all_lineups[index++ % balance::all_lineups.size()];
        tally.add(balance::BotRound(balance::lined_up(setup, lineup), expert).finish());
    }
    EXPECT_LT(tally.times.back(), 60);
    EXPECT_LT(tally.median_time(), 45);
    EXPECT_GT(tally.bend_kills, 0);
}

TEST(RoundTally, AStartThatAlwaysWinsStandsOutAndDrawsCountForNobody) {
    balance::RoundTally tally;
    for (int round = 0; round < 16; ++round) {
        tally.add({.seats = {{1, round % 2 == 0}, {0, round % 2 != 0}}, .time = 10});
        tally.add({.seats = {{2, true}, {3, false}}, .time = 20});
        tally.add({.seats = {{2, false}, {3, false}}, .time = 30});
    }
    EXPECT_EQ(tally.draws, 16);
    EXPECT_EQ(tally.median_time(), 20);
    EXPECT_FLOAT_EQ(tally.starts[0].deviation(), 0);
    EXPECT_FLOAT_EQ(tally.starts[2].deviation(), 4);
    EXPECT_FLOAT_EQ(tally.starts[2].error(), 0.125F);
    EXPECT_FLOAT_EQ(tally.seats[0].share(), 0.75F);
}

std::string flaws_in(const std::string& level) {
    static const Rules rules = shipped_rules();
    Diagnostics diagnostics;
    parse_level(level, "arena.toml", rules, diagnostics, LevelCheck::winnable);
    return diagnostics.text();
}

TEST(ArenaFlaws, CheckNamesEach) {
    const std::string sound = "P.3.4.2";
    EXPECT_EQ(flaws_in(arena_text(sound)), "");
    EXPECT_EQ(flaws_in(arena_text("P~3~4~2")), "");
    const std::string trigger = "[[trigger]]\nwhen = { after = 1 }\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {arena_text("P......"), "only one start"},
        {arena_text("P.....2"), "has 2 starts"},
        {arena_text("P.3.4#2"), "the start at [6, 0] cannot be reached or hit"},
        {arena_text(sound + std::string(40, '.')), "too large to be seen whole"},
        {arena_text(sound, "[[ally]]\nkind = 'gunner'\nat = [1, 0]"), "is an ally"},
        {arena_text(sound, "[puzzle]\npar = 1"), "cannot be a puzzle"},
        {arena_text(sound, trigger + "do = [{ outcome = 'won' }]"), "only the last side standing"},
        {"map = 'P..d'\n" + trigger + "do = [{ objective = 'Duel', goal = 'versus' }]",
         "cannot set the goal"}};
    for (const auto& [level, flaw] : cases) {
        EXPECT_NE(flaws_in(level).find(flaw), std::string::npos) << flaw << '\n' << flaws_in(level);
    }
}

} // namespace
} // namespace ib::test
