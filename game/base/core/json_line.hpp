#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace ib {

/// Keeps its keys in the order that they were added. To build one, include <nlohmann/json.hpp>, which is
/// too slow to compile to be included here.
using JsonValue = nlohmann::ordered_json;

/// As every command prints JSON, which `dump` cannot: on one line, with a space after each comma and colon,
/// and fractions to six decimals. A number that is not finite is null, and any bytes give valid text.
std::string json_line(const JsonValue& value);

} // namespace ib
