#pragma once

#include "base/core/diagnostics.hpp"
#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "content/levels/level.hpp"

// The firing range: one staged shot at one drone, flown by the battle's own rules.

namespace ib::range {

/// How a drone drives.
struct Lane {
    std::string name;
    Tile start;
    Degrees heading = 0;
    float speed = 0;
    Degrees turn_rate = 0;
    Seconds reverse_every = 0; ///< its turn changes sides this often; 0 never
};

/// What the visitor can change.
struct Shot {
    std::size_t lane = 0;
    std::vector<Guidance> laws; ///< one missile for each, launched together
    float navigation_ratio = 0;
    float speed = 0;
    Degrees turn_rate = 0;
    Degrees launch = 0; ///< off the line to the drone's start
    float wind = 0;     ///< tiles a second, to the right

    friend bool operator==(const Shot&, const Shot&) = default;
};

struct Plan {
    Level field;
    std::vector<Lane> lanes; ///< at least one
    Shot first_shot;

    /// The heading from which `Shot::launch` is measured.
    Degrees line_to(std::size_t lane) const {
        return bearing(centre_of(field.start), centre_of(lanes[lane].start));
    }
};

/// One missile's flight, with an entry for each tick from the first.
struct Track {
    Guidance law{};
    std::vector<Vec2> points;
    std::vector<Degrees> turn_rates;
    bool hit = false;
    float miss_distance = 0; ///< from the drone's centre, at the nearest that it came or was about to
    Degrees turning = 0;     ///< all of it, either way

    Ticks duration() const { return static_cast<Ticks>(points.size()); }
};

struct Run {
    /// From before the launch until a little after the last missile has ended.
    std::vector<Frame> frames;
    std::vector<Vec2> drone; ///< where it is, for each tick from the first
    std::vector<Track> tracks;
};

/// Reads the bytes of `range.toml`. Nothing if there was any error.
std::optional<Plan> parse_plan(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics);

Scene scene_of(const Rules& rules, const Plan& plan, const Shot& shot = {});

/// Flies the whole shot, quickly enough for a slider to call it on every move.
Run fly(const Rules& rules, const Plan& plan, const Shot& shot);

} // namespace ib::range
