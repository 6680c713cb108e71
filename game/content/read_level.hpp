#pragma once

#include "content/level.hpp"
#include "core/diagnostics.hpp"

#include <filesystem>
#include <optional>

namespace ib {

/// Nothing if there was any error. A level that is returned is safe to run, but may not be winnable.
std::optional<Level> read_level(const std::filesystem::path& path, const Rules& rules,
                                Diagnostics& diagnostics);

/// The same for a file's bytes. A level with no `name` takes it from `file_name`.
std::optional<Level> parse_level(std::string_view text, std::string file_name, const Rules& rules,
                                 Diagnostics& diagnostics);

} // namespace ib
