#pragma once

#include "content/levels/level_keys.hpp"
#include "content/tiled/import/grid.hpp"
#include "content/tiled/import/import_level.hpp"

namespace ib::tiled {

/// Turns one object at a time into the table that a level file would give it.
class ObjectTables {
public:
    ObjectTables(const Map& map, const Grid& grid, MapFiles& files);

    /// Nothing, and an error, if it is outside the map.
    std::optional<Thing> thing(const Object& object, const Meaning& meaning);
    /// A gate or a landmark, which covers the tiles under a rectangle.
    DataValue block(const Object& object, Role role);
    /// A rectangle is the area that sets it off, and a point has none.
    DataValue trigger(const Object& object);
    /// Nothing unless it has a tag.
    std::optional<DataValue> lone_switch(const Object& object);
    /// The object that the property of that name points at. Null if it is not set, or is wrong.
    const Object* linked(const Object& object, std::string_view name);
    /// Applies every property but those named in `drawn`, whose values come from how the map is drawn.
    void fill(DataValue& table, const Properties& properties, const LevelKey& keys,
              std::initializer_list<std::string_view> drawn);

private:
    DataValue route(const Object& object);
    void count_values(std::size_t more, FileOffset where);

    const Grid& grid_;
    MapFiles& files_;
    std::map<int, const Object*> by_id_;
    std::size_t listed_values_ = 0;
};

} // namespace ib::tiled
