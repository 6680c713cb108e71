#pragma once

#include "client/screens/title/mode_pictures.hpp"
#include "records/replay/replay_store.hpp"

namespace ib::client {

/// One of the title's two pages, or co-op's: a card for each mode, with how far the player has come in it.
class HubScreen final : public Screen {
public:
    /// All that it reads the player's headway from.
    struct Saves {
        const career::Career& career; ///< of whoever is playing
        const career::Career& coop;
        const replay::ReplayStore& replays;
        std::shared_ptr<career::Store<speedrun::SplitBook>> splits;
    };

    /// The card of the campaign `in_hand` has the focus at first.
    HubScreen(Context context, to::Hub::Page page, Modes& modes, Saves saves, const GameData* in_hand);

    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    struct Standing {
        std::string_view key; ///< of its phrase
        int done = 0;
        int all = 0; ///< 0 for a mode that has no end
    };
    struct Card {
        const Mode* mode = nullptr;
        Standing standing;
    };

    Standing standing_in(const Mode& mode) const;
    static Standing standing_in(const Campaign& campaign, const career::Career& career);
    bool is_open(const Mode& mode) const;
    void show_rows(ui::Gui& gui, ui::Rect area);
    void draw_name(ui::Pen& pen, ui::Rect row, ui::Rect picture, const Card& card) const;
    void show_card(ui::Gui& gui, ui::Rect box, const Card& card);
    /// What opens a mode, over its picture.
    void draw_gate(ui::Pen& pen, ui::Rect picture, const Modes::Gate& gate) const;

    to::Hub::Page page_;
    Modes& modes_;
    Saves saves_;
    const GameData* in_hand_;
    std::array<std::vector<Card>, 2> rows_;
    std::vector<Card> for_several_; ///< in a column beside them
    ModePictures pictures_{context()};
    bool on_locked_card_ = false;
};

} // namespace ib::client
