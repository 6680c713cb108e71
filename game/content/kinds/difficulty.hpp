#pragma once

#include "base/core/angle.hpp"
#include "base/core/ticks.hpp"

#include <string>
#include <string_view>

namespace ib {

class Fields;

/// The factors are all 1 on normal, where stats apply as written.
struct Difficulty {
    std::string name;

    // How enemies think.
    Seconds reaction = 0;
    Degrees aim_error = 0;
    float leading = 0; ///< the share of a perfect lead that they give a moving target
    bool squads = false;
    bool cover = false;
    bool learning = false;

    // Factors on stats.
    float enemy_speed = 1;
    float enemy_turret = 1;
    float enemy_reload = 1;
    float enemy_shot_speed = 1;
    float player_health = 1;

    friend bool operator==(const Difficulty&, const Difficulty&) = default;
};

/// The name of the difficulty that the player mixes.
inline constexpr std::string_view custom_difficulty = "custom";

/// Help that a player can add to any difficulty.
struct Assists {
    float game_speed = 1; ///< 0.5 to 1. It paces the ticks, and the rules never see it
    bool invulnerable = false;
    bool endless_missiles = false;
    bool aim_help = false;

    friend bool operator==(const Assists&, const Assists&) = default;
};

void describe(Fields& fields, Difficulty& difficulty);
void describe(Fields& fields, Assists& assists);

} // namespace ib
