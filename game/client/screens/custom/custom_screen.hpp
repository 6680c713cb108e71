#pragma once

#include "client/screens/custom/card_grid.hpp"

namespace ib::client {

/// The levels, campaigns, mods and packs in the user's folder, and the ways to more. It keeps up with the
/// folder.
class CustomScreen final : public Screen {
public:
    /// `take_in_packs` is called before each listing.
    CustomScreen(Context context, const career::Career& career, to::Custom page,
                 std::function<void()> take_in_packs)
        : Screen(std::move(context)), take_in_packs_(std::move(take_in_packs)),
          within_(std::move(page.within)), reader_(*this, career) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool look_at_files() override;

private:
    void list();
    void show_buttons(ui::Gui& gui, ui::Rect header, ui::Rect footer);
    void draw_emptiness(ui::Pen& pen, ui::Rect area) const;

    std::function<void()> take_in_packs_;
    std::filesystem::path within_; ///< empty for all of the user's folder
    Watch watch_;
    CardReader reader_;
    CardGrid grid_{*this, reader_};
};

} // namespace ib::client
