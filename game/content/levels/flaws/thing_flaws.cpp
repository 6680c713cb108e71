#include "content/levels/flaws/thing_flaws.hpp"

#include <algorithm>

namespace ib {
namespace {

bool is_relay(const Inspection& in, const Placement& prop) {
    return find_named(in.rules.props, prop.kind)->is_relay();
}

} // namespace

void check_gates(Inspection& in) {
    TileMap<std::uint8_t> declared(in.level.terrain.width(), in.level.terrain.height());
    for (const Gate& gate : in.level.gates) {
        for (const Tile tile : gate.tiles()) {
            declared[tile] = 1;
        }
        if (gate.switches.empty()) {
            in.fail(gate.from,
                    thing_at("gate", gate.from) + " has no switch; add switches = [[column, row]]");
        }
        for (const Tile plate : gate.switches) {
            if (!in.reach.can_press(plate)) {
                in.warn(plate,
                        thing_at("switch", plate) + " cannot be reached or shot, so its gate never opens");
            }
        }
    }
    // A trigger may open a gate that is only drawn.
    for (const then::Lay* laid : all_among<then::Lay>(in.level.triggers)) {
        for (const Tile tile : laid->patches.front().tiles) {
            declared[tile] = 1;
        }
    }
    const TerrainId gate = terrain_id(in.rules, "gate");
    const auto is_stray = [&](Tile tile) {
        return declared.value_or(tile, 1) == 0 && in.level.terrain[tile] == gate;
    };
    declared.for_each_tile([&](Tile tile) {
        if (is_stray(tile) && !is_stray(tile - Tile{1, 0}) && !is_stray(tile - Tile{0, 1})) {
            in.fail(tile,
                    thing_at("gate", tile) + " has no switch; add a [[gate]] with from, to and switches");
        }
    });
}

void check_props_and_pickups(Inspection& in) {
    for (const Placement& prop : in.level.props) {
        const TerrainKind& ground = in.terrain_at(prop.at);
        if (is_relay(in, prop) ? ground.stops_shots : ground.stops_tanks || ground.hurts()) {
            in.warn(prop.at, fmt::format("{} is inside {}; move it to open ground",
                                         thing_at(prop.kind, prop.at), ground.name));
        }
    }
    for (const Placement& pickup : in.level.pickups) {
        if (!in.reach.can_drive_to(pickup.at)) {
            in.warn(pickup.at, thing_at(pickup.kind + " pick-up", pickup.at) + " cannot be reached");
        }
    }
}

void check_relay_links(Inspection& in) {
    for (const Placement& relay : in.level.props) {
        const auto is_next = [&](const Placement& other) {
            return other.at == relay.link && other.at != relay.at && is_relay(in, other);
        };
        if (relay.link && std::ranges::none_of(in.level.props, is_next)) {
            in.warn(relay.at,
                    fmt::format("{} is linked to [{}, {}], where there is no other relay; correct its 'link'",
                                thing_at(relay.kind, relay.at), relay.link->x, relay.link->y));
        }
    }
}

} // namespace ib
