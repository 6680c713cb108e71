#include "client/hud/hint_track.hpp"

#include "content/levels/script.hpp"

namespace ib::client {
namespace {

constexpr Ticks hint_fade = to_ticks(0.2F);

} // namespace

const Hint* HintTrack::current() const {
    return state_.number < std::ssize(hints_) ? &hints_[state_.number] : nullptr;
}

float HintTrack::opacity() const {
    // The first is there to be read while the battle waits.
    const Ticks arrived = state_.number == 0 ? hint_fade : now_ - state_.shown;
    const Ticks left = followed()
                           ? std::max(*state_.followed + hint_farewell, state_.shown + shortest_hint) - now_
                           : hint_fade;
    return static_cast<float>(std::min({arrived, left, hint_fade})) / hint_fade;
}

} // namespace ib::client
