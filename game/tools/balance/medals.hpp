#pragma once

#include "tools/balance/study.hpp"

namespace ib::balance {

/// In whole seconds. Nothing if the expert never won.
std::optional<Medals> suggest_medals(const Study& study);

/// A level file's text with its `[medals]` table replaced, or one added at the end. Nothing else changes.
std::string with_medals(std::string_view text, const Medals& medals);

} // namespace ib::balance
