#pragma once

#include "client/screens/survival/survival_screen.hpp"
#include "client/screens/survival/upgrade_screen.hpp"
#include "support/shipped_waves.hpp"
#include "support/sitting.hpp"

namespace ib::test {

inline survival::Plan plan_of_one(const Sitting& sitting, const std::string& kind) {
    return waves_of_one(*sitting.data().rules, kind);
}

/// Opens a run, and shoots at its first tank until the cards come.
inline client::SurvivalScreen& win_first_wave(Sitting& sitting, const survival::Plan& plan) {
    auto& run = sitting.go<client::SurvivalScreen>(
        client::to::Survival{std::make_shared<const survival::Plan>(plan), 7});
    sitting.wait(0.1F);
    sitting.push("mouse_left");
    for (Ticks left = to_ticks(30); left > 0 && sitting.on<client::UpgradeScreen>() == nullptr; left -= 10) {
        sitting.point(
            run.battle().picture().view().camera().to_screen(run.battle().frame().tanks.back().position));
        sitting.frame();
        for (int tick = 0; tick < 9; ++tick) {
            run.battle().step();
        }
    }
    sitting.release("mouse_left");
    return run;
}

/// As if the run had ended as it stands.
inline void show_result(const Sitting& sitting, const client::SurvivalScreen& run) {
    sitting.go(client::to::SurvivalResult{.last_frame = run.battle().frame(), .seed = 7});
}

} // namespace ib::test
