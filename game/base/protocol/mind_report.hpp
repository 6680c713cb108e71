#pragma once

#include "base/core/id.hpp"
#include "base/core/vec2.hpp"
#include "base/protocol/terms.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace ib {

/// One enemy's mind, laid open for the debug overlay. It is no part of a `Frame` or a replay.
struct MindReport {
    Id tank = Id::none;
    Vec2 position;
    Tactic tactic = Tactic::patrol;
    std::string_view errand; ///< why it is driving: "chase", "cover", "give_way"... Never dangles

    float stop_range = 0; ///< within which it stops to shoot
    float attack_range = 0;
    float awareness_range = 0;

    std::vector<Vec2> path; ///< from the tank onwards; empty while it stands
    /// From the tank to its target, by way of any bounce. Empty unless it is in touch with one.
    std::vector<Vec2> sight_line;
    bool clear_shot = false;
    std::optional<Vec2> last_known;
    std::optional<Vec2> squad_slot;
    /// In the order of `Tactic`. They change only where the difficulty has `learning`.
    std::array<float, 4> weights{};
};

} // namespace ib
