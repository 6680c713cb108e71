#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// The cards between two waves. The battle stands still beneath it.
class UpgradeScreen final : public Screen {
public:
    UpgradeScreen(Context context, to::UpgradeChoice choice);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool see_through() const override { return true; }
    bool breaks_in() const override { return true; }

private:
    void show_card(ui::Gui& gui, ui::Rect box, std::size_t index);
    void take(std::size_t index);

    const std::vector<UpgradeState>& offer() const { return choice_.frame.standing->offer; }

    to::UpgradeChoice choice_;
    bool taken_ = false;
};

} // namespace ib::client
