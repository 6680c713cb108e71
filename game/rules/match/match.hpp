#pragma once

#include "base/protocol/command.hpp"
#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "content/levels/level.hpp"
#include "rules/ai/minds.hpp"
#include "rules/match/outfit.hpp"
#include "rules/sim/rules_version.hpp"
#include "rules/sim/tick.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace ib::match {

/// All that a battle depends on, besides the players' commands.
struct Setup {
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Level> level;
    Difficulty difficulty;
    Assists assists;
    std::uint64_t seed = 0;
    std::size_t seats = 1; ///< from 1 to `most_seats`
    /// A replay sets the one that it was played under.
    int rules_version = sim::rules_version;
    /// Makes the referee of a mode that has one, such as survival.
    std::function<std::unique_ptr<sim::Referee>()> referee;
    /// The first seat's hull, and the battle's modifiers. `rules` must have them all.
    Loadout loadout;
    /// From the second seat on. A seat with none has the first's.
    std::vector<std::string> later_hulls;
    bool friendly_fire = false; ///< a friend's shot hurts, and does not only push
    /// In an arena, one of `player_teams` for each seat. With none, each is for themselves.
    std::vector<Team> teams;

    /// As chosen: a level may fix another.
    const std::string& hull_of(Seat seat) const {
        return seat > 0 && seat <= later_hulls.size() ? later_hulls[seat - 1] : loadout.hull;
    }
};

/// One battle from start to end: the world, and the minds that drive its enemies.
class Match {
public:
    explicit Match(Setup setup);

    /// Takes one command for each seat. It may go on after the outcome is settled, for the aftermath: shots
    /// fly on, and the clock stops.
    void tick(std::span<const Command> seats);
    /// For a match of one seat.
    void tick(const Command& only_seat) { tick({&only_seat, 1}); }

    Frame frame() const;
    const Scene& scene() const { return scene_; }
    /// As it was given, before any hull or modifier.
    const Setup& setup() const { return setup_; }
    /// With the modifiers.
    const Rules& rules() const { return *outfit_.rules; }
    /// What that seat is driving now.
    const TankKind& tank(Seat seat) const { return *world_->players()[seat].kind; }
    Outcome outcome() const { return world_->outcome; }
    Ticks ticks() const { return world_->tick; }
    /// What replays store, to prove that a battle ran the same. It covers most of the state, minds included.
    std::uint64_t hash() const;

    const sim::World& world() const { return *world_; }
    const ai::Minds& minds() const { return *minds_; }

private:
    Setup setup_;
    Outfit outfit_;
    Scene scene_;
    // Neither can move, and a match can.
    std::unique_ptr<sim::World> world_;
    std::unique_ptr<ai::Minds> minds_;
    std::unique_ptr<sim::Referee> referee_; ///< null in most modes
    std::vector<Command> commands_;
};

} // namespace ib::match
