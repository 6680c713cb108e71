#pragma once

#include "base/core/names.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ib {

/// The web page that the game runs in. There the game may never wait, and its player can reach no folder.
class Browser {
public:
    /// What SDL does not hear of.
    struct Event {
        enum class Kind : std::uint8_t {
            file,     ///< dropped or chosen, and now at the path `text` until the page is closed
            link,     ///< the address now ends in `text`
            composed, ///< an input method's unfinished `text`
            typed,    ///< what it has finished
            away,     ///< the player has left the tab, or full screen
            windowed, ///< full screen has been left, or refused
            font,     ///< one that was missed has come
        };

        Kind kind{};
        std::string text;
    };

    struct Mode {
        bool full_screen = false;
        bool playing = false;
        bool typing = false;
        std::string language; ///< its code, for the page's own words
    };

    virtual ~Browser() = default;

    /// Returns at once. From then on `turn` is called before each of the display's frames, until it gives
    /// false. `read_screen` gives the page what is written on the screen, as JSON.
    virtual void run(std::function<bool()> turn, std::function<std::string()> read_screen) = 0;
    virtual std::vector<Event> take_events() = 0;
    virtual void set_mode(Mode mode) = 0;

    /// What a level's link goes after.
    virtual std::string address() const = 0;
    /// Opens the file picker. What is chosen comes as an event.
    virtual void ask_for_file() = 0;
    virtual void download(const std::string& name, std::string_view bytes) = 0;
    /// What was last pasted into the page, or copied from it.
    virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
};
constexpr auto names_of(Browser::Event::Kind /*tag*/) {
    return name_list("file", "link", "composed", "typed", "away", "windowed", "font");
}

/// Null on a desktop. The definitions are in game/system.
Browser* browser();

} // namespace ib
