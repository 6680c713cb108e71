#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// After a world's last level: a missile weaves through its medals, on its way to the next world.
class WorldEndScreen final : public Screen {
public:
    WorldEndScreen(Context context, const career::Career& career, to::WorldEnd end);

    void show(ui::Gui& gui) override;
    bool breaks_in() const override { return true; }

private:
    void show_awards(ui::Gui& gui, ui::Rect row);

    const career::Career& career_;
    to::WorldEnd end_;
    int awards_shown_ = 0;
};

} // namespace ib::client
