#pragma once

#include "support/scenario.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace ib::sim {

using test::aimed_at;
using test::driving;
using test::open_field;
using test::Scenario;

inline Weapon shipped_weapon(std::string_view name) {
    const Rules rules = test::shipped_rules();
    return *find_named(rules.weapons, name);
}

/// The text of a drone that stands still and outlasts any test.
inline std::string dummy_at(Tile tile, std::string_view more = "") {
    return fmt::format("[[enemy]]\nkind = 'drone'\nat = [{}, {}]\nhealth = 1000\nspeed = 0\n{}\n", tile.x,
                       tile.y, more);
}

/// The text of a tough drone that drives straight from one tile to another.
inline std::string runner(Tile from, Tile to, float speed) {
    return fmt::format("[[enemy]]\nkind = 'drone'\nat = [{0}, {1}]\npatrol = [[{2}, {3}], [{0}, {1}]]\n"
                       "health = 1000\nspeed = {4}\n",
                       from.x, from.y, to.x, to.y, speed);
}

} // namespace ib::sim
