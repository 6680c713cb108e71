#pragma once

#include "content/levels/script.hpp"

#include <functional>

namespace ib {

/// What the player could ever drive to or hit in a level, with every brick broken, every
/// weapon gathered, every wave come, and every gate opened and trigger fired that can be. It errs only
/// towards "yes".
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
    bool can_hit_any(bool marked_only) const;

    /// By its index in the level's own.
    bool can_fire(std::size_t trigger) const { return fires_[trigger]; }
    bool may_hold(const Condition& condition) const;

    /// The things of one tag that can come.
    struct Census {
        int tanks = 0;
        int drivers = 0; ///< tanks that move
        int bodies = 0;  ///< tanks and props
        int switches = 0;
        std::array<int, all_fates.size()> possible{}; ///< how many could meet each fate
        std::array<bool, all_fates.size()> barred{};  ///< one that is there from the start could not
        bool scripted = false;                        ///< a trigger moves or destroys them
        bool renewed = false;                         ///< a trigger that repeats brings more
    };
    const Census& census_of(Tag tag) const { return census_[index_of(tag)]; }

    /// What is left to a player in that area, if that terrain is laid for good.
    Reach after(const std::vector<Patch>& patches, TileBlock area) const;

private:
    /// In tiles. Below 0 where the player has no such weapon.
    struct Ranges {
        float direct = -1;
        float lobbed = -1;
    };

    /// A wall that is laid on a player puts them on the nearest open ground: the area, grown to take that in.
    TileBlock out_to_room(TileBlock area) const;
    void survey();
    Ranges weapon_ranges() const;
    void find_exposed();
    void take_census();
    /// True if it finds any.
    bool fire_more_triggers();
    /// True if that may open a way.
    bool foresee(const Trigger& trigger);
    Chances chances_of_test(const Condition& test) const;
    bool can_enter(TileBlock area) const;
    bool lets_through(Tile tile, bool TerrainKind::* stops) const;
    /// Whether the tile's belt is too fast for the player to leave it by that step.
    bool sweeps_back(Tile tile, Tile step) const;
    /// `from`, and all within `range` of it by way of open tiles, and of steps from them that are not barred.
    static Region spread(Region from, float range, const std::function<bool(Tile)>& is_open,
                         const std::function<bool(Tile, Tile)>& is_barred = {});

    const Level& level_;
    const Rules& rules_;
    Daring daring_;
    std::shared_ptr<const Script> script_;
    std::vector<bool> fires_; ///< parallel to the script's triggers
    std::vector<int> cues_;   ///< how often each can fire
    std::vector<const then::Bring*> brought_;
    std::vector<Census> census_;
    int immortal_ = 0; ///< enemies there at the start that cannot be hit
    int last_phase_ = 1;
    std::vector<TileBlock> starts_;
    TileMap<TerrainId> ground_;
    TileMap<int> driven_before_; ///< how many tiles of `driven_` lie above and to the left of each corner
    Region opened_;
    Region unwalled_; ///< something is laid there that shots pass over
    Region harmful_;  ///< the ground there hurts, or will
    Region driven_;
    Region shot_;
    Region struck_;  ///< by shots, lobs or the ground
    Region exposed_; ///< from which a tank could come to be struck
};

} // namespace ib
