#pragma once

#include "client/shell/screen.hpp"

// How files leave the game, and how it asks for one. Each tells the player what came of it.

namespace ib::client {

/// Writes `file`, a path under the user's folder. In a browser it is a download. False if it failed.
bool export_file(const Context& context, const std::filesystem::path& file, std::string_view bytes);

/// The user's whole folder, as a zip.
bool export_backup(const Context& context);

/// By a browser's picker, or else by the game's `chooser`. Whatever is given is opened as a dropped file is.
void ask_for_file(const Context& context, const to::Chooser& chooser = {to::Chooser::Wanted::pack});

} // namespace ib::client
