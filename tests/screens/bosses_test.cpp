#include "client/screens/campaign/result_screen.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

/// A harmless boss of one phase, with one part in front of the player's gun.
constexpr std::string_view tame_hydra = R"(
map = """
................
................
................
.P..............
................
................
"""
enemy = [{ kind = "hydra", at = [9, 2], facing = 180, speed = 0, gun = "none", health = 1, next_phase = "none", parts = [{ kind = "truck", forward = 2 }] }]
)";
constexpr std::string_view epithet = "Cut one off, and see";

struct BossFight : testing::Test, test::Sitting {
    BossFight() : Sitting({1280, 720}) {
        folder.write(data().campaign.levels[0].file, tame_hydra);
        relaunch();
        tap({"Return"});
    }

    LiveBattle& battle() const { return on<BattleMode>()->battle(); }
};

TEST_F(BossFight, BeginsWithAnEntranceThatCostsNoTick) {
    wait(3);
    EXPECT_TRUE(shows("Hydra") && shows(epithet));
    wait(2);
    EXPECT_TRUE(shows("Move or fire to begin") && shows("Shielded"));
    EXPECT_EQ(battle().match().ticks(), 0);
}

TEST_F(BossFight, AnyKeyEndsTheEntranceAndAMoveBeginsTheBattleToo) {
    wait(1);
    ASSERT_NE(battle().entrance(), nullptr);
    tap({"Return"});
    EXPECT_EQ(battle().entrance(), nullptr);
    EXPECT_TRUE(battle().waiting());

    relaunch();
    tap({"Return"});
    wait(1);
    tap({"W"});
    EXPECT_EQ(battle().entrance(), nullptr);
    EXPECT_FALSE(battle().waiting());
}

TEST_F(BossFight, ARetryHasNoEntrance) {
    wait(1);
    on<BattleMode>()->restart();
    EXPECT_EQ(battle().entrance(), nullptr);
}

TEST_F(BossFight, AnEscortsBarGoesByTheNameOfItsSprite) {
    folder.write(data().campaign.levels[0].file, R"(
map = "P..........."
objective = { goal = "escort", at = [11, 0] }
ally = [{ kind = "truck", sprite = "bus", at = [2, 0], marked = true }]
)");
    relaunch();
    tap({"Return"});
    wait(1);
    EXPECT_TRUE(shows("Bus"));
    EXPECT_FALSE(shows("Lorry"));
}

TEST_F(BossFight, AHitOnAPartShortensTheBar) {
    const auto full_length = [&] {
        const platform::Image image = picture();
        int pixels = 0;
        for (int x = 700; x < image.width(); ++x) {
            pixels += image.at(x, 46) == ui::colours::danger ? 1 : 0;
        }
        return pixels;
    };
    tap({"C"});
    wait(0.5F);
    const int before = full_length();
    tap({"Left Ctrl"});
    wait(1.5F);
    EXPECT_NEAR(full_length(), before * 5.0 / 6, 3) << "the lorry has lost one of its six";
    EXPECT_GT(before, 100);
}

TEST_F(BossFight, TheResultWaitsForItsDeathUnlessThatIsSkipped) {
    push("Left Ctrl");
    for (int step = 0; step < 100 && battle().frame().outcome == Outcome::running; ++step) {
        wait(0.1F);
    }
    wait(death_throes + 1.5F);
    EXPECT_EQ(on<ResultScreen>(), nullptr);
    tap({"Return"});
    EXPECT_NE(on<ResultScreen>(), nullptr);
}

} // namespace
} // namespace ib::client
