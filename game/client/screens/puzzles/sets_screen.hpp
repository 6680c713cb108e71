#pragma once

#include "client/panels/portraits.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// The game's trick shots, a set at a time.
class SetsScreen final : public Screen {
public:
    SetsScreen(Context context, const career::Career& career) : Screen(std::move(context)), career_(career) {}

    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    /// 0 if it is open.
    int solves_to_open(std::size_t set) const;
    void show_set_list(ui::Gui& gui, ui::Rect area);
    void show_puzzle(ui::Gui& gui, ui::Rect card, std::size_t index);

    const career::Career& career_;
    Thumbnails thumbnails_;
    std::size_t set_ = 0;
    int solved_ = -1;                  ///< as of the last visit
    std::optional<std::size_t> focus_; ///< the puzzle that is about to take it
};

} // namespace ib::client
