#pragma once

#include "base/core/angle.hpp"
#include "base/core/diagnostics.hpp"
#include "base/core/ticks.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ib::bot {

/// How well the bot plays. `data/bots.toml` explains each number.
struct Skill {
    std::string name;

    Seconds reaction = 0;
    Seconds key_interval = 0;
    Degrees aim_error = 0;
    float aim_rate = 0;
    float leading = 0;
    float alertness = 0;

    float caution = 0;
    float range = 0;
    Seconds missile_pause = 0;
    Degrees widest_bend = 0;
    bool keeps_a_missile = false;
    bool plans_ahead = false;
    bool ricochets = false;
    bool intercepts = false;
    bool boosts = false;
    bool mines = false;
};

/// What the bot must do without, to measure what that is worth.
enum class Handicap : std::uint8_t {
    none,
    no_missiles,
    straight_missiles,
    missiles_only,
    stand_and_fire,
    circle_and_fire,
    hide,
    sit_still,
};
constexpr auto names_of(Handicap /*tag*/) {
    return name_list("none", "no_missiles", "straight_missiles", "missiles_only", "stand_and_fire",
                     "circle_and_fire", "hide", "sit_still");
}

/// Reads `bots.toml`, which holds at least "novice", "average" and "expert". Nothing if there was any error.
std::optional<std::vector<Skill>> read_skills(const std::filesystem::path& data_folder,
                                              Diagnostics& diagnostics);

} // namespace ib::bot
