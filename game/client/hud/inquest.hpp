#pragma once

#include "base/protocol/frame.hpp"

#include <map>
#include <string>
#include <utility>

namespace ib::client {

/// A tank, as it was first seen. Both names are empty for a blast that no tank made.
struct Culprit {
    std::string kind;
    std::string sprite;
    bool ground = false; ///< it is no tank, but the terrain of that kind
};

/// How far a player had come.
struct Headway {
    enum class Unit : std::uint8_t { tanks, seconds, percent_of_way, phases, none };

    Unit unit{};
    int done = 0;
    int total = 0;
};
constexpr auto names_of(Headway::Unit /*tag*/) {
    return name_list("tanks", "seconds", "percent_of_way", "phases", "none");
}

/// What a defeat has to tell.
struct Downfall {
    Defeat defeat = Defeat::none;
    Culprit culprit;
    Headway headway;
    std::string reason; ///< for a scripted defeat, in the level's words
};

/// Follows a battle, to say how it was lost. The culprit may be long dead by then, and a part's deeds are its
/// boss's.
class Inquest {
public:
    /// Call once a tick, and once for the frame before the first.
    void advance(const Frame& frame, Seat seat);

    /// Its `defeat` is `none` unless the battle is lost.
    const Downfall& downfall() const { return downfall_; }

private:
    Id culprit_in(const Frame& last, Seat seat) const;
    /// The terrain that dealt the last blow, if any did.
    static std::optional<Culprit> deadly_ground(const Frame& last, Seat seat);
    Headway headway_in(const Frame& last, Seat seat) const;

    std::map<Id, Culprit> seen_;
    std::map<Id, std::pair<Vec2, Vec2>> escorts_; ///< where each was first seen, and last
    Vec2 start_;
    int most_phases_ = 0;
    Downfall downfall_;
};

} // namespace ib::client
