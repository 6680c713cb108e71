#pragma once

#include "client/screens/editor/editor_state.hpp"

// The level editor's commands that open a level, or hand it out.

namespace ib::client::editing {

/// A new level for an empty path. Nothing, and the player is told, if the file is bad.
std::optional<editor::Document> read_document(const Context& context, const std::filesystem::path& path);

/// As `editor::copy_to_edit`. The player is told where the copy is, or why there is none.
std::optional<std::filesystem::path> make_copy(const Context& context, const std::filesystem::path& level);

void leave(EditorState& state);
void start_afresh(EditorState& state);
void choose_a_level(EditorState& state);
/// Back to the one that the level was opened from, or else to one that the player chooses.
void go_to_a_campaign(EditorState& state);
/// Does `then` only if the level does get saved.
void save_as(EditorState& state, const Callback& then = {});

/// Copies the level's link.
void share(EditorState& state);
/// Hands out the level's file, as it now stands.
void export_level(EditorState& state);

/// Saves it first.
void make_a_pack(EditorState& state);

/// If an editor was stopped with unsaved work on that file; or on any, for an empty path.
void offer_unsaved_copy(EditorState& state, const std::filesystem::path& path);

} // namespace ib::client::editing
