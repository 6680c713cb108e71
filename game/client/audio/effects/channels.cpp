#include "client/audio/effects/channels.hpp"

#include "client/platform/sound/sound_output.hpp"

#include <algorithm>
#include <tuple>

namespace ib::audio {

std::optional<int> channel_for(std::span<const ChannelUse> uses, Priority priority) {
    const auto weakest = std::ranges::min_element(
        uses, {}, [](const ChannelUse& use) { return std::tuple(use.priority, use.order); });
    if (weakest->priority > priority) {
        return std::nullopt;
    }
    return static_cast<int>(weakest - uses.begin());
}

void Channels::play(const Clip& clip, const Placing& placing, Priority priority, bool in_battle) {
    forget_finished();
    if (const std::optional<int> channel = channel_for(uses_, priority)) {
        uses_[*channel] = {priority, ++played_, in_battle};
        device_.play(*channel, placed(clip, placing));
    }
}

void Channels::make_way_for_warnings() {
    constexpr float lowest = 0.45F;
    constexpr float fall = 0.2F; // a tick
    constexpr float rise = 0.02F;
    forget_finished();
    const bool warning = std::ranges::count(uses_, Priority::warning, &ChannelUse::priority) > 0;
    battle_gain_ = std::clamp(battle_gain_ + (warning ? -fall : rise), lowest, 1.0F);
    for (int channel = 0; channel < count; ++channel) {
        if (uses_[channel].in_battle && uses_[channel].priority != Priority::warning) {
            device_.set_gain(channel, battle_gain_);
        }
    }
}

void Channels::set_battle_paused(bool paused) {
    for (int channel = 0; channel < count; ++channel) {
        if (uses_[channel].in_battle) {
            device_.set_paused(channel, paused);
        }
    }
}

void Channels::end_battle() {
    constexpr Seconds fade = 0.3F;
    for (int channel = 0; channel < count; ++channel) {
        if (ChannelUse& use = uses_[channel]; use.in_battle) {
            device_.fade_out(channel, fade);
            use = {.order = use.order};
        }
    }
    battle_gain_ = 1;
}

void Channels::forget_finished() {

    for (int channel = 0; channel < count; ++channel) {
        if (device_.free_if_finished(channel)) {
            uses_[channel] = {};
        }
    }
}

} // namespace ib::audio
