#include "content/levels/flaws.hpp"
#include "content/library/library.hpp"
#include "rules/survival/run.hpp"
#include "support/folders.hpp"
#include "support/shipped_waves.hpp"
#include "support/soundness.hpp"
#include "tools/balance/hulls.hpp"
#include "tools/bot/bot.hpp"
#include "tools/bot/crew.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

namespace ib::test {
namespace {

/// Those of both campaigns.
const std::vector<LoadedLevel>& all_shipped_levels() {
    static const std::vector<LoadedLevel> levels = [] {
        const Library library{{}, source_folder() / "data", source_folder() / "levels/campaign.toml"};
        Diagnostics problems;
        std::vector<LoadedLevel> all;
        for (const std::filesystem::path& path : library.own_campaigns()) {
            const LoadedCampaign campaign = library.campaign(path, problems).value();
            for (std::size_t index = 0; index < campaign.campaign.levels.size(); ++index) {
                all.push_back(library.level(campaign, index, problems).value());
            }
        }
        return all;
    }();
    return levels;
}

match::Setup setup_on(const LoadedLevel& loaded, Loadout loadout, std::string_view difficulty = "normal") {
    return {.rules = loaded.rules,
            .level = loaded.level,
            .difficulty = *find_named(loaded.rules->difficulties, difficulty),
            .seed = 1,
            .loadout = std::move(loadout)};
}

Loadout any_loadout(const Rules& rules, Random& random, float share) {
    Loadout loadout{rules.hulls[random.below(static_cast<int>(rules.hulls.size()))].name};
    for (const Modifier& modifier : rules.modifiers) {
        loadout.set(modifier.name, random.chance(share));
    }
    return loadout;
}

TEST(ShippedLevels, EachStartsInTheMirrorAsItsOwnReflectionAndGainsNoFlaw) {
    for (const LoadedLevel& loaded : all_shipped_levels()) {
        SCOPED_TRACE(loaded.id);
        const match::Match plain(setup_on(loaded, {}));
        const match::Match mirrored(setup_on(loaded, {.modifiers = {"mirror"}}));
        const auto width = static_cast<float>(loaded.level->terrain.width());
        const auto is_opposite = [&](const auto& one, const auto& other) {
            return distance({width - one.position.x, one.position.y}, other.position) < 0.01F;
        };
        const auto faces_back = [&](const TankState& one, const TankState& other) {
            return one.mounted_on != Id::none ||
                   (is_opposite(one, other) && (one.id == plain.frame().objective.base ||
                                                std::abs(turn_between(180 - one.hull, other.hull)) < 0.1F));
        };
        const Frame here = plain.frame();
        const Frame there = mirrored.frame();
        EXPECT_TRUE(std::ranges::equal(here.tanks, there.tanks, faces_back));
        EXPECT_TRUE(std::ranges::equal(here.props, there.props, is_opposite));
        EXPECT_TRUE(std::ranges::equal(here.pickups, there.pickups, is_opposite));
        EXPECT_TRUE(std::ranges::equal(here.switches, there.switches, is_opposite));
        EXPECT_TRUE(std::ranges::equal(here.relays, there.relays, is_opposite));
        EXPECT_EQ(find_flaws(mirrored.world().level, mirrored.rules()).size(),
                  find_flaws(*loaded.level, *loaded.rules).size());
    }
}

TEST(ShippedLevels, NoneBreaksUnderManyModifiersAtOnce) {
    Random random(17);
    for (const LoadedLevel& loaded : all_shipped_levels()) {
        match::Setup setup = setup_on(loaded, any_loadout(*loaded.rules, random, 0.7F));
        setup.seed = random.next();
        EXPECT_NO_THROW(play_briefly(setup)) << fmt::format("{} {}", loaded.id, setup.loadout.names());
    }
}

TEST(ShippedLevels, TheExpertWinsEachOnEasyWithSomeHullAndTwoModifiers) {
    Random random(18);
    for (const LoadedLevel& loaded : all_shipped_levels()) {
        match::Setup setup = setup_on(loaded, any_loadout(*loaded.rules, random, 0), "easy");
        const std::vector<Modifier>& all = loaded.rules->modifiers;
        while (setup.loadout.modifiers.size() < 2) {
            setup.loadout.set(all[random.below(static_cast<int>(all.size()))].name, true);
        }
        while (
            setup.seed <= balance::seeds_to_win &&
            balance::run_trial(setup, expert_skill(), bot::Handicap::none, balance::time_limit(*loaded.level))
                    .outcome != Outcome::won) {
            ++setup.seed;
        }
        EXPECT_LE(setup.seed, balance::seeds_to_win)
            << fmt::format("{} {}", loaded.id, setup.loadout.names());
    }
}

TEST(Survival, TheExpertClearsWavesAndTakesUpgradesWithAnyLoadout) {
    const LoadedLevel& any = all_shipped_levels().front();
    const auto plan = std::make_shared<const survival::Plan>(test::shipped_waves(*any.rules));
    Random random(19);
    for (int count = 0; count < 12; ++count) {
        match::Setup setup = setup_on(any, any_loadout(*any.rules, random, 0.4F));
        setup.assists.invulnerable = true;
        setup.seed = random.next();
        match::Match run(survival::run_setup(setup, plan));
        bot::Crew player(run, expert_skill());
        for (Frame frame = run.frame(); frame.standing->upgrades.size() < 2 && frame.tick < to_ticks(180);
             frame = run.frame()) {
            insist_finite(frame);
            run.tick(player.act(frame));
        }
        EXPECT_EQ(run.frame().standing->upgrades.size(), 2U) << fmt::format("{}", setup.loadout.names());
        EXPECT_EQ(run.tank(0).sprite, find_named(any.rules->hulls, setup.loadout.hull)->tank.sprite);
    }
}

TEST(HullFindings, NameALevelThatIsNeverWonAndAHullThatIsTooSlow) {
    const auto won_in = [](Seconds time) {
        return balance::Series{{{.outcome = Outcome::won, .time = time}}};
    };
    const auto level = std::make_shared<const Level>(Level{.name = "Ford"});
    const std::vector<balance::Study> studies{
        {.level = level}, // it fixes its hull
        {.level = level, .hulls = {{"standard", won_in(10)}, {"slow", won_in(15)}, {"weak", won_in(11)}}},
        {.level = level, .hulls = {{"standard", won_in(10)}, {"slow", won_in(10)}, {"weak", {}}}}};
    const std::vector<balance::Finding> findings = balance::judge_hulls(studies);
    EXPECT_TRUE(find_named(findings, "hull_slow_wins")->met);
    EXPECT_FALSE(find_named(findings, "hull_slow_time")->met);
    EXPECT_EQ(find_named(findings, "hull_slow_time")->found, "25 s against 20 s, or +25%");
    EXPECT_FALSE(find_named(findings, "hull_weak_wins")->met);
    EXPECT_TRUE(find_named(findings, "hull_weak_wins")->found.ends_with("never Ford"));
    EXPECT_TRUE(find_named(findings, "hull_weak_time")->met);
}

} // namespace
} // namespace ib::test
