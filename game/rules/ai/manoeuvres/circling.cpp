#include "rules/ai/manoeuvres/circling.hpp"

#include "rules/ai/driving/driver.hpp"
#include "rules/ai/manoeuvres/places.hpp"

namespace ib::ai {
namespace {

/// The most that a stride leans in or out: tiles across the ring for each tile round it.
constexpr float steepest_lean = 1.5F;
/// The further lean inwards that it tries where the ring itself is blocked.
constexpr float inside_line = 0.5F;

float ring_radius(const Crew& crew) {
    return std::max(crew.stop_range(), 1.0F);
}

/// Sets off round the target, and in or out towards the ring. False if that way is blocked or blind.
bool try_stride(Crew& crew, float orbit, float extra_lean) {
    const Senses& senses = crew.mind.senses;
    const Vec2 here = crew.tank.position;
    const float radius = ring_radius(crew);
    const float stride = crew.tuning().circle_stride;
    const float bulge = stride * stride / (2 * radius); // by which a tangent leaves the ring
    const float lean =
        std::clamp((senses.range - radius + bulge) / stride + extra_lean, -steepest_lean, steepest_lean);
    const Vec2 outwards = normalized(here - senses.last_known);
    const Vec2 point = here + normalized(perpendicular(outwards) * orbit - outwards * lean) * stride;
    const bool clear = nav::clear_way(crew.grid(), crew.hull(), here, point) &&
                       crew.world.terrain.clear_between(point, senses.last_known);
    if (clear) {
        crew.mind.orbit = orbit;
        dart(crew, Errand::circle, point);
    }
    return clear;
}

bool try_orbit(Crew& crew, float orbit) {
    return try_stride(crew, orbit, 0) || try_stride(crew, orbit, inside_line);
}

} // namespace

bool circle(Crew& crew) {
    const Mind& mind = crew.mind;
    const bool circling = mind.journey.errand == Errand::circle;
    const float slack = crew.tuning().circle_stride / (circling ? 1.0F : 3.0F);
    if (crew.traits().movement != Movement::circle || !mind.senses.in_sight ||
        mind.senses.range > ring_radius(crew) + slack) {
        return false;
    }
    const bool under_way = circling && !mind.journey.route.finished() && !mind.journey.strayed;
    if (try_orbit(crew, mind.orbit) || under_way) {
        return true;
    }
    if (mind.senses.range > ring_radius(crew)) {
        return false; // there may be more room farther in
    }
    if (try_orbit(crew, -mind.orbit)) {
        return true;
    }
    const auto point = wander_point(crew); // hemmed in, it dashes anywhere rather than stand
    if (point) {
        dart(crew, Errand::circle, *point);
    }
    return point.has_value();
}

} // namespace ib::ai
