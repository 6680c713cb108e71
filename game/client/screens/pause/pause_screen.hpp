#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

class PauseScreen final : public Screen {
public:
    /// Only a plain battle has a difficulty to choose. Practice is from a mark in one, or from a replay.
    enum class Over : std::uint8_t { battle, puzzle, arena, practice, taken_over };

    PauseScreen(Context context, to::Pause pause, Over over);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    bool offers_seats() const { return user().together() && (over_ == Over::battle || over_ == Over::arena); }
    void show_menu(ui::Gui& gui, ui::Rect area);
    void show_practice(ui::Gui& gui, ui::Rect area);
    void show_loadout(ui::Pen& pen, ui::Rect area) const;

    to::Pause pause_;
    Over over_;
};

} // namespace ib::client
