#pragma once

#include "client/screens/pause/key_table.hpp"
#include "client/screens/pause/progress_page.hpp"

namespace ib::client {

class PauseScreen final : public Screen {
public:
    /// Only a plain battle has a difficulty to choose. Practice is from a mark in one, or from a replay.
    enum class Over : std::uint8_t { battle, puzzle, arena, practice, taken_over };

    /// `battle` may be null, and is not kept.
    PauseScreen(Context context, to::Pause pause, Over over, const LiveBattle* battle);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    bool offers_seats() const { return user().together() && (over_ == Over::battle || over_ == Over::arena); }
    /// A run keeps the one that it began with, since another would be another category.
    bool offers_difficulty() const { return over_ == Over::battle && !pause_.reset_run; }
    bool has_progress() const { return progress_ && !progress_->empty(); }
    void show_pages(ui::Gui& gui, ui::Rect area, const KeyTable& keys);
    void show_menu(ui::Gui& gui, ui::Rect area);
    void show_practice(ui::Gui& gui, ui::Rect area);
    void show_loadout(ui::Pen& pen, ui::Rect area) const;

    to::Pause pause_;
    Over over_;
    std::optional<ProgressPage> progress_;
    int page_ = 0;
};

} // namespace ib::client
