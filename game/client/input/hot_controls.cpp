#include "client/input/hot_controls.hpp"

#include <algorithm>

namespace ib::client {
namespace {

/// Longer than the gaps in any mashing.
constexpr Seconds rest_after_use = 0.7F;
/// A press that comes sooner than this was meant for the battle.
constexpr Seconds reaction_time = 0.3F;

} // namespace

void HotControls::update(const platform::Input& input, const Controls& controls, bool fighting,
                         Seconds elapsed) {
    for (const platform::Control control :
         fighting ? controls.in_battle() : std::vector<platform::Control>{}) {
        cooling_[control] = std::max(cooling_[control], reaction_time + elapsed);
    }
    for (auto& [control, left] : cooling_) {
        left = input.held(control) || input.pressed(control) ? rest_after_use : left - elapsed;
    }
    std::erase_if(cooling_, [](const auto& entry) { return entry.second <= 0; });
}

platform::Input HotControls::cooled(platform::Input input, const Controls& controls) const {
    // A menu needs its clicks and its arrows, but it has Enter, so it can do without Space for good.
    const std::optional<platform::Control> space = platform::control_named("Space");
    for (const platform::Control control : controls.in_battle()) {
        if (cooling_.contains(control) || input.meaning_of(control) == space) {
            input.forget(control);
        }
    }
    return input;
}

} // namespace ib::client
