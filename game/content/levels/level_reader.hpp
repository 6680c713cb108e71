#pragma once

#include "content/levels/level_tiles.hpp"

namespace ib {

inline constexpr std::size_t most_of_a_thing = 10'000;
inline constexpr Seconds longest_time = 36'000;

/// Turns the keys of a level file into a `Level`, which is sound only if no error was reported.
class LevelReader {
public:
    LevelReader(DataTable& file, const Rules& rules);

    /// Call it once.
    Level read();
    /// Whether, for all its errors, the level that was read is whole enough to be searched for flaws.
    bool can_be_inspected() const { return intact_ && tiles_.all_good(); }
    /// The best place in the file to point at for something on that tile.
    Place place_of(Tile tile) const { return tiles_.place_of(tile); }

private:
    void read_player(DataTable& table);
    void read_missile(DataTable& table);
    void read_enemies();
    std::optional<EnemyPlacement> read_enemy(DataTable& table);
    template <class Kind>
    void read_placements(DataTable& table, std::string_view key, const std::vector<Kind>& kinds,
                         std::vector<Placement>& placements);
    void read_wave(DataTable& table);
    void read_gate(DataTable& table);
    void read_objective(DataTable& table);
    void read_hint(DataTable& table);
    void read_medals(DataTable& table);
    void check_counts();
    void check_piles(const std::vector<EnemyPlacement>& enemies, const std::vector<Placement>& props);
    /// Runs a step in which any error leaves the level unfit to be inspected.
    void vitally(const std::function<void()>& step);
    std::shared_ptr<const TankKind> shared(const TankKind& kind);

    DataTable& file_;
    const Rules& rules_;
    LevelMap map_;
    LevelTiles tiles_;
    Level level_;
    std::map<std::string, std::shared_ptr<const TankKind>> plain_kinds_;
    std::size_t enemy_tables_ = 0;
    bool intact_ = true;
};

} // namespace ib
