#pragma once

#include "client/screens/shell/game.hpp"

namespace ib::screens {

/// An unseen screen that lends other data to those opened above it, and closes once they have. So neither a
/// mod nor a reload can reach what lies beneath, be it the campaign or a speedrun.
class Detour final : public Screen {
public:
    Detour(Game& game, GameData data) : Screen(game), set_aside_(game.exchange(std::move(data))) {}
    ~Detour() override { game().exchange(std::move(set_aside_)); }

    void show(ui::Gui& /*gui*/) override {}
    void surfaced() override { close(); }

private:
    GameData set_aside_;
};

} // namespace ib::screens
