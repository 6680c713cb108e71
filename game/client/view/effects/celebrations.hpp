#pragma once

#include "base/protocol/feat.hpp"
#include "client/view/flight_path.hpp"

#include <map>
#include <vector>

namespace ib::view {

/// The course of a celebration. A light runs along the shot's path, rests, and burns away from the launch.
struct Staging {
    Seconds stillness = 0; ///< for which the battle waits
    Seconds arrives = 0;
    Seconds burns = 0;
    Seconds ends = 0;
    float width = 0; ///< of the light, in tiles at the usual zoom
};

struct Celebration {
    Feat feat;
    FlightPath path;
    Staging staging;
    std::vector<TankState> bystanders; ///< as they stood, for its name to keep clear of
    /// It goes on growing while the battle waits.
    Seconds age_at_tick = tick_seconds;

    Seconds age(float blend) const { return age_at_tick - (1 - blend) * tick_seconds; }
    /// The share of its path that the light has run along.
    float progress(float blend) const { return ramp(0, staging.arrives, age(blend)); }
};

/// The fuss that is made of tricks. The HUD adds the words.
class Celebrations {
public:
    /// Call once a tick. `motion`, from 0 to 1, scales the stillness.
    void advance(const Frame& frame, float motion);

    /// Spends what it wants of that real time on a beat of stillness, and returns the rest, for ticks.
    /// Where this is never called, celebrations simply run beside the battle.
    Seconds linger(Seconds elapsed);
    /// Ends any stillness now.
    void hurry() { beat_ = {}; }
    bool still() const { return beat_.spent > 0 && beat_.spent < beat_.length; }

    /// Oldest first.
    const std::vector<Celebration>& all() const { return all_; }

    /// Leans in on a hairpin, and is back by the time that the battle goes on.
    platform::Transform leaning(platform::Transform transform, Rect window, const Options& options) const;
    /// Dims what has been drawn so far, for a hairpin.
    void draw_hush(const DrawPass& pass, float blend) const;
    void draw(const DrawPass& pass, float blend) const;

private:
    struct Beat {
        Seconds length = 0;
        Seconds spent = 0;
        std::optional<Vec2> focus;
    };

    void begin(Feat feat, const Frame& frame, float motion);
    void follow_rounds(const Frame& frame);
    /// Rises from 0 to 1 and falls again, over a hairpin's stillness.
    float lean() const;

    std::map<Id, std::vector<Vec2>> flights_; ///< of the friendly rounds in the air
    std::vector<Celebration> all_;
    Beat beat_;
    Ticks until_next_show_ = 0; ///< before a hairpin may have its full stillness again
};

} // namespace ib::view
