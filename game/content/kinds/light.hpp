#pragma once

#include "base/core/angle.hpp"
#include "base/core/names.hpp"
#include "base/core/ticks.hpp"

#include <cstdint>

namespace ib {

class Fields;

enum class Daylight : std::uint8_t { day, dark };
constexpr auto names_of(Daylight /*tag*/) {
    return name_list("day", "dark");
}

/// The light that a tank or a prop carries. A tank's points along its turret.
struct LightKind {
    float reach = 0;     ///< tiles; 0 for no light
    Degrees cone = 360;  ///< its whole width
    Degrees spin = 0;    ///< a second, clockwise
    bool hooded = false; ///< it gives its bearer away only by falling on one of the other side
};

/// A light that is left where something happened.
struct FlashKind {
    float reach = 0;
    Seconds time = 0;
};

/// data/battle.toml explains each.
struct DarknessTuning {
    float eyesight = 0;
    Seconds glimpse = 1;
    FlashKind muzzle;
    FlashKind blast;
    FlashKind fire;
};

void describe(Fields& fields, LightKind& kind);
void describe(Fields& fields, FlashKind& kind);
void describe(Fields& fields, DarknessTuning& tuning);

} // namespace ib
