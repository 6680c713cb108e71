#include "content/levels/read_level.hpp"
#include "content/library/campaign.hpp"
#include "content/library/library.hpp"
#include "rules/survival/plan.hpp"
#include "rules/survival/run.hpp"
#include "soak/extent.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "support/shipped_waves.hpp"
#include "support/soundness.hpp"
#include "support/texts.hpp"
#include "tools/bot/crew.hpp"

namespace ib::test {
namespace {

constexpr int difficulty_count = 4;

const std::vector<CampaignLevel>& campaign_levels() {
    Diagnostics ignored;
    static const auto campaign = read_campaign(source_folder() / "levels/campaign.toml", ignored);
    return campaign.value().levels;
}

/// The bot in the even seats, and random commands in the odd ones.
class MixedCrew {
public:
    explicit MixedCrew(const match::Match& battle)
        : bots_(battle, {expert_skill(), std::nullopt, expert_skill()}),
          others_{RandomDriver(battle.setup().seed), RandomDriver(~battle.setup().seed)} {}

    std::vector<Command> act(const Frame& frame) {
        std::vector<Command> commands = bots_.act(frame);
        for (Seat seat = 1; seat < commands.size(); seat += 2) {
            commands[seat] = others_.at(seat / 2).act(frame);
        }
        return commands;
    }

private:
    bot::Crew bots_;
    std::array<RandomDriver, 2> others_;
};

/// Its number chooses the difficulty, and is the seed.
struct Soak : testing::TestWithParam<int> {
    /// To a second past the outcome, or for `longest`.
    template <class Driver>
    static void play_out(match::Match& battle, Driver driver, Seconds longest) {
        Ticks aftermath = ticks_per_second;
        for (Ticks tick = 0; tick < to_ticks(whole_soak() ? longest : 12) && aftermath > 0; ++tick) {
            const Frame frame = battle.frame();
            insist_finite(frame);
            insist_clear_of_walls(battle);
            battle.tick(driver.act(frame));
            aftermath -= battle.outcome() == Outcome::running ? 0 : 1;
        }
    }

    /// A random driver would soon be dead, and then stir nothing up.
    void play_at_random(Seconds longest) {
        setup.assists = {.invulnerable = true, .endless_missiles = true};
        match::Match battle(setup);
        EXPECT_NO_THROW(play_out(battle, RandomDriver(setup.seed), longest));
    }

    void play_together(Seconds longest) {
        setup.seats = 2 + setup.seed % (most_seats - 1);
        setup.friendly_fire = setup.seed % 2 == 0;
        match::Match battle(setup);
        EXPECT_NO_THROW(play_out(battle, MixedCrew(battle), longest));
    }

    Diagnostics diagnostics;
    std::shared_ptr<const Rules> rules = std::make_shared<const Rules>(shipped_rules());
    match::Setup setup{.rules = rules,
                       .difficulty = rules->difficulties.at(GetParam() % difficulty_count),
                       .seed = static_cast<std::uint64_t>(GetParam())};
};

struct LevelSoak : Soak {
    std::filesystem::path file = campaign_levels()[GetParam() / difficulty_count].file;
    testing::ScopedTrace trace{__FILE__, __LINE__, file.filename().string() + " on " + setup.difficulty.name};

    LevelSoak() {
        setup.level = std::make_shared<const Level>(
            parse_level(contents_of(file), file.string(), *rules, diagnostics).value());
    }
};

TEST_P(LevelSoak, StaysSoundWithTheBot) {
    match::Match battle(setup);
    EXPECT_NO_THROW(play_out(
        battle, bot::Bot(*rules, battle.scene(), setup.level->player, expert_skill(), setup.seed), 180));
}

TEST_P(LevelSoak, StaysSoundWithRandomCommands) {
    play_at_random(60);
}

INSTANTIATE_TEST_SUITE_P(, LevelSoak,
                         soak_cases(static_cast<int>(campaign_levels().size()) * difficulty_count, 13));

struct TeamSoak : LevelSoak {};

TEST_P(TeamSoak, StaysSound) {
    play_together(90);
}

INSTANTIATE_TEST_SUITE_P(, TeamSoak,
                         soak_cases(static_cast<int>(campaign_levels().size()) * difficulty_count, 53));

struct SurvivalSoak : Soak {
    std::shared_ptr<const survival::Plan> plan =
        std::make_shared<const survival::Plan>(test::shipped_waves(*rules));

    SurvivalSoak() { setup = survival::run_setup(setup, plan); }
};

TEST_P(SurvivalSoak, StaysSoundWithTheBot) {
    setup.assists.invulnerable = GetParam() >= difficulty_count; // to reach late waves and many upgrades
    match::Match run(setup);
    EXPECT_NO_THROW(play_out(run, bot::Crew(run, expert_skill()), 600));
}

TEST_P(SurvivalSoak, StaysSoundWithRandomCommands) {
    play_at_random(300);
}

TEST_P(SurvivalSoak, StaysSoundWithSeveralSeats) {
    play_together(300);
}

INSTANTIATE_TEST_SUITE_P(, SurvivalSoak, soak_cases(2 * difficulty_count, 7));

} // namespace
} // namespace ib::test
