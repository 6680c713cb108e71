#pragma once

#include "base/core/ticks.hpp"
#include "base/core/tile.hpp"
#include "base/protocol/trick.hpp"

#include <functional>
#include <string>
#include <variant>
#include <vector>

// A question about a battle, as a plain value. `read_condition` makes one, and `sim::holds` answers it.

namespace ib {

/// Stands for the things in a level that share a `tag`.
enum class Tag : std::uint32_t { none };
/// Stands for a trigger that has a name. `start` fires once, as the battle begins.
enum class Cue : std::uint32_t { start };

constexpr std::size_t index_of(Tag tag) {
    return static_cast<std::size_t>(tag);
}
constexpr std::size_t index_of(Cue cue) {
    return static_cast<std::size_t>(cue);
}

/// What can become of a tagged thing: of a tank or a prop, of a switch, and of a pick-up.
enum class Fate : std::uint8_t { destroyed, pressed, taken };
constexpr auto names_of(Fate /*tag*/) {
    return name_list("destroyed", "pressed", "taken");
}
inline constexpr std::array all_fates = values_of<Fate>();

/// Something that the players' side does, or has done to it.
enum class Deed : std::uint8_t {
    drive,
    fire,
    boost,
    lock,
    missile,
    mine,
    flare,
    kill,
    pickup,
    phase, ///< to finish one of a boss's
    hit,   ///< an enemy loses health
    hurt,  ///< a tank on the players' side does
    smash, ///< a prop or a wall is broken
    miss,  ///< a player's missile ends without striking home
    decoy, ///< an enemy's missile is led astray
    seen,  ///< an enemy notices a player
};
constexpr auto names_of(Deed /*tag*/) {
    return name_list("drive", "fire", "boost", "lock", "missile", "mine", "flare", "kill", "pickup", "phase",
                     "hit", "hurt", "break", "miss", "decoy", "seen");
}

/// How a blow was dealt. One can be several: a missile, a bend and a needle.
enum class Manner : std::uint8_t {
    shell,
    missile,
    lob,
    mine,
    ram,
    blast,  ///< of a prop, or of a tank that bursts
    ground, ///< that hurts
    ally,   ///< by anything of an ally's
    relay,
    bend,
    hairpin,
    needle,
    backstab,
    bank,
};
constexpr auto names_of(Manner /*tag*/) {
    return name_list("shell", "missile", "lob", "mine", "ram", "blast", "ground", "ally", "relay", "bend",
                     "hairpin", "needle", "backstab", "bank");
}

/// The players' most so far: health lost in all, and then the best of any one streak or shot.
enum class Measure : std::uint8_t { damage, streak, turned, range, relays, bounces, one_shot };
constexpr auto names_of(Measure /*tag*/) {
    return name_list("damage", "streak", "turned", "range", "relays", "bounces", "one_shot");
}

/// Which deeds count. Each member that is set narrows it.
struct DeedFilter {
    std::string of;      ///< the kind that it was done to
    Tag who = Tag::none; ///< that tank's tag
    std::string weapon;
    std::optional<Manner> with;
    std::optional<Manner> without;

    friend bool operator==(const DeedFilter&, const DeedFilter&) = default;
};

struct Condition;

namespace when {

struct All {
    std::vector<Condition> parts;
};
struct Any {
    std::vector<Condition> parts;
};
struct None {
    std::vector<Condition> parts;
};

/// That long has passed since the trigger last fired.
struct After {
    Ticks time = 0;
    Cue since = Cue::start;
};
struct Fired {
    Cue cue{};
    int count = 1;
};
/// The middle of a tank or prop is in the area. With no tag, that of a living player.
struct Enter {
    TileBlock area;
    Tag who = Tag::none;
};
/// A tank has no more than that share of its health, or is destroyed. With no tag, a player.
struct Health {
    float share = 0;
    Tag who = Tag::none;
};
/// No more than that many enemies remain.
struct Left {
    int enemies = 0;
};
/// A boss has begun that phase.
struct Phase {
    int number = 0;
};
/// That many of the tagged things have met that fate. With 0, all of them have, and there was one.
struct Met {
    Fate fate{};
    Tag tag{};
    int count = 0;
};
/// Players have done it that many times, and at least once since the trigger last fired.
struct Did {
    std::variant<Deed, Trick> what;
    int count = 1;
    Cue since = Cue::start;
    DeedFilter only;
};
/// The measure has come to that much.
struct Reached {
    Measure measure{};
    int amount = 0;
};
/// The middle of a living player is on that terrain.
struct On {
    std::string terrain;
};

} // namespace when

/// An empty one always holds.
struct Condition {
    std::variant<when::All, when::Any, when::None, when::After, when::Fired, when::Enter, when::Health,
                 when::Left, when::Phase, when::Met, when::Did, when::Reached, when::On>
        test;

    /// Null if it is of another sort.
    template <class Test>
    const Test* as() const {
        return std::get_if<Test>(&test);
    }
};

/// Visits each plain test, however deep among `all`, `any` and `not`.
void for_each_test(const Condition& condition, const std::function<void(const Condition&)>& visit);

/// The area that a player must be in for it to hold, if there is one.
std::optional<TileBlock> area_entered(const Condition& condition);

/// What may yet come of a condition. Where there is doubt, both may.
struct Chances {
    bool holds = true;
    bool fails = true;
};

/// Works out those of the whole from those of each plain test.
Chances chances_of(const Condition& condition, const std::function<Chances(const Condition&)>& of_test);

} // namespace ib
