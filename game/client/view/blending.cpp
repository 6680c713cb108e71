#include "client/view/blending.hpp"

namespace ib::view {
namespace {

Degrees mix_angles(Degrees from, Degrees to, float blend) {
    return from + turn_between(from, to) * blend;
}

template <class State, class BlendRest>
void blend_list(const std::vector<State>& before, std::vector<State>& states, float blend,
                BlendRest blend_rest) {
    for (State& state : states) {
        if (const State* was = find_by_id(before, state.id)) {
            state.position = mix(was->position, state.position, blend);
            blend_rest(*was, state);
        }
    }
}

} // namespace

void blend_frames(const Frame& before, const Frame& after, float blend, Frame& between) {
    between = after;
    const auto nothing_else = [](const auto& /*was*/, auto& /*state*/) {};
    blend_list(before.tanks, between.tanks, blend, [&](const TankState& was, TankState& tank) {
        tank.hull = mix_angles(was.hull, tank.hull, blend);
        tank.turret = mix_angles(was.turret, tank.turret, blend);
    });
    blend_list(before.missiles, between.missiles, blend, [&](const MissileState& was, MissileState& missile) {
        missile.heading = mix_angles(was.heading, missile.heading, blend);
    });
    blend_list(before.lobs, between.lobs, blend, [&](const LobState& was, LobState& lob) {
        lob.height = mix(was.height, lob.height, blend);
        lob.progress = mix(was.progress, lob.progress, blend);
    });
    blend_list(before.props, between.props, blend, [&](const PropState& was, PropState& prop) {
        prop.angle = mix_angles(was.angle, prop.angle, blend);
    });
    blend_list(before.shells, between.shells, blend, nothing_else);
    blend_list(before.flares, between.flares, blend, nothing_else);
}

} // namespace ib::view
