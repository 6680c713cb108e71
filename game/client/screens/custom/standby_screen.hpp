#pragma once

#include "client/screens/shell/screen.hpp"

namespace ib::screens {

class BattleScreen;

/// A pause that hides nothing, for a maker who is typing in another window. Driving or firing ends it.
class StandbyScreen final : public Screen {
public:
    /// `heading` is a phrase's key.
    StandbyScreen(Game& game, BattleScreen& held, std::string_view heading);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    BattleScreen& held_;
    std::string heading_;
};

} // namespace ib::screens
