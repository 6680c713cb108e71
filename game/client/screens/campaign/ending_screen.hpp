#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// After the campaign's last level: a salute of bent shots, and the player's record.
class EndingScreen final : public Screen {
public:
    EndingScreen(Context context, const career::Career& career)
        : Screen(std::move(context)), career_(career) {}

    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool motion_is_decoration() const override { return true; }

private:
    void show_record(ui::Pen& pen, ui::Rect row) const;

    const career::Career& career_;
};

} // namespace ib::client
