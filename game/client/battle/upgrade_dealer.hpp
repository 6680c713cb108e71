#pragma once

#include "client/battle/live_battle.hpp"

namespace ib::client {

/// Opens survival's choice of upgrade over a battle, once for each offer.
class UpgradeDealer {
public:
    /// `battle` is that screen's.
    UpgradeDealer(const Screen& screen, LiveBattle& battle, std::shared_ptr<const survival::Plan> plan)
        : screen_(screen), battle_(battle), plan_(std::move(plan)) {}

    /// Call after each tick.
    void follow(const std::function<BattleActions()>& actions);
    /// Call when the battle is replaced.
    void forget() { offer_shown_ = false; }

private:
    void take_card(Seat seat, std::size_t index);

    const Screen& screen_;
    LiveBattle& battle_;
    std::shared_ptr<const survival::Plan> plan_;
    bool offer_shown_ = false;
};

} // namespace ib::client
