#pragma once

#include "base/core/json_line.hpp"
#include "tools/balance/findings.hpp"

namespace ib::balance {

/// Lines for a person to read.
std::string text_of(const Study& study);
std::string text_of(std::span<const Finding> findings);

JsonValue findings_json(std::span<const Finding> findings);
/// One line, for scripts.
std::string json_of(std::span<const Study> studies, std::span<const Finding> findings);

} // namespace ib::balance
