#pragma once

#include "client/screens/custom/card_grid.hpp"

namespace ib::client {

/// One pack: what it says of itself, how far the player has come in it, and a card for each thing that it
/// holds.
class PackScreen final : public Screen {
public:
    /// `take_in_packs` is called before each listing.
    PackScreen(Context context, const career::Career& career, to::PackPage page,
               std::function<void()> take_in_packs)
        : Screen(std::move(context)), take_in_packs_(std::move(take_in_packs)), page_(std::move(page)),
          reader_(*this, career) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool look_at_files() override;

private:
    void read();
    void look_for_update() const;
    void show_buttons(ui::Gui& gui, ui::Rect header, ui::Rect footer);

    std::function<void()> take_in_packs_;
    to::PackPage page_;
    Watch watch_;
    CardReader reader_;
    CardGrid grid_{*this, reader_};
    PackSummary pack_;
    int rows_of_cards_ = 0; ///< that the banner leaves
    Thumbnails gallery_;
    /// It is read again before the next frame, since this one may still be drawing its plans.
    bool stale_ = true;
};

} // namespace ib::client
