#pragma once

#include "base/core/diagnostics.hpp"
#include "base/core/tile.hpp"
#include "content/kinds/rules.hpp"
#include "content/kinds/tweak.hpp"

// What data/survival.toml says. Distances are tiles. The file's comments explain each key.

namespace ib::survival {

/// A piece of scenery in a level's map characters. Its floor is see-through.
using Motif = TileMap<char>;

/// Where in the arena a motif goes.
enum class Region : std::uint8_t {
    centre, ///< once, as drawn
    corner, ///< drawn for the top left
    edge,   ///< drawn hanging from the top wall
    field,  ///< anywhere, any way round, and clear of other walls
    ground, ///< anywhere, any way round, and flowing round what is there
};
constexpr auto names_of(Region /*tag*/) {
    return name_list("centre", "corner", "edge", "field", "ground");
}

/// One step in building an arena, which adds one of its motifs.
struct Layer {
    Region region = Region::field; ///< `seat` in the file
    float chance = 1;
    std::vector<std::string> worlds; ///< empty for all
    std::vector<Motif> motifs;
};

struct ArenaPlan {
    /// The seed picks one. The first release's file, which its replays carry, lacks the key and means these.
    std::vector<std::string> worlds{"desert", "marsh", "glacier"};
    int width = 0; ///< with the outer wall
    int height = 0;
    int widest_hull = 0;
    float widest_hull_reach = 0; ///< the least share of the open ground that it can drive over
    float most_cover = 0;        ///< the greatest share of the arena that stops tanks
    std::vector<Layer> layers;
};

/// Tanks that land together.
struct Group {
    std::vector<std::string> tanks;
    int from_wave = 1;  ///< which always has it, unless that is a boss's
    int until_wave = 0; ///< 0 for no end
};

/// What a tank costs a wave's budget, and scores.
struct Worth {
    std::string name;
    int points = 0;
};

struct WavePlan {
    int first_budget = 0;
    int budget_step = 0;
    int budget_curve = 0;
    int boss_every = 0;
    float boss_escort = 0; ///< the share of its budget that a boss's wave keeps
    std::vector<std::string> bosses;
    float first_boss_zeal = 1; ///< the first boss comes before a player has many upgrades

    int first_crowd = 0; ///< the most enemies on the field at once
    float crowd_step = 0;
    int most_crowd = 0;
    Seconds group_gap = 0;
    Seconds overtime = 0;
    Seconds breather = 0;
    Seconds choice_time = 15;
    float landing_distance = 0;

    int veterans_from = 0;
    float veteran_zeal = 0;
    float most_zeal = 1;
    float veteran_health = 0;

    float pickup_chance = 0;
    std::vector<std::string> pickups;
    int most_pickups = 0;
    int most_wrecks = 0;
};

struct ScorePlan {
    int boss_part = 0;
    int boss_phase = 0;
    int trick = 0;
    int wave_bonus = 0;
    int flawless_factor = 0;
    Seconds combo_time = 0;
    int most_multiplier = 0;
};

/// What upgrades give that is no stat of a tank. They add up.
struct Perks {
    int wave_repair = 0;     ///< health, after each wave
    Seconds wave_shield = 0; ///< as each wave is called
    float salvage = 0;       ///< the share of a missile that each kill reloads
    Blast cook_off;          ///< of each destroyed enemy
    Seconds combo_time = 0;
};

enum class Branch : std::uint8_t { cannon, missile, hull, tactics };
constexpr auto names_of(Branch /*tag*/) {
    return name_list("cannon", "missile", "hull", "tactics");
}

struct Upgrade {
    std::string name;
    Branch branch = Branch::tactics;
    int ranks = 1;     ///< how often it can be taken; 0 for no limit
    int from_wave = 1; ///< the first after which it is offered
    bool last_resort = false;

    std::vector<Tweak> tweaks;
    Perks perks;
    int repair = 0; ///< at once
    int points = 0; ///< at once, for each wave so far
};

struct Plan {
    ArenaPlan arena;
    WavePlan waves;
    ScorePlan score;
    std::vector<Worth> worths;
    std::vector<Group> groups;
    std::vector<Upgrade> upgrades;
    SourceFile source;

    /// 0 for a kind that it does not list.
    int worth_of(std::string_view kind) const {
        const Worth* worth = find_named(worths, kind);
        return worth != nullptr ? worth->points : 0;
    }
};

/// Reads `survival.toml`'s bytes, and checks its names against the rules. Nothing if there was any error.
std::optional<Plan> parse_plan(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics);

} // namespace ib::survival
