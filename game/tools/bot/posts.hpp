#pragma once

#include "tools/bot/travel.hpp"

#include <map>

namespace ib::bot {

/// A place to fight from.
struct Post {
    Tile tile;
    Seconds cost = never; ///< of getting there, and of all that is wrong with it
};

/// Finds the best place from which to hit something.
class Posts {
public:
    /// `from_here` spreads from the bot. It leans towards `favoured`.
    Post against(const Knowledge& known, const Travel& from_here, const Foe& foe, Vec2 favoured);
    Post against_switch(const Knowledge& known, const Travel& from_here, Vec2 plate) const;

    /// Marks down a place, and those next to it, where it has stood to no effect.
    void shun(Tile tile);
    /// Call before each round of questions. Indirect shots are dear to find, so only a few are tried each
    /// time.
    void begin_round(const Knowledge& known);

private:
    enum class IndirectShot : std::uint8_t { none, ricochet, bent, free };

    /// One of `blind_`, or else `best`. `unless_free` is added for any shot but a free bend.
    Post better_blind_post(const Knowledge& known, const Foe& foe, Post best, Seconds unless_free);
    /// A place with a straight shot at a relay that leads to the foe, or else `best`.
    Post better_relay_post(const Knowledge& known, const Travel& from_here, const Foe& foe, Post best,
                           Seconds unless_free) const;
    Seconds drawbacks(const Knowledge& known, Tile tile) const;
    IndirectShot indirect_shot(const Knowledge& known, Tile tile, const Foe& foe);

    std::vector<Tile> shunned_;
    /// By the bot's tile, the foe's, the way that the foe faces if it has armour, and whether a bend
    /// would be free.
    std::map<std::array<int, 7>, IndirectShot> tricks_;
    std::pair<int, const Weapon*> tricks_hold_for_; ///< the walls' revision, and the launcher
    int tries_left_ = 0;
    std::vector<Post> blind_; ///< places with no straight shot
};

} // namespace ib::bot
