#pragma once

#include "content/kinds/rules.hpp"
#include "tools/editor/shapes.hpp"
#include "tools/editor/toml/node.hpp"

namespace ib::editor {

enum class Role : std::uint8_t { enemy, prop, pickup, lone_switch };

/// Something that stands on the map, whether a letter puts it there, or a table, or both.
struct Thing {
    Role role = Role::enemy;
    std::string kind;
    Tile at;
    int size = 1; ///< the side of the square that it covers
    int wave = 0; ///< from 1; 0 for what is there at the start
    std::vector<Tile> route;
    /// It is drawn in the map wherever a letter can say enough.
    bool lettered = true;
    /// Its other keys. The members above overrule those of the same meaning.
    Node table;
    bool ally = false;        ///< a tank that is there from the start may be on the player's side
    std::optional<Tile> link; ///< for a relay

    Area area() const { return Area::square(at, size); }
    bool can_come_in_a_wave() const { return role == Role::enemy || role == Role::pickup; }
    /// Props and pick-ups from the start are still there when a wave comes.
    bool shown_in(int shown_wave) const { return wave == shown_wave || (wave == 0 && role != Role::enemy); }
};

struct DraftLandmark {
    Area area; ///< one tile, if it keeps its own size
    Node table;
};

/// Terrain that a wave lays.
struct DraftPatch {
    Area area;
    int wave = 1;
    Node table;
};

struct DraftGate {
    Area area;
    std::vector<Tile> switches;
    Node table;
};

/// Where a seat after the first begins.
struct DraftStart {
    Tile at;
    Node table;
};

/// A level in the shape that is easiest to change.
struct Draft {
    const Rules* rules = nullptr;
    TileMap<TerrainId> ground; ///< gates only where the map draws them
    Tile start;
    std::vector<DraftStart> later_starts;
    std::vector<Thing> things;
    std::vector<DraftGate> gates;
    std::vector<Tile> interests;
    /// The exit or the base, if the goal has one.
    std::optional<Area> site;
    std::vector<DraftLandmark> landmarks;
    std::vector<DraftPatch> patches;
    std::vector<Node> waves;
    std::vector<Node> hints;
    /// The whole file, for every other key.
    Node file;

    Area area() const { return Area::sized({ground.width(), ground.height()}); }
    const TerrainKind& terrain_at(Tile tile) const { return rules->terrain[ground[tile]]; }
    bool has_a_start_in(Area place) const {
        return place.contains(start) || std::ranges::any_of(later_starts, [&](const DraftStart& later) {
                   return place.contains(later.at);
               });
    }
    bool is_relay(const Thing& thing) const {
        const PropKind* kind = thing.role == Role::prop ? find_named(rules->props, thing.kind) : nullptr;
        return kind != nullptr && kind->is_relay();
    }
    /// The kind that a mirror makes of one that pushes some way: itself, unless the rules have its like.
    TerrainId mirrored(TerrainId terrain, Mirror mirror) const;
};

/// The tiles from the key `corner` to the key "to", which may be left out.
Area area_in(const Node& table, std::string_view corner);
void set_area(Node& table, std::string_view corner, Area area);

/// `file` is the scan of a level that reads without error under `rules`.
Draft draft_of(Node file, const Rules& rules);

/// The draft's `file`, with all the rest put back into it.
Node file_of(Draft draft, std::string_view newline);

} // namespace ib::editor
