#pragma once

#include "base/core/ticks.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace ib::replay {

using RealTime = std::chrono::milliseconds;

inline constexpr RealTime longest_real_time = std::chrono::years(10);
/// In characters.
inline constexpr int longest_player_name = 64;

/// The player stopped the ticks.
struct Pause {
    Ticks tick = 0;    ///< the last before it, counted through all of a replay's battles
    RealTime length{}; ///< from that tick to the next

    friend bool operator==(const Pause&, const Pause&) = default;
};

/// From the start of the first tick to the last, by a clock whose zero means nothing.
struct Period {
    RealTime start{};
    RealTime end{};

    RealTime length() const { return end - start; }
};

/// What a replay says of how it was played. Running it again proves none of this.
struct Testimony {
    std::string player; ///< any text; empty if none was given
    std::string date;   ///< "2026-12-25", by UTC; may be empty
    std::vector<Pause> pauses;
    std::optional<Period> period; ///< nothing if it was not played against a clock

    RealTime paused_for() const;
};

/// As much of `text` as a replay holds: UTF-8, trimmed, and cut to `longest_player_name`.
std::string player_name_from(std::string_view text);

/// Times one battle as it is played.
class Stopwatch {
public:
    /// When the first tick began, which is before it is run. Only the first call counts.
    void start(RealTime at);
    /// Call at each tick up to the outcome.
    void tick(RealTime now);
    /// The player has stopped the ticks. However often it is called before the next, that is one pause; and
    /// before the first it is none.
    void pause() { paused_ = period_.has_value(); }

    /// With no player or date. A pause that has not ended lasts until `now`.
    Testimony testimony(RealTime now) const;
    /// Nothing before the first tick.
    const std::optional<Period>& period() const { return period_; }

private:
    Ticks ticks_ = 0;
    bool paused_ = false;
    std::vector<Pause> pauses_;
    std::optional<Period> period_;
};

} // namespace ib::replay
