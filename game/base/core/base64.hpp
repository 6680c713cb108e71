#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ib {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// None of these needs an escape in an address.
inline constexpr std::string_view base64_url_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Padded with '='.
std::string to_base64(std::string_view bytes, std::string_view digits = base64_digits);

/// Passes over blanks, line ends and padding. Nothing if there is any other character that is not a digit.
std::optional<std::string> from_base64(std::string_view text, std::string_view digits = base64_digits);

} // namespace ib
