#pragma once

#include "client/screens/editor/desk.hpp"

// New, open, save and leave, with the questions that keep work from being lost.

namespace ib::screens::editing {

using Deed = std::function<void()>;

/// A new level for an empty path. Nothing, and the player is told, if the file is bad.
std::optional<editor::Document> read_document(const Context& context, const std::filesystem::path& path);

/// Does `deed` at once if nothing is unsaved, and otherwise once the player has saved that or given it up.
void after_asking(Desk& desk, const Deed& deed);

void leave(Desk& desk);
void start_afresh(Desk& desk);
void choose_a_level(Desk& desk);
/// Both do `then` only if the level does get saved.
void save(Desk& desk, const Deed& then = {});
void save_as(Desk& desk, const Deed& then = {});

/// If an editor was stopped with unsaved work on that file; or on any, for an empty path.
void offer_rescue(Desk& desk, const std::filesystem::path& path);
/// Reads the file again, if another program has changed it and nothing here is unsaved. True if it tried.
bool follow_the_disk(Desk& desk);

} // namespace ib::screens::editing
