#pragma once

#include "content/levels/level_keys.hpp"
#include "content/tiled/format/map.hpp"
#include "content/tiled/values.hpp"

namespace ib::tiled {

/// Sets the key of `table` that the property names; `keys` says what the table may hold. A dot leads
/// into an inner table, as in "gun.reload", and a number into a list, as in "hint.2.text".
/// The key decides how the value is read, since Tiled makes a new property a string.
/// A property that is like no key may be meant for another program, so it only draws a warning.
void apply_property(const Property& property, const LevelKey& keys, DataValue& table, MapFiles& files);

/// In lower case, and without blanks round it.
std::string key_of(const Property& property);

} // namespace ib::tiled
