#pragma once

#include "client/battle/law_tabs.hpp"
#include "client/battle/marker.hpp"
#include "client/battle/soundtrack.hpp"
#include "client/battle/upgrade_dealer.hpp"
#include "client/screens/practice/taking_over.hpp"

namespace ib::client {

/// Practice: a battle of any mode, from a mark, again and again. It can earn nothing, since it is given no
/// records to write to.
class PracticeScreen final : public Screen {
public:
    /// `beneath` is the fresh try that has taken the marked battle's place. Its ground is borrowed, ready
    /// baked.
    PracticeScreen(Context context, to::Practice from, LiveBattle& beneath);
    PracticeScreen(Context context, TakenOver from);

    void update(const platform::Input& input, Seconds elapsed) override;
    bool overhear(const platform::Input& input) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override { return on_top(); }
    bool playing() const override { return true; }
    bool take_loading() override { return battle_.take_loading(); }

    bool is_of_replay() const { return battle_.guests.has_value(); }
    /// The battle has yet to be brought to the mark.
    bool rewinding() const { return rewinding_; }
    const LiveBattle& battle() const { return battle_; }
    const GhostRace& ghost_race() const { return ghost_race_; }

private:
    PracticeScreen(Context context, const std::shared_ptr<replay::Rewind>& rewind);

    void go_to_mark();
    /// Or, for a replay that does not verify, closes and says why.
    void try_to_arrive();
    void count_in(Seconds elapsed);
    void after_tick();
    BattleActions actions();
    void pause();
    void take_next_seat();
    void dress_as_puzzle();

    LiveBattle battle_;
    GhostRace ghost_race_;
    Marker marker_;
    Soundtrack soundtrack_;
    std::optional<UpgradeDealer> dealer_;
    std::optional<LawTabs> laws_;
    BattleActions beneath_; ///< empty for a replay

    // Where it began, to which a replay's restart goes back.
    Ticks first_mark_;
    std::optional<replay::Ghost> first_ghost_;

    bool rewinding_ = true;
    Seconds count_left_ = 0;
    int tries_ = 0;
};

} // namespace ib::client
