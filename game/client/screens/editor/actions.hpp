#pragma once

#include "client/screens/editor/editor_state.hpp"

namespace ib::client::editing {

/// Something that the editor does at a button, a shortcut or both.
struct EditorAction {
    std::string_view name; ///< of its icon, and of its phrases
    std::string_view keys; ///< such as "Ctrl+Shift+S"
    std::string_view pad;
    void (*run)(EditorState&);
    /// Null for always.
    bool (*available)(const EditorState&) = nullptr;
    /// Null for never.
    bool (*lit)(const EditorState&) = nullptr;
};

const EditorAction& action_named(std::string_view name);
/// Its name, and key caps for the device in hand.
std::vector<Span> title_of(const EditorAction& action, const Screen& screen);

/// Also the number keys, which choose terrain. True if the keyboard is being used for a shortcut.
bool run_shortcuts(EditorState& state, const platform::Input& input);

/// In the order of the palette.
std::vector<Ink> terrain_inks(const Rules& rules);
/// The enemies, props or pick-ups that a maker can place.
std::vector<Ink> thing_inks(const Rules& rules, Ink::Sort sort);

} // namespace ib::client::editing
