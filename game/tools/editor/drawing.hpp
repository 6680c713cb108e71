#pragma once

#include "base/protocol/goal.hpp"
#include "tools/editor/draft.hpp"

// Putting things on a draft, and taking them off.

namespace ib::editor {

/// What a tool lays down.
struct Ink {
    enum class Sort : std::uint8_t {
        terrain,
        enemy,
        prop,
        pickup,
        player,
        gate,
        plate,
        site,
        interest,
        eraser,
        lone_switch,
        start ///< of a seat after the first
    };

    Sort sort = Sort::terrain;
    std::string kind; ///< of terrain or thing

    friend bool operator==(const Ink&, const Ink&) = default;
};

constexpr auto names_of(Ink::Sort /*tag*/) {
    return name_list("terrain", "enemy", "prop", "pickup", "player", "gate", "plate", "landmark", "interest",
                     "eraser", "lone_switch", "start");
}

/// The side of the square that one dab of it covers.
int size_of(const Ink& ink, const Draft& draft);

/// Where and how ink goes on.
struct Stroke {
    std::vector<Tile> tiles; ///< those off the map are passed over
    Mirror mirror = Mirror::none;
    int wave = 0;
    /// The gate that a switch is for. With none, the nearest.
    std::optional<std::size_t> gate;
};

/// A wall buries what stood on its tile, and a thing replaces what stood on its own. The player is never
/// lost. The eraser leaves bare floor, but one dab of it on a thing takes only that.
void draw(Draft& draft, const Ink& ink, const Stroke& stroke);

Ink ink_of(const Thing& thing);
/// The ink that would make what is shown on a tile.
Ink ink_at(const Draft& draft, Tile tile, int wave);

/// One that the level neither gives nor asks for, made from the name of a kind.
std::string fresh_tag(const Draft& draft, std::string_view kind);

/// Adds a thing in place of any that it covers, and clears walls from under it.
void place(Draft& draft, Thing thing);
void place_player(Draft& draft, Tile tile);
/// Moves that one of the later starts, or adds one if `index` is their count. It does neither onto another.
void place_start(Draft& draft, std::size_t index, Tile tile);
void remove_gate(Draft& draft, std::size_t gate);

/// Adds or drops the keys that go with the goal. A new arena is given the mirror images of its first start.
void set_goal(Draft& draft, Goal goal);
void add_wave(Draft& draft);
/// With all that it brings. Waves count from 1.
void remove_wave(Draft& draft, int wave);

} // namespace ib::editor
