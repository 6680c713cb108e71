#include "support/scenario.hpp"
#include "tools/bench/horde.hpp"
#include "tools/bench/idle_triggers.hpp"

#include <gtest/gtest.h>

#include <span>

namespace ib::bench {

class Horde : public testing::Test {
protected:
    match::Setup horde_of(int gunners) const {
        return horde_battle(rules, gunners, *find_named(rules->difficulties, "normal"), 1);
    }

    std::shared_ptr<const Rules> rules = std::make_shared<const Rules>(test::shipped_rules());
};

TEST_F(Horde, TenTimesTheGunnersGetTenTimesTheRoom) {
    EXPECT_EQ(horde_of(1000).level->enemies.size(), 1000);
    EXPECT_EQ(horde_of(1000).level->terrain.width(), 128);
    EXPECT_EQ(horde_of(10'000).level->terrain.width(), 405);
}

TEST_F(Horde, IdleTriggersStayIdleAndChangeNothing) {
    const auto with = [&](int triggers) {
        return match::Match(
            horde_battle(rules, 20, *find_named(rules->difficulties, "normal"), 1, idle_triggers(triggers)));
    };
    match::Match plain = with(0);
    match::Match scripted = with(50);
    time_side_by_side(plain, scripted, 600);
    ASSERT_EQ(scripted.world().story.triggers.size(), 50U);
    for (const sim::TriggerRecord& trigger : scripted.world().story.triggers) {
        EXPECT_EQ(trigger.fired.times, 0);
    }
    EXPECT_EQ(scripted.world().tanks.back().position, plain.world().tanks.back().position);
}

TEST_F(Horde, EveryGunnerChasesAndTheyCloseIn) {
    match::Match battle(horde_of(200));
    const auto mean_range = [&] {
        const std::vector<TankState> tanks = battle.frame().tanks;
        float sum = 0;
        for (const TankState& tank : tanks) {
            sum += distance(tank.position, tanks.front().position);
        }
        return sum / static_cast<float>(tanks.size());
    };
    const float at_first = mean_range();
    while (battle.ticks() < to_ticks(5)) {
        battle.tick(horde_quarry(battle.ticks()));
    }
    const Frame frame = battle.frame();
    for (const TankState& gunner : std::span(frame.tanks).subspan(1)) {
        EXPECT_NE(gunner.tactic, Tactic::patrol);
    }
    EXPECT_LT(mean_range(), at_first - 4);
}

} // namespace ib::bench
