#pragma once

#include "client/screens/battle/battle_screen.hpp"
#include "client/screens/editor/desk.hpp"

namespace ib::screens::editing {

/// The level on the desk, played as it stands. It leaves no record, and ends back in the editor.
class RehearsalScreen final : public BattleScreen {
public:
    RehearsalScreen(Game& game, Desk& desk);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(Gui& gui) override;

private:
    void settled() override;
    void concluded() override { close(); }

    Desk& desk_;
};

} // namespace ib::screens::editing
