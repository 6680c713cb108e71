#pragma once

#include "base/core/json.hpp"
#include "tools/balance/findings.hpp"

namespace ib::balance {

/// Lines for a person to read.
std::string text_of(const Study& study);
std::string text_of(std::span<const Finding> findings);

Json json_of(std::span<const Study> studies, std::span<const Finding> findings);

} // namespace ib::balance
