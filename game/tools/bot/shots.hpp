#pragma once

#include "rules/sim/shots/sight.hpp"
#include "tools/bot/knowledge.hpp"

// What the bot expects of a shot, by the rules' own ray casts and missile flight.

namespace ib::bot {

enum class Struck : std::uint8_t {
    nothing,
    foe,
    cover,  ///< a brick or a prop that more shots would clear
    barrel, ///< a prop that would go off too near the shooter
    solid,  ///< steel, armour, a shield, the base or a friend
};

struct Strike {
    Struck what = Struck::nothing;
    Vec2 point;
    std::optional<WallHit> wall;
};

/// A foe, at the place where a shot is to meet it.
struct Meeting {
    Id foe = Id::none;
    Vec2 at;
    Degrees turned = 0; ///< by a missile, so far
    /// Where the bot will be, if not where it is now.
    std::optional<Vec2> stand;
    bool passes_friends = false; ///< as a missile does
};

/// The first thing that a round of that girth meets between two points.
Strike first_strike(const Knowledge& known, Vec2 from, Vec2 to, float girth, Meeting meeting = {});

/// How many shells would clear the walls between two points. Nothing if they are too strong.
std::optional<int> shells_to_clear(const Knowledge& known, Vec2 from, Vec2 to);

/// Where to aim a shell at a foe, as well as this skill can judge.
Vec2 lead_on(const Knowledge& known, Vec2 from, const Foe& foe);

/// Even a bot with no taste for ricochets turns to them when nothing else works.
inline bool tries_ricochets(const Knowledge& known) {
    return known.skill.ricochets || known.since_progress() > 8;
}

/// Of a launch, off the target. Even a timid bot aims wide when nothing else works.
inline Degrees widest_bend(const Knowledge& known, const Foe& foe) {
    const bool calls_for_it = foe.defences.flak_range > 0 || foe.defences.min_turn > 0;
    const Degrees last_resort = calls_for_it ? 150 : 60;
    return std::max(known.skill.widest_bend, known.since_progress() > 3 ? last_resort : 0);
}

/// The wall off which a shell would reach a point by the shortest way, and hurt `foe` if one is named.
std::optional<sim::Mirror> find_ricochet(const Knowledge& known, Vec2 from, Vec2 to, Id foe = Id::none);

/// In seconds of driving: about what the cannon needs to do a missile's work.
inline constexpr Seconds missile_worth = 1.5F;

struct Launch {
    Degrees bend = 0; ///< off the bearing of the target
    Seconds time = 0;
    bool free = false;   ///< it would be a bend that destroys, and so be returned
    Id relay = Id::none; ///< if it is that which is to be locked and aimed at
};

/// Whether the bot has seen a relay, and a missile that reached it would be sent on to that foe in the end.
bool leads_to(const Knowledge& known, const RelayState& relay, const Foe& foe);

/// What would come of a missile launched that far off the bearing of the foe, or of a relay that leads to it.
/// Nothing unless it would hurt the foe.
std::optional<Launch> try_launch(const Knowledge& known, const Weapon& weapon, Vec2 from, Degrees bend,
                                 const Foe& foe, const RelayState* relay = nullptr);

/// Whether a bend would destroy the foe, and the missile be returned for that.
bool could_be_free(const Knowledge& known, const Weapon& weapon, const Foe& foe);

/// What it would lose by destroying the foe in any other way than with a bend: a missile, and for a part that
/// would grow back, the work as well.
Seconds worth_of_a_bend(const Knowledge& known, const Weapon& weapon, const Foe& foe);

/// The best launch that would hurt the foe: a free one before any other, then one with some room for error,
/// and then the straightest. It goes by way of a relay if there is no other, or if only that is free.
std::optional<Launch> find_launch(const Knowledge& known, const Weapon& weapon, Vec2 from, const Foe& foe);

} // namespace ib::bot
