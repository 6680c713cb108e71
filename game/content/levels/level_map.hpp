#pragma once

#include "content/formats/data_table.hpp"
#include "content/levels/level.hpp"

#include <map>
#include <utility>

namespace ib {

inline constexpr int longest_map_side = 512;

/// A thing's letter stands on floor, unless it is in the midst of other safe ground that tanks can cross, or
/// in the line of a belt.
TerrainId ground_amid(const TileMap<char>& letters, Tile tile, const Rules& rules);
/// The same, but a letter of terrain is its own ground.
TerrainId ground_under(const TileMap<char>& letters, Tile tile, const Rules& rules);

/// A level's `map`, as it was typed.
class LevelMap {
public:
    /// Reports what is wrong with its shape and its characters.
    LevelMap(DataTable& file, const Rules& rules);

    /// If not, its size is in doubt, and it holds nothing.
    bool is_rectangle() const { return letters_.width() > 0; }
    bool has_one_player() const { return players_ == 1; }
    int width() const { return letters_.width(); }
    int height() const { return letters_.height(); }
    /// Where the tile's character stands in the file.
    Place place_of(Tile tile) const;

    /// Sets the terrain and the start, and adds the props and pick-ups that letters stand for.
    void fill_in(Level& level) const;
    /// Calls `place(kind, tile)` for each enemy's letter, row by row.
    void for_each_enemy(const std::function<void(const TankKind&, Tile)>& place) const;

private:
    struct Row {
        std::string text;
        Place place;
        bool verbatim = false; ///< false where escapes hide which column is which
    };

    void add_rows(const DataValue& text, const Source& source);
    void check_characters(Source& source);
    bool check_shape(Source& source) const;

    const Rules& rules_;
    Place place_;
    std::vector<Row> rows_;
    TileMap<char> letters_;
    int players_ = 0;
};

/// Reads the `[column, row]` pairs in a level, and remembers where each tile was last named.
class LevelTiles {
public:
    explicit LevelTiles(const LevelMap& map) : map_(map) {}

    /// A required key, for a thing `size` tiles a side. Nothing, and an error, unless it is on the map.
    std::optional<Tile> one(DataTable& table, std::string_view key, int size = 1);
    std::vector<Tile> list(DataTable& table, std::string_view key);
    /// Between the corners `from` and `to`, which may be left out.
    std::optional<TileBlock> rectangle(DataTable& table);
    /// Reports a thing that reaches past the map's edge.
    bool check_fit(Tile tile, int size, Place place, Source& source);
    /// No tile has been refused.
    bool all_good() const { return all_good_; }

    /// The key that put something there, or else the tile's character in the map.
    Place place_of(Tile tile) const;

private:
    std::optional<Tile> read(const DataValue& pair, std::string_view key, int size, Source& source);

    const LevelMap& map_;
    std::map<Tile, Place> named_;
    bool all_good_ = true;
};

} // namespace ib
