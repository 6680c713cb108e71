#pragma once

#include "content/library/campaign.hpp"

#include <cstdint>
#include <span>

namespace ib::speedrun {

/// Every run meets the same battles.
inline constexpr std::uint64_t run_seed = 1;

enum class Extent : std::uint8_t { campaign, world, level };
constexpr auto names_of(Extent /*tag*/) {
    return name_list("campaign", "world", "level");
}

/// One level of a run.
struct Leg {
    std::size_t index = 0; ///< in the campaign
    std::string id;
    std::string name; ///< in English, as the level gives it
};

/// What a run covers. With a `career::Category`, it is what a time is compared within.
struct Course {
    Extent extent = Extent::campaign;
    std::string title; ///< in English
    std::vector<Leg> legs;
};

/// The whole campaign, then each world, then each level. `level_names` are in the campaign's order.
std::vector<Course> courses_of(const career::Campaign& campaign, std::span<const std::string> level_names);

} // namespace ib::speedrun
