#pragma once

#include "client/battle/battle_mode.hpp"

namespace ib::client {

/// The editor's level, played as it stands. It leaves no record, and ends back in the editor.
class TestPlayScreen final : public BattleMode {
public:
    TestPlayScreen(const Context& context, results::Scorekeeper& scorekeeper, to::TestPlay play);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;

private:
    void settled() override { play_.ended(battle().match().outcome(), battle().match().ticks()); }
    void concluded() override { close(); }

    to::TestPlay play_;
};

} // namespace ib::client
