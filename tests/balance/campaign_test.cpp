#include "content/library/library.hpp"
#include "rules/sim/shots/damage.hpp"
#include "support/folders.hpp"
#include "tools/balance/study.hpp"
#include "tools/bot/bot.hpp"
#include "tools/bot/crew.hpp"

#include <gtest/gtest.h>

#include <span>

namespace ib::balance {
namespace {

/// A battle on normal for each level of the game's own campaigns, in order. None may bring a warning.
std::vector<match::Setup> campaign_battles() {
    Diagnostics diagnostics;
    const Library library;
    std::vector<match::Setup> battles;
    for (const std::filesystem::path& list : library.own_campaigns()) {
        const LoadedCampaign own = library.campaign(list, diagnostics).value();
        for (std::size_t index = 0; index < own.campaign.levels.size(); ++index) {
            battles.push_back({.rules = own.rules,
                               .level = library.level(own, index, diagnostics).value().level,
                               .difficulty = *find_named(own.rules->difficulties, "normal")});
        }
    }
    EXPECT_EQ(diagnostics.text(), "");
    return battles;
}

/// Destroys one enemy or tagged prop, picked at random, if there is any.
void strike_one_down(sim::World& world, Random& random) {
    std::vector<std::function<void()>> blows;
    for (sim::Tank& tank : world.tanks) {
        if (tank.team == Team::enemy && tank.living_parts == 0) {
            blows.emplace_back([&tank] { tank.health = 0; });
        }
    }
    for (sim::Prop& prop : world.props) {
        if (prop.tag != Tag::none && prop.kind->health > 0) {
            blows.emplace_back([&prop] { sim::break_prop(prop); });
        }
    }
    if (!blows.empty()) {
        blows[random.below(static_cast<int>(blows.size()))]();
    }
}

bot::Skill expert() {
    Diagnostics diagnostics;
    const auto skills = bot::read_skills(test::source_folder() / "data", diagnostics).value();
    return *find_named(skills, "expert");
}

TEST(CampaignBalance, TheExpertWinsEveryLevelWithinTwentySeeds) {
    for (match::Setup& setup : campaign_battles()) {
        bool won = false;
        for (setup.seed = 1; setup.seed <= seeds_to_win && !won; ++setup.seed) {
            won = run_trial(setup, expert(), bot::Handicap::none, time_limit(*setup.level)).outcome ==
                  Outcome::won;
        }
        EXPECT_TRUE(won) << setup.level->name;
    }
}

TEST(CampaignBalance, SittingStillIsSafeForThreeSecondsOnEveryDifficulty) {
    for (match::Setup& setup : campaign_battles()) {
        for (const Difficulty& difficulty : setup.rules->difficulties) {
            setup.difficulty = difficulty;
            const Trial trial = run_trial(setup, expert(), bot::Handicap::sit_still, 3);
            EXPECT_EQ(trial.damage, 0) << setup.level->name << " on " << difficulty.name;
            EXPECT_EQ(trial.outcome, Outcome::running) << setup.level->name << " on " << difficulty.name;
        }
    }
}

TEST(CampaignBalance, EveryStoryEndsHoweverSoonAndInWhateverOrderItsThingsAreDestroyed) {
    const bot::Skill skill = expert();
    for (match::Setup& setup : campaign_battles()) {
        if (setup.level->triggers.empty()) {
            continue;
        }
        setup.assists.invulnerable = true;
        for (const Ticks gap : {1, 20, 90}) {
            match::Match battle(setup);
            bot::Bot player(*setup.rules, battle.scene(), setup.level->player, skill, 1, bot::Handicap::none);
            Random random(gap);
            while (battle.outcome() == Outcome::running &&
                   battle.ticks() < to_ticks(time_limit(*setup.level))) {
                // It stops in the end, since a story may wait for a trick, which needs a target.
                if (battle.ticks() % gap == 0 && battle.ticks() < to_ticks(30)) {
                    strike_one_down(const_cast<sim::World&>(battle.world()), random);
                }
                battle.tick(player.act(battle.frame()));
            }
            EXPECT_NE(battle.outcome(), Outcome::running)
                << setup.level->name << ", every " << gap << " ticks";
        }
    }
}

bool shuts_any_way(const match::Setup& setup) {
    return std::ranges::any_of(script_of(*setup.level, *setup.rules).triggers, [&](const Trigger& trigger) {
        return std::ranges::any_of(trigger.all<then::Lay>(), [&](const then::Lay* lay) {
            const TerrainKind& ground = setup.rules->terrain[lay->patches.front().terrain];
            return ground.stops_tanks || ground.hurts();
        });
    });
}

TEST(CampaignBalance, WhereWaysCloseOneWhoIsLeftBehindCanStillFinishAlone) {
    for (match::Setup& setup : campaign_battles()) {
        if (!shuts_any_way(setup)) {
            continue;
        }
        setup.seats = 2;
        setup.assists.invulnerable = true;
        match::Match battle(setup);
        bot::Crew crew(battle, expert());
        Random random(1);
        std::optional<Ticks> first_closing;
        while (battle.outcome() == Outcome::running && battle.ticks() < to_ticks(time_limit(*setup.level))) {
            const Frame frame = battle.frame();
            if (!first_closing && !frame.tile_changes.empty()) {
                first_closing = frame.tick;
            }
            if (frame.tick % 30 == 0) {
                strike_one_down(const_cast<sim::World&>(battle.world()), random);
            }
            std::vector<Command> commands = crew.act(frame);
            const bool has_swapped = first_closing && frame.tick > *first_closing + to_ticks(6);
            commands[has_swapped ? 1 : 0] = {};
            battle.tick(commands);
        }
        EXPECT_EQ(battle.outcome(), Outcome::won) << setup.level->name;
    }
}

TEST(CampaignBalance, EveryLevelHasItsMedals) {
    for (const match::Setup& setup : campaign_battles()) {
        const Medals& medals = setup.level->medals;
        EXPECT_TRUE(medals.gold > 0 && medals.silver > 0 && medals.bronze > 0) << setup.level->name;
    }
}

TEST(CampaignBalance, TheFirstSevenLevelsTeachEveryControl) {
    const std::vector<match::Setup> battles = campaign_battles();
    std::string lessons;
    for (const match::Setup& setup : std::span(battles).first(7)) {
        for (const Hint& hint : setup.level->hints) {
            lessons += hint.text;
        }
    }
    for (const char* control : {"{drive}", "{aim}", "{fire}", "{boost}", "{lock}", "{unlock}", "{missile}",
                                "{mine}", "{flare}", "{zoom}"}) {
        EXPECT_NE(lessons.find(control), std::string::npos) << control;
    }
}

} // namespace
} // namespace ib::balance
