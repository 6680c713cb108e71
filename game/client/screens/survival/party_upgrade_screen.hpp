#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// The cards between two waves, in a row for each seat. Everyone chooses at once, with their own device.
/// From the first choice a clock runs, and then the rest take the card that they are on.
class PartyUpgradeScreen final : public Screen {
public:
    PartyUpgradeScreen(Context context, to::UpgradeChoices choices);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override { sound().set_paused(true); }
    bool see_through() const override { return true; }
    bool breaks_in() const override { return true; }
    bool moving() const override { return on_top(); }

private:
    struct Chooser {
        Player player;
        std::vector<UpgradeState> cards;
        std::size_t focus = 0;
        bool done = false;
        ui::MenuReader menu;
        std::vector<ui::Rect> boxes; ///< of the cards, as last shown
    };

    void listen_to(Seat seat, const Grip& grip, const platform::Input& input, Seconds elapsed);
    void take(Seat seat);
    /// Notes the cards that the battle has seen taken, the bot's among them.
    void follow_battle();
    void show_row(ui::Gui& gui, ui::Rect row, Seat seat);
    void draw_card(ui::Pen& pen, ui::Rect box, Seat seat, std::size_t index) const;

    to::UpgradeChoices choices_;
    std::vector<Chooser> choosers_; ///< by seat
    std::optional<Seconds> time_left_;
    Seconds all_done_for_ = 0;
    float scale_ = 1; ///< pixels to a unit, as last shown
};

} // namespace ib::client
