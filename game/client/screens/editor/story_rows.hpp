#pragma once

#include "client/screens/editor/panel.hpp"

// Shows and asks for any key of a trigger, by what `level_keys` says that it holds.

namespace ib::client::editing {

/// Empty if the level does not set it.
std::string value_in_words(const EditorState& state, const Address& address);
/// Its number, and its name if it has one.
std::string title_of_trigger(const EditorState& state, int trigger);

/// Has the maker point at the map, type, or choose from a menu, and then writes the answer.
void ask_for(EditorState& state, const Address& address);
/// Writes a key, and opens the condition or action that it begins.
void write_key(EditorState& state, const Address& address, const editor::Node& value);

/// A row that edits it. An `optional` one can be cleared.
void show_key(Panel& panel, const Address& address, bool optional = true);
/// As it is typed, for what only the file can change.
void show_as_typed(Panel& panel, const editor::Node& value);

} // namespace ib::client::editing
