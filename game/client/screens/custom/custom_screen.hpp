#pragma once

#include "client/panels/best_times.hpp"
#include "client/panels/portraits.hpp"
#include "client/screens/custom/custom_card.hpp"

namespace ib::client {

/// The levels, campaigns, mods and packs in the user's folder, a page at a time. It keeps up with the folder.
/// A pack is one card, which opens a page like this one of what it holds.
class CustomScreen final : public Screen {
public:
    /// `take_in_packs` is called before each listing.
    CustomScreen(Context context, const career::Career& career, to::PackPage page,
                 std::function<void()> take_in_packs);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool look_at_files() override;

    bool is_a_packs_page() const { return is_a_packs_page_; }

private:
    Bests bests() const { return {career_.records(), chosen_category()}; }
    void list();
    void read_page();
    /// What a pack's banner leaves of the grid.
    int rows_of_cards() const;
    std::size_t cards_to_a_page() const;
    void activate(ui::Gui& gui, const CustomCard& card) const;
    void offer_to_remove(const CustomEntry& entry) const;
    void offer_to_remove(const PackSummary& pack) const;
    void look_for_update() const;

    void show_pager(ui::Gui& gui, ui::Rect box);
    void show_cards(ui::Gui& gui, ui::Rect area);
    void show_buttons(ui::Gui& gui, ui::Rect header, ui::Rect footer);
    void show_pack_buttons(ui::Gui& gui, ui::Rect header, ui::Rect footer);
    void show_card(ui::Gui& gui, ui::Rect box, std::size_t index);
    void show_details(ui::Pen& pen, ui::Rect box);
    void show_emptiness(ui::Pen& pen, ui::Rect area) const;
    void draw_plan(ui::Pen& pen, ui::Rect box, std::size_t index);

    const career::Career& career_;
    std::function<void()> take_in_packs_;
    std::filesystem::path within_; ///< empty for all of the user's folder
    bool is_a_packs_page_;
    std::string news_;
    std::optional<PackSummary> pack_; ///< whose page this is, once it has been read
    Watch watch_;
    CardReader reader_;
    /// For each card: one, or all those of a pack.
    std::vector<std::vector<CustomEntry>> entries_;
    int page_ = 0;
    /// Of this page.
    std::vector<CustomCard> cards_;
    std::size_t chosen_ = 0;
    Thumbnails plans_;
    Thumbnails gallery_;
    /// The cards are read again before the next frame, since this one may still be drawing their plans.
    bool stale_ = true;
};

} // namespace ib::client
