#pragma once

#include "content/levels/level_map.hpp"
#include "content/levels/reading/name_book.hpp"

namespace ib {

/// What the reader of a level lends to that of its triggers.
struct TriggerContext {
    const Rules& rules;
    LevelTiles& tiles;
    NameBook& names;
    /// Reads a table's list under that key, which is "enemies", "allies", "props" or "pickups".
    std::function<then::Bring(DataTable&, std::string_view key)> read_things;
    /// Reads all of an objective but its text.
    std::function<Objective(DataTable&)> read_objective;
};

/// A level's `[[trigger]]` tables.
std::vector<Trigger> read_triggers(DataTable& file, const TriggerContext& context);

} // namespace ib
