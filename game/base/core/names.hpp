#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

// An enum that files spell out declares `names_of(Enum)` beside it: its names, in order.

namespace ib {

template <class... Words>
constexpr auto name_list(Words... words) {
    return std::array{std::string_view(words)...};
}

/// All of them, in order.
template <class Enum>
constexpr auto values_of() {
    std::array<Enum, names_of(Enum{}).size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<Enum>(index);
    }
    return values;
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of(Enum{})[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    const auto names = names_of(Enum{});
    const auto found = std::find(names.begin(), names.end(), name);
    return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin())) : std::nullopt;
}

} // namespace ib
