#include "content/kinds/light.hpp"

#include "base/protocol/light.hpp"
#include "content/formats/fields.hpp"

namespace ib {

void describe(Fields& fields, LightKind& kind) {
    fields.number("reach", kind.reach, {0, farthest_light});
    fields.number("cone", kind.cone, {5, 360});
    fields.number("spin", kind.spin, {-360, 360});
    fields.flag("hooded", kind.hooded);
}

void describe(Fields& fields, FlashKind& kind) {
    fields.number("reach", kind.reach, {0, farthest_light});
    fields.number("time", kind.time, {0, 60});
}

void describe(Fields& fields, DarknessTuning& tuning) {
    fields.number("eyesight", tuning.eyesight, {0, farthest_light});
    fields.number("glimpse", tuning.glimpse, {0.05F, 60});
    fields.table("muzzle", tuning.muzzle);
    fields.table("blast", tuning.blast);
    fields.table("fire", tuning.fire);
}

} // namespace ib
