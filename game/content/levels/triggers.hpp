#pragma once

#include "base/core/diagnostics.hpp"
#include "content/levels/placements.hpp"

#include <iterator>

// A level's story: when something holds, do these things.

namespace ib {

inline constexpr Seconds shortest_beat = 0.1F;
inline constexpr Seconds longest_warning = 60;
inline constexpr Seconds longest_fade = 60;
inline constexpr auto endings = name_list("won", "lost");

namespace then {

/// A later patch is laid over an earlier.
struct Lay {
    std::vector<Patch> patches;
    Ticks warning = 0; ///< for which it is marked out first
    /// For a door that shuts behind players who have entered this area: it leaves none of them outside.
    std::optional<TileBlock> shuts_in;
};
struct Bring {
    std::vector<EnemyPlacement> tanks;
    std::vector<Placement> props;
    std::vector<Placement> pickups;
};
struct Wake {
    Tag tanks{};
};
struct Send {
    Tag tanks{};
    Tile to;
};
/// With no tag, the players.
struct Move {
    Tag tanks{};
    Tile to;
};
struct Destroy {
    Tag things{};
};
struct Reset {
    Tag switches{};
};
struct SetObjective {
    Objective objective;
    bool keeps_goal = false; ///< it changes only what is shown
};
struct Say {
    std::string text;
    std::string speaker;
};
struct ChangeLight {
    Daylight to = Daylight::day;
    Seconds fade = 1;
};
struct PlayMusic {
    std::string piece;
};
struct End {
    bool won = false;
    std::string reason; ///< for a defeat
};

// These four are what gates, waves and hints do.

struct OpenGate {
    TileBlock tiles;
};
struct AnnounceWave {};
struct ShowHint {
    int number = 0; ///< from 0
};
struct PassHint {};

} // namespace then

using Action = std::variant<then::Lay, then::Bring, then::Wake, then::Send, then::Move, then::Destroy,
                            then::Reset, then::SetObjective, then::Say, then::ChangeLight, then::PlayMusic,
                            then::End, then::OpenGate, then::AnnounceWave, then::ShowHint, then::PassHint>;

struct Trigger {
    /// The table that it was written as.
    enum class Sort : std::uint8_t { trigger, gate, wave, hint };

    Sort sort = Sort::trigger;
    std::optional<Cue> name;
    Condition when;
    std::vector<Action> actions;
    /// It fires each time that its condition comes to hold...
    bool repeats = false;
    /// ...or, if this is above 0, on that beat for as long as it holds.
    Ticks every = 0;
    Place place;

    /// Those of one sort, in order.
    template <class Kind>
    std::vector<const Kind*> all() const {
        std::vector<const Kind*> found;
        for (const Action& action : actions) {
            if (const Kind* one = std::get_if<Kind>(&action)) {
                found.push_back(one);
            }
        }
        return found;
    }
    bool ends_in(bool victory) const {
        return std::ranges::count(all<then::End>(), victory, &then::End::won) > 0;
    }
    /// It wins the battle, or sets another goal.
    bool leads_on() const {
        return ends_in(true) ||
               std::ranges::count(all<then::SetObjective>(), false, &then::SetObjective::keeps_goal) > 0;
    }
};

/// The actions of one sort, in order, whichever trigger has them.
template <class Kind>
std::vector<const Kind*> all_among(const std::vector<Trigger>& triggers) {
    std::vector<const Kind*> found;
    for (const Trigger& trigger : triggers) {
        std::ranges::copy(trigger.all<Kind>(), std::back_inserter(found));
    }
    return found;
}

/// What each `Tag` and `Cue` of a level is called, by its index. The first of each has no name.
struct Names {
    std::vector<std::string> tags{""};
    std::vector<std::string> cues{""};
};

} // namespace ib
