#pragma once

#include "base/core/names.hpp"

#include <cstdint>

namespace ib {

/// What a player's shot can be praised for. One shot can be several, and a hairpin is always a bend too.
enum class Trick : std::uint8_t {
    bend,        ///< a missile turned far, and struck what a wall hid at its launch
    hairpin,     ///< a bend that turned much farther
    needle,      ///< a missile passed through a gap one tile wide, and hit
    backstab,    ///< a missile came in behind front armour
    bank,        ///< a shell hit after a bounce
    double_kill, ///< one shot destroyed two or more, with barrels' help or without
    intercept,   ///< a shell shot down a missile
};
constexpr auto names_of(Trick /*tag*/) {
    return name_list("bend", "hairpin", "needle", "backstab", "bank", "double", "intercept");
}

inline constexpr std::size_t trick_count = names_of(Trick{}).size();

} // namespace ib
