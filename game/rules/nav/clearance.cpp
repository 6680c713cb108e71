#include "rules/nav/clearance.hpp"

#include <algorithm>
#include <cmath>

namespace ib::nav {
namespace {

constexpr float elbow_room = 0.07F; // tiles kept from walls, where the hull's square has that to spare
constexpr float graze = 0.002F;

float gap_squared(Vec2 point, Tile tile) {
    const Vec2 offset = point - centre_of(tile);
    return length_squared(
        {std::max(std::abs(offset.x) - 0.5F, 0.0F), std::max(std::abs(offset.y) - 0.5F, 0.0F)});
}

bool crosses(Vec2 from, Vec2 to, Tile tile) {
    const Vec2 half = (to - from) / 2;
    const Vec2 offset = from + half - centre_of(tile);
    const Vec2 reach{std::abs(half.x), std::abs(half.y)};
    return std::abs(offset.x) < reach.x + 0.5F && std::abs(offset.y) < reach.y + 0.5F &&
           std::abs(cross(half, offset)) + graze < (reach.x + reach.y) / 2;
}

bool brushes(Vec2 from, Vec2 to, float radius, Tile wall) {
    if (crosses(from, to, wall)) {
        return true;
    }
    float nearest = gap_squared(to, wall);
    for (const Tile offset : {Tile{0, 0}, Tile{1, 0}, Tile{0, 1}, Tile{1, 1}}) {
        const Vec2 corner = corner_of(wall + offset);
        nearest = std::min(nearest, length_squared(nearest_on_segment(corner, from, to) - corner));
    }
    return nearest < radius * radius && nearest < gap_squared(from, wall) - graze;
}

int whole_below(float value) {
    const int whole = static_cast<int>(value);
    return static_cast<float>(whole) > value ? whole - 1 : whole;
}

} // namespace

bool clear_way(const Grid& grid, Hull hull, Vec2 from, Vec2 to, int dearest) {
    const float radius = std::min(hull.radius + elbow_room, static_cast<float>(hull.size) / 2 - graze);
    const Vec2 top = from.y < to.y ? from : to;
    const Vec2 bottom = from.y < to.y ? to : from;
    const float drop = bottom.y - top.y;
    const float slope = drop > graze ? (bottom.x - top.x) / drop : 0;
    const int last_row = whole_below(bottom.y + radius);

    for (int y = whole_below(top.y - radius); y <= last_row; ++y) {
        // The stretch of the line from which the hull reaches into this row.
        const float above = static_cast<float>(y) - radius - top.y;
        const float enters = top.x + slope * std::max(above, 0.0F);
        const float leaves = bottom.x - slope * std::max(drop - (above + 1 + 2 * radius), 0.0F);
        const int last_column = whole_below(std::max(enters, leaves) + radius);
        for (int x = whole_below(std::min(enters, leaves) - radius); x <= last_column; ++x) {
            const int cost = grid.cost({x, y});
            if (cost == 0 ? brushes(from, to, radius, {x, y}) : cost > dearest && crosses(from, to, {x, y})) {
                return false;
            }
        }
    }
    return true;
}

} // namespace ib::nav
