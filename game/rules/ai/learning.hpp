#pragma once

#include "rules/ai/crew.hpp"

#include <array>
#include <string_view>

namespace ib::ai {

/// What the tanks of one kind have learnt in this battle. They pool it, since few live long.
struct School {
    std::string_view kind;
    std::array<float, 4> weights{0.5F, 0.5F, 0.5F, 0.5F}; ///< in the order of `Tactic`

    float weight_of(Tactic tactic) const { return weights[static_cast<std::size_t>(tactic)]; }
};

/// Rewards or punishes the present tactic, once it has shown how it works out.
void learn(Crew& crew, School& school);

/// The usual tactic, unless the other has proved much the better.
Tactic favoured(const Crew& crew, const School& school, Tactic usual, Tactic other);

} // namespace ib::ai
