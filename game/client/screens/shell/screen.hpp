#pragma once

#include "client/ui/gui.hpp"

namespace ib::screens {

class Game;

/// One page of the game. Screens lie in a stack, and only the top one hears the player.
/// A plain menu needs nothing but `show`.
class Screen {
public:
    explicit Screen(Game& game) : game_(game) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Each frame while it is on top, before `show`.
    virtual void update(const platform::Input& /*input*/, Seconds /*elapsed*/) {}
    /// Each frame while it shows through another.
    virtual void update_beneath(Seconds /*elapsed*/) {}
    /// Draws it, and answers its widgets.
    virtual void show(ui::Gui& gui) = 0;
    /// It has come to the top, newly opened or uncovered.
    virtual void surfaced() {}
    /// Ten times a second while it can be seen, even as the game sleeps. True if it must be drawn again.
    virtual bool look_at_files() { return false; }

    /// The screen below is drawn first.
    virtual bool see_through() const { return false; }
    /// It changes with no input. When no screen does, the game sleeps.
    virtual bool moving() const { return false; }
    /// Its motion is only decoration, and is given fewer frames.
    virtual bool leisurely() const { return false; }
    /// The player is driving: the pointer is hidden and kept in the window, and no input is held back.
    virtual bool playing() const { return false; }
    /// It wants `Input::typed`.
    virtual bool typing() const { return false; }
    /// The player is closing the window. True to stay open, and ask about unsaved work.
    virtual bool objects_to_quitting() { return false; }

    /// Also closes every screen above it. They all live until the end of the frame.
    void close();
    ui::GuiMemory& gui_memory() { return gui_memory_; }

protected:
    Game& game() const { return game_; }

private:
    Game& game_;
    ui::GuiMemory gui_memory_;
};

} // namespace ib::screens
