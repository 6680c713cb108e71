#include "rules/sim/battle/props.hpp"

#include "rules/sim/shots/damage.hpp"

namespace ib::sim {
namespace {

/// Slower than this, in tiles a second, a prop that is being pushed counts as stuck.
constexpr float stuck_speed = 0.4F;
/// Degrees that a sliding prop is seen to turn for each tile that it slides.
constexpr Degrees tumble = 35;

bool is_pinned(const World& world, const Prop& prop) {
    const auto pushes = [&](Id id) {
        const Tank* tank = world.living_tank(id);
        return tank != nullptr && dot(tank->command.drive(), prop.position - tank->position) > 0;
    };
    return length(prop.body.velocity()) < stuck_speed && std::ranges::any_of(prop.body.touching(), pushes);
}

} // namespace

void settle_props(World& world) {
    for (Prop& prop : world.props) {
        const Vec2 carry = world.terrain.carry_at(prop.body.position());
        // It does not turn as it rides a belt, nor while it is held back on one.
        const float slid = std::min(distance(prop.position, prop.body.position()),
                                    distance(prop.position + carry * tick_seconds, prop.body.position()));
        prop.position = prop.body.position();
        prop.angle = wrapped(prop.angle + slid * (number_of(prop.id) % 2 == 0 ? tumble : -tumble));

        prop.pinned = is_pinned(world, prop) ? prop.pinned + 1 : std::max(0, prop.pinned - 1);
        if (prop.pinned >= to_ticks(prop.kind->crush_time)) {
            break_prop(prop);
        }

        const Vec2 velocity = prop.body.velocity();
        const float grip = world.terrain.under(prop.position).grip;
        prop.body.set_velocity(velocity -
                               limited(velocity - carry, prop.kind->friction * grip * tick_seconds));
    }
}

void burn_fuses(World& world) {
    for (Prop& prop : world.props) {
        if (prop.fuse && count_down(*prop.fuse)) {
            prop.spent = true;
            world.post({EventKind::prop_broken, prop.position, prop.angle, Team::neutral, prop.id,
                        prop.kind->name, prop.kind->radius});
            explode(world, {.centre = prop.position,
                            .blast = prop.kind->blast,
                            .name = prop.kind->name,
                            .spared = prop.id,
                            .shot = prop.broken_by});
        }
    }
}

} // namespace ib::sim
