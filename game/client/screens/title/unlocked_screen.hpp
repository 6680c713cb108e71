#pragma once

#include "client/screens/title/demonstration.hpp"
#include "client/screens/title/mode_pictures.hpp"
#include "records/career/rewards.hpp"

namespace ib::client {

/// Announces all that has newly opened. It shows one thing at a time, in the bot's hands, and offers to try
/// it.
class UnlockedScreen final : public Screen {
public:
    /// A mode, or else a prize.
    struct Item {
        const Mode* mode = nullptr;
        career::Prize prize;
    };

    /// Those that the player has not been told of, the greatest first. They then count as told.
    static std::vector<Item> take_news(career::Rewards& rewards, Modes& modes);

    /// `items` is not empty.
    UnlockedScreen(Context context, std::vector<Item> items, to::Unlocked way, const career::Career& career,
                   Modes& modes);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool moving() const override { return items_[chosen_].mode == nullptr && watched_for_ > 0; }
    bool motion_is_decoration() const override { return true; }
    bool breaks_in() const override { return true; }

private:
    void choose(std::size_t item);
    /// Behind all the rest, with the thing itself in `stage`.
    void draw_scene(ui::Gui& gui, ui::Rect stage);
    void draw_item(ui::Pen& pen, ui::Rect area);
    void show_shelf(ui::Gui& gui, ui::Rect box);
    void try_it();
    void pass();

    std::vector<Item> items_;
    to::Unlocked way_;
    Modes& modes_;
    Demonstration demonstration_;
    ModePictures pictures_;
    std::size_t chosen_ = 0;
    Seconds chosen_at_ = 0; ///< by the screen's age
    Seconds watched_for_ = 0;
};

} // namespace ib::client
