#pragma once

#include "content/levels/level_map.hpp"
#include "content/levels/reading/name_book.hpp"

namespace ib {

/// Reads the tanks, props and pick-ups that a level, its waves and its triggers put on the map.
class ThingReader {
public:
    ThingReader(const Rules& rules, LevelTiles& tiles, NameBook& names)
        : rules_(rules), tiles_(tiles), names_(names) {}

    /// The map's letters, row by row, then the `[[enemy]]` tables that describe none of them.
    std::vector<EnemyPlacement> read_enemies(DataTable& file, const LevelMap& map);
    std::vector<EnemyPlacement> read_tanks(DataTable& table, std::string_view key, Team team);
    /// These add to the list, which may hold the map's letters already.
    void read_props(DataTable& table, std::string_view key, std::vector<Placement>& props);
    void read_pickups(DataTable& table, std::string_view key, std::vector<Placement>& pickups);

    /// How many tables of tanks there have been, with those beyond the limit.
    std::size_t enemy_tables() const { return enemy_tables_; }
    /// No tank has named a part, a phase or the like that is unsound.
    bool links_hold() const { return links_hold_; }

private:
    std::optional<EnemyPlacement> read_enemy(DataTable& table);
    std::optional<EnemyPlacement> read_ally(DataTable& table);
    template <class Kind>
    void read_placements(DataTable& table, std::string_view key, const std::vector<Kind>& kinds,
                         std::vector<Placement>& placements);
    std::optional<Tile> read_link(DataTable& prop, const PropKind* kind);
    std::shared_ptr<const TankKind> shared(const TankKind& kind);

    const Rules& rules_;
    LevelTiles& tiles_;
    NameBook& names_;
    std::map<std::string, std::shared_ptr<const TankKind>> plain_kinds_;
    std::size_t enemy_tables_ = 0;
    bool links_hold_ = true;
};

} // namespace ib
