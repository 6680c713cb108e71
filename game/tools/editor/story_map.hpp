#pragma once

#include "tools/editor/drawing.hpp"
#include "tools/editor/story_keys.hpp"

#include <functional>
#include <map>

// Where a level's triggers lie on its map, and what they are linked to.

namespace ib::editor {

/// Something that has a tag, or could be given one.
struct Bearer {
    Ink ink;
    bool ally = false;
    Area area;
    std::string tag;
    /// One of the draft's things; or, if a trigger brings it, its table.
    std::variant<std::size_t, Part> owner;
};

std::vector<Bearer> bearers_in(const Draft& draft);
/// What is drawn with, to answer that key. Nothing for most.
std::optional<Ink::Sort> ink_sort_for(std::string_view key);

/// A place, tag or trigger that a trigger names.
struct Mark {
    Address address; ///< with no key if it is too deep in a condition to be edited
    Means means = Means::area;
    Area area;              ///< unless it is a tag or a cue
    std::string name;       ///< of that tag or cue; for a tile, the tag of whatever goes there
    std::optional<Ink> ink; ///< what is laid or brought there
    std::vector<Tile> route;
    bool ally = false;

    bool is_cause() const { return address.part.action < 0; }
    bool is_place() const { return means != Means::tag && means != Means::cue; }
};

struct Plot {
    Tile pin; ///< where its number stands. No two share one, if there is room
    std::vector<Mark> marks;
};

struct StoryMap {
    std::vector<Plot> plots; ///< one for each trigger
    std::vector<Mark> objective;
    std::map<std::string, std::vector<Area>> tagged; ///< "player" too
    /// Each named trigger's pin, and each named gate's place. A wave has none.
    std::map<std::string, std::optional<Tile>> cues;

    /// It names something that is not in the level.
    bool is_loose(const Mark& mark) const;
    std::vector<Mark> loose_marks() const;
    /// The place itself, or those of the things that it names.
    std::vector<Area> places_of(const Mark& mark) const;
    /// The smallest on that tile that `wanted` holds of, or null.
    const Mark* mark_at(Tile tile, const std::function<bool(const Mark&)>& wanted) const;
    /// -1 for none.
    int pin_at(Tile tile) const;
};

StoryMap story_map_of(const Draft& draft);

} // namespace ib::editor
