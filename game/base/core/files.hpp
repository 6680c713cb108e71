#pragma once

#include "base/core/diagnostics.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace ib {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;
inline constexpr std::size_t largest_text_file = 8 * megabyte;

/// The file's bytes. Nothing, and an error, if it is missing, unreadable, a folder or too large.
std::optional<std::string> read_file(const std::filesystem::path& path, Diagnostics& diagnostics,
                                     std::size_t most_bytes = largest_text_file);

/// Replaces the file in one step, so that a crash or a full disk leaves the old one whole.
/// Makes any missing folders. False, and an error, if it could not.
bool write_file(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics);

} // namespace ib
