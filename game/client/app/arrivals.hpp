#pragma once

#include "client/app/app.hpp"

// What the player hands to a game that is running. Whatever cannot be opened, they are told why.

namespace ib::client {

/// A level, a replay, a campaign's list, a pack, a mod's folder, or a backup.
void open_dropped(App& app, const std::filesystem::path& path);

/// Several at once are not played: packs are installed, a browser keeps the rest too, and Custom shows them.
void open_all_dropped(App& app, std::vector<std::filesystem::path> paths);

/// Keeps the level among the player's own, and plays it.
void open_link(App& app, std::string_view text);

} // namespace ib::client
