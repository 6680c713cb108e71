#pragma once

#include "content/formats/data_value.hpp"
#include "content/kinds/difficulty.hpp"
#include "content/kinds/tweak.hpp"

namespace ib {

struct Rules;

/// The tanks that a table of a modifier is for. `rivals` are the players, in an arena only.
enum class Fleet : std::uint8_t { player, enemies, allies, rivals };
constexpr auto names_of(Fleet /*tag*/) {
    return name_list("player", "enemies", "allies", "rivals");
}

/// A mod that is laid over one battle, after the level has had its say. data/modifiers.toml explains the
/// keys.
struct Modifier {
    struct Refit {
        Fleet fleet{};
        DataValue keys;
        std::vector<Tweak> tweaks;
    };

    std::string name;
    bool mirror = false;
    std::optional<Daylight> light; ///< for the whole battle
    std::vector<Refit> refits;
    /// The game's, and then a mod's of the same name.
    std::vector<DataValue> tables;
};

/// Adds what the table says. `rules` must hold every kind already.
void read_modifier(DataTable& table, const Rules& rules, Modifier& modifier);

/// Changes their numbers, terrain and props, and no tank.
void modify(const Modifier& modifier, Rules& rules);
void modify(const Modifier& modifier, Difficulty& difficulty);
void modify(const Modifier& modifier, Fleet fleet, const Rules& rules, TankKind& tank);

/// Reports the mistakes in a table of changes to a tank, whichever weapons it has.
void check_changes(DataTable& table, const Rules& rules, const TankKind& tank);
/// Lays keys that have been checked over a tank. Changes to a weapon that it lacks are
/// passed over.
void lay_over(DataValue keys, const Rules& rules, TankKind& tank);

} // namespace ib
