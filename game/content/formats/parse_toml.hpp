#pragma once

#include "base/core/source.hpp"
#include "content/formats/data_value.hpp"

#include <optional>

namespace ib {

/// The file's top table. Nothing, and errors, if it is not TOML.
std::optional<DataValue> parse_toml(Source& source);

/// The same, but where a mistake spoils only its own key, that is reported and the rest is given,
/// so that the rest can be checked too. The source is then not `ok`.
std::optional<DataValue> parse_toml_past_mistakes(Source& source);

} // namespace ib
