#pragma once

#include "content/levels/level.hpp"

#include <functional>

namespace ib {

/// What the player could ever drive to or hit in a level, with every brick broken, every
/// weapon gathered, every gate opened that can be and every way that a wave lays. It errs only towards "yes".
class Reach {
public:
    using Region = TileMap<std::uint8_t>;
    /// Whether the player will drive over ground that hurts.
    enum class Daring : std::uint8_t { any_ground, safe_ground };

    Reach(const Level& level, const Rules& rules, Daring daring = Daring::any_ground);

    bool can_drive_to(Tile tile) const { return driven_[tile] != 0; }
    /// Where it stands, or anywhere that it could drive or be pushed to.
    bool can_hit(const EnemyPlacement& enemy) const;
    bool can_press(Tile plate) const { return can_drive_to(plate) || shot_[plate] != 0; }
    /// The tiles from which a tank could drive to that one.
    Region ways_to(Tile goal) const;

private:
    /// In tiles. Below 0 where the player has no such weapon.
    struct Ranges {
        float direct = -1;
        float lobbed = -1;
    };

    void survey();
    Ranges weapon_ranges() const;
    bool open_more_gates();
    bool lets_through(Tile tile, bool TerrainKind::* stops) const;
    /// Whether the tile's belt is too fast for the player to leave it by that step.
    bool sweeps_back(Tile tile, Tile step) const;
    /// `from`, and all within `range` of it by way of open tiles, and of steps from them that are not barred.
    static Region spread(Region from, float range, const std::function<bool(Tile)>& is_open,
                         const std::function<bool(Tile, Tile)>& is_barred = {});

    const Level& level_;
    const Rules& rules_;
    Daring daring_;
    std::vector<const Gate*> shut_;
    Region opened_;
    Region unwalled_; ///< a wave lays something there that shots pass over
    Region harmful_;  ///< the ground there hurts, or will
    Region driven_;
    Region shot_;
    Region struck_;  ///< by shots, lobs or the ground
    Region exposed_; ///< from which a tank could come to be struck
};

} // namespace ib
