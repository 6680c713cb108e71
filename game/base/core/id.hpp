#pragma once

#include <algorithm>
#include <cstdint>

namespace ib {

/// Names one thing in one battle. Ids rise from 1 and are never used twice.
enum class Id : std::uint32_t { none = 0 };

constexpr std::uint32_t number_of(Id id) {
    return static_cast<std::uint32_t>(id);
}

/// Finds a thing in a list that is in rising order of id. Null if it is not there.
template <class List>
auto* find_by_id(List& list, Id id) {
    const auto found = std::lower_bound(list.begin(), list.end(), id,
                                        [](const auto& thing, Id key) { return thing.id < key; });
    return found != list.end() && found->id == id ? &*found : nullptr;
}

} // namespace ib
