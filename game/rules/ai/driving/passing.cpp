#include "rules/ai/driving/passing.hpp"

namespace ib::ai {
namespace {

constexpr float shortest_swerve = 0.5F; // tiles
/// It works its way round a group one tank at a time, up to this many.
constexpr int largest_group = 3;

Vec2 tangent_round(const sim::Tank& tank, const sim::Tank& other, float side) {
    const float clearance = tank.radius() + other.radius() + berth;
    const float range = std::max(distance(tank.position, other.position), clearance);
    const Vec2 towards = normalized(other.position - tank.position);
    const float sine = clearance / range;
    return towards * std::sqrt(1 - sine * sine) + perpendicular(towards) * (side * sine);
}

Passing pass_on(const Traffic& traffic, Blocker blocker, float side) {
    Crew& crew = traffic.crew;
    const Vec2 here = crew.tank.position;
    const Vec2 way = crew.mind.manners.way;
    for (int count = 0; count < largest_group; ++count) {
        const sim::Tank& other = crew.world.tanks[blocker.index];
        const Vec2 tangent = tangent_round(crew.tank, other, side);
        const float reach = std::max(dot(other.position - here, tangent), shortest_swerve);
        const Vec2 abreast =
            other.position + perpendicular(way) * (side * (crew.tank.radius() + other.radius() + berth));
        if (!nav::clear_way(crew.grid(), crew.hull(), here, here + tangent * reach) ||
            !nav::clear_way(crew.grid(), crew.hull(), other.position, abreast)) {
            return count == 0 ? Passing::walled : Passing::crowded;
        }
        std::optional<Blocker> next;
        traffic.neighbours.for_each_near(here, reach + crew.tank.radius(), [&](std::size_t index) {
            keep_sooner(traffic, tangent, index, reach, next);
        });
        if (!next && dot(tangent, way) > -0.5F) {
            crew.mind.manners.swerve = tangent;
            crew.mind.manners.side = side;
            return Passing::possible;
        }
        if (!next) {
            break;
        }
        blocker = *next;
    }
    return Passing::crowded;
}

} // namespace

void keep_sooner(const Traffic& traffic, Vec2 way, std::size_t index, float reach,
                 std::optional<Blocker>& first) {
    const sim::Tank& other = traffic.crew.world.tanks[index];
    const Vec2 offset = other.position - traffic.crew.tank.position;
    const float hulls = traffic.crew.tank.radius() + other.radius();
    const float spare = hulls * hulls - cross(way, offset) * cross(way, offset);
    if (dot(way, offset) > 0 && spare > 0) {
        if (const float run = dot(way, offset) - std::sqrt(spare); run < (first ? first->run : reach)) {
            first = Blocker{index, run};
        }
    }
}

// It keeps to the side that it has chosen, since doubling back would only dither. Head on, both keep right.
Passing go_round(const Traffic& traffic, Blocker blocker, float last_side) {
    const Vec2 towards = traffic.crew.world.tanks[blocker.index].position - traffic.crew.tank.position;
    const float nearer_side = cross(towards, traffic.crew.mind.manners.way) < -berth ? -1 : 1;
    const float side = last_side != 0 ? last_side : nearer_side;
    const Passing first = pass_on(traffic, blocker, side);
    const bool settled = first == Passing::possible || (first == Passing::crowded && last_side != 0);
    return settled ? first : std::max(first, pass_on(traffic, blocker, -side));
}

} // namespace ib::ai
