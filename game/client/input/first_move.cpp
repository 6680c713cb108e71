#include "client/input/first_move.hpp"

namespace ib::client {

bool FirstMove::made(const platform::Input& input, const Controls& controls, float dead_zone) {
    for (const platform::Control control : controls.in_battle()) {
        // A stick drives the tank well before it counts as pressed.
        const bool pushed = input.amount(control) > dead_zone;
        if (input.pressed(control) || (pushed && seen_at_rest_.contains(control))) {
            return true;
        }
        if (!pushed) {
            seen_at_rest_.insert(control);
        }
    }
    return false;
}

} // namespace ib::client
