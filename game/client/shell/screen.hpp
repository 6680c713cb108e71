#pragma once

#include "client/audio/soundscape.hpp"
#include "client/input/prompts.hpp"
#include "client/shell/destinations.hpp"
#include "client/shell/game_data.hpp"
#include "client/shell/user.hpp"
#include "client/ui/gui.hpp"

#include <deque>

namespace ib::client {

class ScreenStack;

/// Lines that have yet to be shown, over whichever screen is then on top. The oldest is first.
using Messages = std::deque<std::string>;

/// What every screen is given. One that needs more, such as the records, names it in its constructor.
struct Context {
    const Library& library;
    User& user;
    audio::Soundscape& sound;
    Messages& messages;
    ScreenStack& stack;
    /// Nothing that is opened above a screen can change this for it: not a mod, and not a reload.
    std::shared_ptr<GameData> data;

    void tell(std::string message) const;
    /// Passes on what the saved files have to say.
    void tell(const std::vector<career::Notice>& notices) const;
    /// Read once, and then kept. Null, and the player is told, if its file is bad.
    const LoadedLevel* campaign_level(std::size_t index) const;
};

/// One page of the game. Screens lie in a stack, and only the top one hears the player.
/// A plain menu needs nothing but `show`.
class Screen {
public:
    explicit Screen(Context context) : context_(std::move(context)) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Each frame while it is on top, before `show`.
    virtual void update(const platform::Input& /*input*/, Seconds /*elapsed*/) {}
    /// Each frame while it shows through another.
    virtual void update_beneath(Seconds /*elapsed*/) {}
    /// Just before that, for a key that works through menus. True if it has acted on one, and then no other
    /// screen hears this frame's input.
    virtual bool overhear(const platform::Input& /*input*/) { return false; }
    /// Draws it, and answers its widgets.
    virtual void show(ui::Gui& gui) = 0;
    /// It has come to the top, newly opened or uncovered.
    virtual void came_to_top() {}
    /// Ten times a second while it can be seen, even as the game sleeps. True if it must be drawn again.
    virtual bool look_at_files() { return false; }

    /// The screen below is drawn first.
    virtual bool see_through() const { return false; }
    /// It changes with no input. When no screen does, the game sleeps.
    virtual bool moving() const { return false; }
    /// Its motion is only decoration, and is given fewer frames.
    virtual bool motion_is_decoration() const { return false; }
    /// The player is driving: the pointer is hidden and kept in the window, and no input is held back.
    virtual bool playing() const { return false; }
    /// It opens unasked over a battle, so it must not hear hands that are still fighting.
    virtual bool breaks_in() const { return false; }
    /// It gives out the seats, so a pad that comes or goes is its business.
    virtual bool seats_players() const { return false; }
    /// Backspace has a use here, and so does not go back, from this screen or from one that it shows through.
    virtual bool uses_backspace() const { return false; }
    /// The screen saver must wait, however long nothing is touched.
    virtual bool watched() const { return playing(); }
    /// The player is closing the window. True to stay open, and ask about unsaved work.
    virtual bool objects_to_quitting() { return false; }

    /// It has just prepared a battle. However long that took, it is not on the player's clock.
    virtual bool take_loading() { return false; }

    /// Opens it on top. If it cannot be opened, the player is told why.
    void go(Destination destination) const;
    /// Also closes every screen above it. They all live until the end of the frame.
    void close() const;
    void close_above() const;
    /// Ends the game.
    void quit() const;
    bool on_top() const;

    const Context& context() const { return context_; }
    const GameData& data() const { return *context_.data; }
    const Library& library() const { return context_.library; }
    User& user() const { return context_.user; }
    audio::Soundscape& sound() const { return context_.sound; }
    Prompts prompts() const { return {data().words, user().controls_in_hand(), user().device}; }
    /// For the person in that seat of the party, if there is one.
    Prompts prompts(Seat seat) const;
    /// Of the difficulty, assists and loadout that the player has now.
    career::Category chosen_category() const;

    ui::GuiMemory& gui_memory() { return gui_memory_; }

protected:
    /// Returns the old, for whatever still refers to it.
    std::shared_ptr<GameData> replace_data(std::shared_ptr<GameData> data) {
        return std::exchange(context_.data, std::move(data));
    }

private:
    Context context_;
    ui::GuiMemory gui_memory_;
};

} // namespace ib::client
