#pragma once

#include "base/core/files.hpp"

#include <span>
#include <vector>

// A browser can reach no shared folder, so there the board is made of copies in the user's own.

namespace ib::board {

/// A page reads all that it has stored before the game starts.
inline constexpr std::size_t most_bytes_kept = 64 * megabyte;

/// In a folder or a zip, at any depth; or the file itself, if it is one.
std::vector<std::filesystem::path> replays_in(const std::filesystem::path& place);

/// Copies the replays in those places to `folder`, unless they are there already. False if any was left out
/// for lack of room.
bool keep_replays(std::span<const std::filesystem::path> places, const std::filesystem::path& folder,
                  Diagnostics& diagnostics);

} // namespace ib::board
