#pragma once

#include "client/panels/portraits.hpp"
#include "client/screens/custom/custom_card.hpp"

namespace ib::client {

/// Levels, campaigns, mods and packs as cards, a page at a time, and a panel that tells more of the chosen
/// one.
class CardGrid {
public:
    static constexpr int across = 3;
    static constexpr int most_rows = 3;
    static constexpr float gap = 12;
    static constexpr float details_width = 340;

    CardGrid(Screen& screen, CardReader& reader) : screen_(screen), reader_(reader) {}

    /// All that is in one zip becomes one card.
    void fill(std::vector<CustomEntry> entries);
    /// With what one pack holds, in only so many `rows`.
    void fill_from_pack(std::vector<CustomEntry> entries, std::string pack_name, int rows);
    /// Call before anything of it is shown in a frame, since the last may still have been drawing its plans.
    void catch_up();

    /// Null if there are none.
    const CustomCard* chosen() const { return chosen_ < cards_.size() ? &cards_[chosen_] : nullptr; }
    void activate_chosen(ui::Gui& gui) const;
    void offer_to_remove_chosen() const;
    /// Hears the key for editing.
    void update(const platform::Input& input) const;

    /// They must be the screen's first widgets. `area` has room for `most_rows`, and they take its last.
    void show_cards(ui::Gui& gui, ui::Rect area);
    /// Just after the cards.
    void show_pager(ui::Gui& gui, ui::Rect box);
    void draw_details(ui::Pen& pen, ui::Rect box);

private:
    std::size_t cards_to_a_page() const { return static_cast<std::size_t>(across) * rows_; }
    bool is_removable(const CustomCard& card) const;
    void show_card(ui::Gui& gui, ui::Rect box, std::size_t index);

    Screen& screen_;
    CardReader& reader_;
    std::vector<std::vector<CustomEntry>> entries_; ///< for each card
    std::optional<std::string> pack_name_;          ///< if they are all in one
    int rows_ = most_rows;
    int page_ = 0;
    std::vector<CustomCard> cards_; ///< of this page
    std::size_t chosen_ = 0;
    Thumbnails plans_;
    bool stale_ = true;
};

} // namespace ib::client
