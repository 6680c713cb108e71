#include "client/platform/graphics/canvas.hpp"
#include "client/shell/quality_governor.hpp"
#include "easel.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

void run_at(QualityGovernor& governor, int frames_per_second, int seconds, int wanted = 60) {
    for (int frame = 0; frame <= frames_per_second * seconds; ++frame) {
        governor.note_frame(1.0F / static_cast<float>(frames_per_second), 1.0F / static_cast<float>(wanted));
    }
}

TEST(AutomaticQuality, FallsAStepForEachSlowSecond) {
    QualityGovernor governor;
    run_at(governor, 45, 1);
    EXPECT_EQ(governor.quality(), view::Quality::medium);
    run_at(governor, 45, 5);
    EXPECT_EQ(governor.quality(), view::Quality::low);
}

TEST(AutomaticQuality, IsNotFooledByAStallACapOrAFastDisplay) {
    QualityGovernor governor;
    run_at(governor, 60, 2);
    governor.note_frame(5, tick_seconds);
    run_at(governor, 60, 2);
    run_at(governor, 30, 5, 30);
    run_at(governor, 70, 5, 144);
    EXPECT_EQ(governor.quality(), view::Quality::high);
}

TEST(AutomaticQuality, NeverOverrulesThePlayer) {
    const test::Sitting sitting;
    App& app = sitting.app();
    run_at(app.user.governor, 20, 5);
    EXPECT_EQ(app.user.view_options().quality, view::Quality::low);
    app.user.settings.quality = "high";
    EXPECT_EQ(app.user.view_options().quality, view::Quality::high);
}

TEST(Title, ItsBattleRestsWhenNobodyIsThereAndWakesAtATouch) {
    test::Sitting sitting;
    for (int frame = 0; frame < 300 && sitting.runner().busy(); ++frame) {
        sitting.frame(0.25F);
    }
    EXPECT_FALSE(sitting.runner().busy());
    sitting.tap({"Down"});
    sitting.wait(2);
    EXPECT_TRUE(sitting.runner().busy());
}

TEST(Hud, WhatLiesOverATankGrowsFaint) {
    test::Sitting sitting;
    LiveBattle& battle = sitting.play(test::one_drone).battle();
    sitting.frame();
    test::Easel easel;
    const ui::Pen& pen = easel.pen;
    const view::Camera& camera = battle.picture().view().camera();
    const TankPlaces under(battle.frame(), camera, pen);
    const Vec2 drone = camera.to_screen(battle.frame().tanks.back().position) / pen.scale();
    EXPECT_LT(under.opacity_for(ui::Rect::around(drone, {20, 20})), 0.4F);
    EXPECT_EQ(under.opacity_for(ui::Rect::around(drone + Vec2{0, 100}, {20, 20})), 1);
}

} // namespace
} // namespace ib::client
