#pragma once

#include "client/audio/effects/clip.hpp"
#include "client/audio/effects/effect.hpp"

#include <array>

namespace ib::platform {
class SoundOutput;
}

namespace ib::audio {

/// What a channel is playing.
struct ChannelUse {
    Priority priority = Priority::detail;
    std::uint64_t order = 0; ///< 0 for a free channel; higher is newer
    bool in_battle = false;
};

/// A free channel, or else the oldest of those that matter least, unless even that matters more.
std::optional<int> channel_for(std::span<const ChannelUse> uses, Priority priority);

/// Shares the mixer's channels between the sounds that want them.
class Channels {
public:
    static constexpr int count = 24;

    /// `device` must outlive this.
    explicit Channels(platform::SoundOutput& device) : device_(device) {}

    void play(const Clip& clip, const Placing& placing, Priority priority, bool in_battle);
    /// Call once a tick. While a warning sounds, the rest of the battle is turned down.
    void make_way_for_warnings();
    void set_battle_paused(bool paused);
    void end_battle();

private:
    void forget_finished();

    platform::SoundOutput& device_;
    std::array<ChannelUse, count> uses_{};
    std::uint64_t played_ = 0;
    float battle_gain_ = 1; ///< the gain of all in the battle that is not a warning
};

} // namespace ib::audio
