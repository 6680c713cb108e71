#pragma once

#include "content/library/folder.hpp"

// Tells a level from the other files that people take for one.

namespace ib {

/// Empty if it is not a plain file that can be read. Reading a pipe would leave nothing for its real reader.
std::string text_of(const std::filesystem::path& file, const Folder& folder);

/// By its lines, so that TOML with a mistake in it is still known for what it is.
bool has_key(std::string_view text, std::string_view key, std::string_view value_start = "");

/// Whether it is named as settings, progress, records or splits are.
bool is_saved_by_the_game(const std::filesystem::path& file);

/// Whether the file has a `map`, be it with mistakes, or is one of Tiled's maps.
bool looks_like_a_level(const std::filesystem::path& file, const Folder& folder);

/// What a file that was named as a level seems to be instead, and what to do with it. Empty if nothing tells.
std::string why_not_a_level(const std::filesystem::path& file, const Folder& folder);

} // namespace ib
