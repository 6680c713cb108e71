#pragma once

#include "cli/common.hpp"
#include "match/match.hpp"
#include "screens/battle/battle_picture.hpp"

#include <chrono>
#include <ctime>

// What the benchmarks of drawing share.

namespace ib::cli {

/// In milliseconds. On a busy machine only the processor's time, which is that of all threads, means much.
struct Cost {
    double clock = 0;
    double processor = 0;
};

template <class Work>
Cost cost_of(Work work) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t used = std::clock();
    work();
    return {std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count(),
            1000.0 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC};
}

/// Draws battles as the game does, HUD and all, in English and with the default keys.
class Easel {
public:
    explicit Easel(platform::Target& target);

    /// Returns the draw calls that the battlefield took.
    int draw(screens::BattlePicture& picture);

private:
    platform::Target& target_;
    platform::Atlas atlas_;
    platform::Fonts fonts_;
    Diagnostics harmless_;
    ui::Words words_;
    screens::Controls controls_;
};

/// The campaign level with the most events in any five seconds of the expert bot's play. Nothing, with the
/// problems printed, if a file is bad.
std::optional<match::Setup> busiest_campaign_battle(const CommonOptions& common);

} // namespace ib::cli
