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

platform::Input HotControls::cooled(const platform::Input& input, const Controls& controls) const {
    // A menu needs its clicks and its arrows, but it has Enter, so it can do without Space for good.
    const std::optional<platform::Control> space = platform::control_named("Space");
    std::vector<platform::Control> unheard = controls.in_battle();
    std::erase_if(unheard, [&](platform::Control control) {
        return !cooling_.contains(control) && input.meaning_of(control) != space;
    });
    return input.only(
        [&](platform::Source source) { return std::ranges::count(unheard, source.control) == 0; });
}

void HotHands::update(const platform::Input& input, bool fighting, Seconds grace, Seconds elapsed) {
    since_fighting_ = fighting ? 0 : since_fighting_.value_or(grace) + elapsed;
    in_grace_ = fighting || since_fighting_ < grace;
    if (!in_grace_) {
        since_fighting_.reset();
    }
    for (auto& [source, left] : cooling_) {
        left -= elapsed;
    }
    for (const platform::Source source : input.in_use()) {
        if (in_grace_ || cooling_.contains(source)) {
            cooling_[source] = rest_after_use;
        }
    }
    std::erase_if(cooling_, [](const auto& entry) { return entry.second <= 0; });
}

platform::Input HotHands::cooled(const platform::Input& input) const {
    return input.only([&](platform::Source source) { return !cooling_.contains(source); });
}

} // namespace ib::client
