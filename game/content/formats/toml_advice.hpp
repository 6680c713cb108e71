#pragma once

#include <string>
#include <string_view>

namespace ib {

/// The TOML parser says what it expected. This adds what a person should type instead, where that is plain.
std::string with_advice(std::string_view parser_says);

/// Empty unless the text is plainly a file of some other kind.
std::string_view why_not_toml(std::string_view text);

} // namespace ib
