#pragma once

#include "rules/ai/agent.hpp"
#include "rules/nav/flood.hpp"

#include <optional>
#include <vector>

namespace ib::ai {

// Choosing somewhere to be. Each tries a bounded number of places, and may find none.

/// A random point nearby that the hull can drive straight to.
std::optional<Vec2> wander_point(Agent& agent);

/// A reachable point some way off, and not where the tank has just been.
std::optional<Vec2> roam_point(Agent& agent);
/// The same, among the level's points of interest.
std::optional<Vec2> interesting_point(Agent& agent);

/// Near, and well out of the line from `threat`.
std::optional<Vec2> cover_from(const Agent& agent, Vec2 threat);

/// A short straight drive that opens the range, to where it can still shoot.
std::optional<Vec2> retreat_from(const Agent& agent, Vec2 threat);

enum class Friends : std::uint8_t { fixed, mobile, all };

/// Whether a disc of that radius would touch such a friend, on its way between two points.
bool meets_friend(const Agent& agent, Vec2 from, Vec2 to, float radius, Friends which);

/// Whether shots from `place` would be in range, and pass every wall, and every friend who cannot move, with
/// room to spare.
bool has_good_view(const Agent& agent, Vec2 place, Vec2 target);

/// The reachable tile nearest a target that it cannot drive to, with a view of it if any has one.
Tile vantage_on(const Agent& agent, Tile from, Vec2 target);

/// The way to the nearest tile from which its attack cannot fail, with every friend standing where it now is.
/// Empty if there is none.
std::vector<Tile> way_to_sure_shot(const Agent& agent);

/// Whether it could get round its friends to any shot at all.
bool has_way_round(const Agent& agent);

/// `nav::flood`, for this hull and from where it stands.
template <class Barred, class Accept>
std::vector<Tile> flood_from(const Agent& agent, std::size_t limit, Barred is_barred, Accept will_do) {
    const int size = agent.hull().size;
    const auto start = agent.paths.start_tile(agent.tank.position, size);
    return start ? nav::flood(agent.grid(), size, *start, limit, is_barred, will_do) : std::vector<Tile>{};
}

} // namespace ib::ai
