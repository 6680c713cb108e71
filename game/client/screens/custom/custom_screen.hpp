#pragma once

#include "client/panels/best_times.hpp"
#include "client/panels/portraits.hpp"
#include "client/screens/custom/custom_card.hpp"

namespace ib::client {

/// The levels, campaigns and mods in the user's folder, a page at a time. It keeps up with the folder.
class CustomScreen final : public Screen {
public:
    CustomScreen(Context context, const career::Career& career, std::filesystem::path within)
        : Screen(std::move(context)), career_(career), within_(std::move(within)) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool look_at_files() override;

private:
    Bests bests() const { return {career_.records(), chosen_category()}; }
    void list();
    void read_page();
    void offer_to_remove(const CustomEntry& entry);

    void show_pager(ui::Gui& gui, ui::Rect box);
    void show_card(ui::Gui& gui, ui::Rect box, std::size_t index);
    void show_details(ui::Pen& pen, ui::Rect box);
    void show_emptiness(ui::Pen& pen, ui::Rect area) const;
    void draw_plan(ui::Pen& pen, ui::Rect box, std::size_t index);

    const career::Career& career_;
    std::filesystem::path within_; ///< empty for all of the user's folder
    Watch watch_;
    CardReader reader_;
    std::vector<CustomEntry> entries_;
    int page_ = 0;
    /// Of this page.
    std::vector<CustomCard> cards_;
    std::size_t chosen_ = 0;
    Thumbnails plans_;
    /// The cards are read again before the next frame, since this one may still be drawing their plans.
    bool stale_ = true;
};

} // namespace ib::client
