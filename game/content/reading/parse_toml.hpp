#pragma once

#include "content/data_value.hpp"
#include "core/source.hpp"

#include <optional>

namespace ib {

/// The file's top table. Nothing, and errors, if it is not TOML.
std::optional<DataValue> parse_toml(Source& source);

} // namespace ib
