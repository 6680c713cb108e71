#pragma once

#include "client/app/app.hpp"

// What the player hands to a game that is running. Whatever cannot be opened, they are told why.

namespace ib::client {

/// A level, a replay, a campaign's list, a pack, a mod's folder, or a backup.
void open_dropped(App& app, const std::filesystem::path& path);

/// Keeps the level among the player's own, and plays it.
void open_link(App& app, std::string_view text);

} // namespace ib::client
