#pragma once

#include "client/battle/battle_mode.hpp"
#include "client/battle/upgrade_dealer.hpp"
#include "rules/survival/plan.hpp"

namespace ib::client {

/// A survival run in play. One that is restarted or left goes into the table as it stood.
class SurvivalScreen final : public BattleMode {
public:
    SurvivalScreen(const Context& context, results::Scorekeeper& scorekeeper, const to::Survival& run);
    ~SurvivalScreen() override;

    /// On the same seed.
    void restart() override { start_on(battle().match().setup().seed); }
    void start_on(std::uint64_t seed);

    const Standing& standing() const { return *battle().frame().standing; }
    /// In the table of bests, once the run is over.
    std::optional<int> place() const { return place_; }

private:
    void ticked(const Command& command) override;
    void settled() override { enter_in_table(); }
    void concluded() override;
    career::Category category() const;
    void enter_in_table();

    std::shared_ptr<const survival::Plan> plan_;
    UpgradeDealer dealer_;
    bool entered_ = false;
    std::optional<int> place_;
};

} // namespace ib::client
