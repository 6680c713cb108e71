#pragma once

#include "base/core/names.hpp"
#include "base/core/random.hpp"

#include <string>

namespace ib::fuzz {

/// The text with one of its numbers changed for one at or near a limit. Changing bytes blindly nearly always
/// breaks the syntax, and this does not, so it is what carries odd values through to the battle.
inline std::string with_odd_number(std::string_view text, Random& random) {
    constexpr auto odd_numbers =
        name_list("0", "0", "0", "1", "1", "2", "3", "4", "10", "20", "59", "64", "100", "180", "360", "365",
                  "600", "999", "1000", "100000", "1000000", "2147483647", "0.01", "0.05", "0.1", "0.5",
                  "1.95", "1e-7", "1e-20", "1e-44", "-1", "nan");
    std::string changed(text);
    const std::size_t digit = text.find_first_of("0123456789", random.next() % (text.size() + 1));
    if (digit != std::string_view::npos) {
        const std::string_view parts = random.chance(0.9F) ? "0123456789." : "0123456789";
        const std::size_t start = text.find_last_not_of(parts, digit) + 1;
        changed.replace(start, text.find_first_not_of(parts, digit) - start,
                        odd_numbers[random.below(odd_numbers.size())]);
    }
    return changed;
}

} // namespace ib::fuzz
