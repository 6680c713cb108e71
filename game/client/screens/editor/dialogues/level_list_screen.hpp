#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// Asks which level to open: one of the player's own, or one of the campaign's.
class LevelListScreen final : public Screen {
public:
    LevelListScreen(Context context, to::LevelList list);

    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    to::LevelList list_;
    std::vector<std::filesystem::path> own_;
    std::vector<std::filesystem::path> shipped_;
    int tab_ = 0;
    int page_ = 0;
};

} // namespace ib::client
