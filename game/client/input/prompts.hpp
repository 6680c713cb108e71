#pragma once

#include "client/input/controls.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"

namespace ib::client {

/// What the player would call a control: a key goes by what their own layout prints on it.
std::string label_of(platform::Control control, const ui::Words& words);

/// Puts the player's real bindings into words.
struct Prompts {
    const ui::Words& words;
    const Controls& controls;
    platform::Device device = platform::Device::keyboard;

    /// Turns "{fire}" and every other action's name into a key cap, and likewise "{drive}", "{aim}",
    /// "{zoom}", and the menus' "{confirm}", "{back}" and "{page}". Other braces stay as they are.
    std::vector<ui::Span> spans(std::string_view text) const;
    /// The same for a phrase, by its key.
    std::vector<ui::Span> phrase(std::string_view key) const { return spans(words(key)); }
    /// What is on the first key cap for one blank, such as "{back}".
    std::string cap(std::string_view blank) const { return spans(blank).front().text; }
};

/// It has a key or a button on the device in hand.
bool is_at_hand(const Prompts& prompts, Action action);

} // namespace ib::client
