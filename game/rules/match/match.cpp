#include "rules/match/match.hpp"

#include "base/core/contract.hpp"
#include "rules/ai/minds.hpp"
#include "rules/sim/fingerprint.hpp"
#include "rules/sim/snapshot.hpp"
#include "rules/sim/tick.hpp"

namespace ib::match {

struct Match::State {
    explicit State(Setup chosen)
        : setup(std::move(chosen)), scene(sim::scene_of(*setup.rules, *setup.level)),
          world(*setup.rules, *setup.level,
                {setup.difficulty, setup.assists, setup.seed, setup.seats, setup.rules_version}),
          minds(world, world.random.fork()), referee(setup.referee ? setup.referee() : nullptr) {}

    Setup setup;
    Scene scene;
    sim::World world;
    ai::Minds minds;
    std::unique_ptr<sim::Referee> referee;
    std::vector<Command> commands;
};

Match::Match(Setup setup) {
    expects(setup.rules && setup.level, "a setup has its rules and its level");
    state_ = std::make_unique<State>(std::move(setup));
}

Match::~Match() = default;
Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(Match&& other) noexcept = default;

void Match::tick(std::span<const Command> seats) {

    auto& [setup, scene, world, minds, referee, commands] = *state_;
    expects(seats.size() == world.seats, "each seat gives one command");
    commands.assign(world.tanks.size(), Command{});
    std::ranges::copy(seats, commands.begin());
    minds.think(world, commands);
    sim::run_tick(world, commands, referee.get());
}

Frame Match::frame() const {
    Frame frame = sim::frame_of(state_->world);
    state_->minds.annotate(frame);
    if (state_->referee) {
        state_->referee->annotate(state_->world, frame);
    }
    return frame;
}

const Scene& Match::scene() const {
    return state_->scene;
}

const Setup& Match::setup() const {
    return state_->setup;
}

Outcome Match::outcome() const {
    return state_->world.outcome;
}

Ticks Match::ticks() const {
    return state_->world.tick;
}

std::uint64_t Match::hash() const {
    Hasher hasher;
    sim::add_state(hasher, state_->world);
    state_->minds.add_state(hasher);
    if (state_->referee) {
        state_->referee->add_state(hasher);
    }
    return hasher.value();
}

const sim::World& Match::world() const {
    return state_->world;
}

const ai::Minds& Match::minds() const {
    return state_->minds;
}

} // namespace ib::match
