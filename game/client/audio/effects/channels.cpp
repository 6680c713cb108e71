#include "client/audio/effects/channels.hpp"

#include "client/platform/sound/sound_device.hpp"

#include <algorithm>
#include <tuple>

namespace ib::audio {

std::optional<int> channel_for(std::span<const Claim> claims, Priority priority) {
    const auto weakest = std::ranges::min_element(
        claims, {}, [](const Claim& claim) { return std::tuple(claim.priority, claim.order); });
    if (weakest->priority > priority) {
        return std::nullopt;
    }
    return static_cast<int>(weakest - claims.begin());
}

void Channels::play(const Clip& clip, const Placing& placing, Priority priority, bool in_battle) {
    forget_finished();
    if (const std::optional<int> channel = channel_for(claims_, priority)) {
        claims_[*channel] = {priority, ++played_, in_battle};
        device_.play(*channel, placed(clip, placing));
    }
}

void Channels::make_way_for_warnings() {
    constexpr float lowest = 0.45F;
    constexpr float fall = 0.2F; // a tick
    constexpr float rise = 0.02F;
    forget_finished();
    const bool warning = std::ranges::count(claims_, Priority::warning, &Claim::priority) > 0;
    din_ = std::clamp(din_ + (warning ? -fall : rise), lowest, 1.0F);
    for (int channel = 0; channel < count; ++channel) {
        if (claims_[channel].in_battle && claims_[channel].priority != Priority::warning) {
            device_.set_gain(channel, din_);
        }
    }
}

void Channels::set_battle_paused(bool paused) {
    for (int channel = 0; channel < count; ++channel) {
        if (claims_[channel].in_battle) {
            device_.set_paused(channel, paused);
        }
    }
}

void Channels::end_battle() {
    constexpr Seconds fade = 0.3F;
    for (int channel = 0; channel < count; ++channel) {
        if (Claim& claim = claims_[channel]; claim.in_battle) {
            device_.fade_out(channel, fade);
            claim = {.order = claim.order};
        }
    }
    din_ = 1;
}

void Channels::forget_finished() {
    device_.tidy();
    for (int channel = 0; channel < count; ++channel) {
        if (!device_.busy(channel)) {
            claims_[channel] = {};
        }
    }
}

} // namespace ib::audio
