#pragma once

#include "base/core/files.hpp"
#include "base/core/names.hpp"

#include <cstdint>
#include <variant>

// A level as a link: "#level=", and then its TOML, packed by zlib and spelt in base64url.

namespace ib {

inline constexpr std::string_view link_mark = "#level=";
/// In characters after the mark. Every browser takes an address as long.
inline constexpr std::size_t longest_link = 60'000;
inline constexpr std::size_t largest_linked_level = megabyte;

enum class LinkFault : std::uint8_t { missing, damaged, too_large };
constexpr auto names_of(LinkFault /*tag*/) {
    return name_list("missing", "damaged", "too_large");
}

/// Nothing if it would be past a limit.
std::optional<std::string> link_to(std::string_view level_bytes);

inline bool holds_a_link(std::string_view text) {
    return text.find(link_mark) != std::string_view::npos;
}

/// The level's bytes. The link may stand among other words, and be broken over lines, as messages leave it.
std::variant<std::string, LinkFault> level_in_link(std::string_view text);

} // namespace ib
