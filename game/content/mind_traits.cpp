#include "content/mind_traits.hpp"

#include "content/fields.hpp"

namespace ib {

void describe(Fields& fields, MindTraits& traits) {
    fields.number("attack_range", traits.attack_range, {0, 1000});
    fields.number("awareness_range", traits.awareness_range, {0, 1000});
}

void describe(Fields& /*fields*/, MindTuning& /*tuning*/) {}

} // namespace ib
