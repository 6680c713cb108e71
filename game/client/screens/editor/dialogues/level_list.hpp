#pragma once

#include "client/screens/shell/game.hpp"

namespace ib::screens::editing {

/// Asks which level to open: one of the player's own, or one of the campaign's.
class LevelList final : public Screen {
public:
    using Taker = std::function<void(const std::filesystem::path&, bool shipped)>;

    LevelList(Game& game, Taker take);

    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    Taker take_;
    std::vector<std::filesystem::path> own_;
    std::vector<std::filesystem::path> shipped_;
    int tab_ = 0;
    int page_ = 0;
};

} // namespace ib::screens::editing
