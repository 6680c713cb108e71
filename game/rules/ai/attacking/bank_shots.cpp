#include "rules/ai/attacking/bank_shots.hpp"

#include "rules/sim/shots/sight.hpp"
#include "rules/sim/stats.hpp"

namespace ib::ai {
namespace {

constexpr int farthest_wall = 16; // tiles beyond the nearer of the two tanks

float across(Mirror mirror, Vec2 point) {
    return mirror.upright ? point.x : point.y;
}

} // namespace

Vec2 bounce_point(Mirror mirror, Vec2 from, Vec2 to) {
    const float near_side = std::abs(across(mirror, from) - mirror.at);
    const float both_sides = near_side + std::abs(across(mirror, to) - mirror.at);
    return both_sides > 0 ? mix(from, mirror.image_of(to), near_side / both_sides) : from;
}

// Every wall face lies on a grid line, so each line beyond both tanks gives one heading to try:
// straight at the target's mirror image. The real shell's path then settles it.
std::optional<Mirror> find_bank_shot(const sim::World& world, const sim::Tank& tank, const Weapon& weapon,
                                     const sim::Tank& target) {
    std::optional<Mirror> best;
    float shortest = weapon.bounces > 0 ? sim::shell_reach(weapon) : 0;
    for (const Vec2 outwards : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const float first = std::ceil(std::max(dot(tank.position, outwards), dot(target.position, outwards)));
        for (int line = 0; line < farthest_wall; ++line) {
            const Mirror mirror{outwards.x != 0,
                                (first + static_cast<float>(line)) * (outwards.x + outwards.y)};
            const Vec2 image = mirror.image_of(target.position);
            if (distance(tank.position, image) >= shortest) {
                break;
            }
            const Vec2 bounce = bounce_point(mirror, tank.position, target.position);
            if (world.terrain.under(bounce + outwards / 2).bounces &&
                !world.terrain.under(bounce - outwards / 2).stops_shots &&
                sim::trace_shell(world, tank, weapon, bearing(tank.position, image)).body == target.id) {
                best = mirror;
                shortest = distance(tank.position, image);
            }
        }
    }
    return best;
}

} // namespace ib::ai
