#pragma once

#include "base/core/random.hpp"
#include "rules/match/match.hpp"
#include "tools/bot/skill.hpp"

#include <stdexcept>

// What must hold in any battle, and a driver who tries everything. For the fuzzers and the soak.

namespace ib::test {

/// Says what was wrong, and on which tick.
struct Unsound : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws `Unsound` at a NaN or an infinity.
void insist_finite(const Frame& frame);

/// Throws `Unsound` if the centre of a tank that drives is in a tile that stops tanks.
void insist_clear_of_walls(const match::Match& battle);

const bot::Skill& expert_skill();

/// A small level with every kind of enemy, terrain, prop and pick-up.
std::string level_with_everything(const Rules& rules);

/// Plays for long enough that the enemies open fire, and insists on finite frames. The commands are random,
/// or for one seed in four the bot's.
void play_briefly(const match::Setup& setup);

/// Holds random controls for random times, and aims near, far and at its own centre.
class RandomDriver {
public:
    explicit RandomDriver(std::uint64_t seed) : random_(seed) {}

    Command act(const Frame& frame);

private:
    Command any_command(const Frame& frame);

    Random random_;
    Command held_;
    Ticks left_ = 0;
};

} // namespace ib::test
