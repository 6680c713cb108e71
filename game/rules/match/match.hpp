#pragma once

#include "base/protocol/command.hpp"
#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "content/levels/level.hpp"
#include "rules/sim/rules_version.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace ib::sim {
class Referee;
struct World;
} // namespace ib::sim
namespace ib::ai {
class Minds;
}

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
};

/// One battle from start to end: the world, and the minds that drive its enemies.
class Match {
public:
    explicit Match(Setup setup);
    ~Match();
    Match(Match&& other) noexcept;
    Match& operator=(Match&& other) noexcept;

    /// Takes one command for each seat. It may go on after the outcome is settled, for the aftermath: shots
    /// fly on, and the clock stops.
    void tick(std::span<const Command> seats);
    /// For a match of one seat.
    void tick(const Command& only_seat) { tick({&only_seat, 1}); }

    Frame frame() const;
    const Scene& scene() const;
    const Setup& setup() const;
    Outcome outcome() const;
    Ticks ticks() const;
    /// What replays store, to prove that a battle ran the same. It covers most of the state, minds included.
    std::uint64_t hash() const;

    const sim::World& world() const;
    const ai::Minds& minds() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace ib::match
