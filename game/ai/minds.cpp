#include "ai/minds.hpp"

namespace ib::ai {

Minds::Minds(const sim::World& /*world*/, Random random) : random_(random) {}

void Minds::think(const sim::World& /*world*/, std::span<Command> /*commands*/) {}

void Minds::annotate(Frame& /*frame*/) const {}

void Minds::add_state(Hasher& hasher) const {
    hasher.add(random_);
}

} // namespace ib::ai
