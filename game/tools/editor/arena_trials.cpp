#include "tools/editor/arena_trials.hpp"

namespace ib::editor {

void ArenaTrials::tick() {
    if (finished()) {
        return;
    }
    if (!round_) {
        setup_.seed = tally_.times.size() + 1;
        round_.emplace(balance::lined_up(
                           setup_, balance::all_lineups[tally_.times.size() % balance::all_lineups.size()]),
                       skill_);
    }
    if (const std::optional<balance::RoundResult> result = round_->tick()) {
        tally_.add(*result);
        round_.reset();
    }
}

std::optional<std::size_t> ArenaTrials::favoured_start() const {
    constexpr float beyond_luck = 2.5F; // standard errors: about 1 fair arena in 40 is blamed
    const auto* best = &*std::ranges::max_element(tally_.starts, {}, &balance::WinShare::deviation);
    return best->deviation() > beyond_luck ? std::optional<std::size_t>(best - tally_.starts.data())
                                           : std::nullopt;
}

} // namespace ib::editor
