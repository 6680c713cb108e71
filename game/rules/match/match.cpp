#include "rules/match/match.hpp"

#include "base/core/contract.hpp"
#include "rules/sim/fingerprint.hpp"
#include "rules/sim/snapshot.hpp"

namespace ib::match {
namespace {

/// So that a puzzle's answer is the same for everyone, and no rival's own options shape a round. The game's
/// speed stays, since the rules never see it.
Setup standardised(Setup setup) {
    expects(setup.rules && setup.level, "a setup has its rules and its level");
    expects(setup.seats >= 1 && setup.seats <= most_seats, "a battle has one to four seats");
    if (setup.level->puzzle || setup.level->is_arena()) {
        setup.difficulty = *find_named(setup.rules->difficulties, "normal");
        setup.assists = {.game_speed = setup.assists.game_speed};
    }
    if (setup.level->puzzle) {
        setup.seed = 1;
        setup.loadout = {};
        setup.later_hulls.clear();
    }
    return setup;
}

} // namespace

Match::Match(Setup setup) : setup_(standardised(std::move(setup))), outfit_(outfit_of(setup_)) {
    const sim::Conditions conditions{outfit_.difficulty,   setup_.assists,       setup_.seed,
                                     setup_.seats,         setup_.rules_version, outfit_.tanks,
                                     setup_.friendly_fire, setup_.teams};
    scene_ = sim::scene_of(*outfit_.rules, *outfit_.level);
    world_ = std::make_unique<sim::World>(*outfit_.rules, *outfit_.level, conditions);
    minds_ = std::make_unique<ai::Minds>(*world_, world_->random.fork());
    referee_ = setup_.referee ? setup_.referee() : nullptr;
}

void Match::tick(std::span<const Command> seats) {
    expects(seats.size() == world_->seats, "each seat gives one command");
    commands_.assign(world_->tanks.size(), Command{});
    std::ranges::copy(seats, commands_.begin());
    minds_->think(*world_, commands_);
    sim::run_tick(*world_, commands_, referee_.get());
}

Frame Match::frame() const {
    Frame frame = sim::frame_of(*world_);
    minds_->annotate(frame);
    if (referee_) {
        referee_->annotate(*world_, frame);
    }
    return frame;
}

std::uint64_t Match::hash() const {
    Hasher hasher;
    sim::add_state(hasher, *world_);
    minds_->add_state(hasher);
    if (referee_) {
        referee_->add_state(hasher);
    }
    return hasher.value();
}

} // namespace ib::match
