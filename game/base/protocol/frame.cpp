#include "base/protocol/frame.hpp"

#include <functional>

namespace ib {

bool awaits_help(const Frame& frame, Seat seat) {
    const TankState& wreck = frame.player(seat);
    return wreck.health <= 0 && frame.outcome == Outcome::running &&
           std::ranges::any_of(frame.players(), [&](const TankState& other) {
               return other.health > 0 && other.team == wreck.team;
           });
}

void remove_hidden(Frame& frame) {
    std::erase_if(frame.events, [&](const Event& event) {
        const TankState* subject = find_by_id(frame.tanks, event.subject);
        return subject != nullptr && subject->hidden();
    });
    // A damaged replay may call a player an enemy, and every seat must keep its tank.
    const auto others = frame.tanks.begin() + std::min(std::ssize(frame.cockpits), std::ssize(frame.tanks));
    frame.tanks.erase(std::remove_if(others, frame.tanks.end(), std::mem_fn(&TankState::hidden)),
                      frame.tanks.end());
}

} // namespace ib
