#pragma once

#include "base/core/names.hpp"

#include <cstdint>
#include <optional>

namespace ib::ui {

/// How a language sorts whole numbers among the forms of a word. Each rule serves many languages.
enum class Plurals : std::uint8_t {
    english, ///< 1 | the rest
    french,  ///< 0 and 1 | the rest
    polish,  ///< 1 | ending in 2 to 4, but not in 12 to 14 | the rest
    russian, ///< ending in 1, but not in 11 | ending in 2 to 4, but not in 12 to 14 | the rest
    none,    ///< one form for all
};
constexpr auto names_of(Plurals /*tag*/) {
    return name_list("english", "french", "polish", "russian", "none");
}

std::size_t count_of_forms(Plurals rule);

/// Counted from 0. What is not a whole number takes the last.
std::size_t form_for(Plurals rule, std::optional<int> number);

} // namespace ib::ui
