#pragma once

#include "base/core/diagnostics.hpp"
#include "content/levels/level.hpp"

#include <optional>

namespace ib {

enum class LevelCheck : std::uint8_t {
    editable, ///< well formed and safe to run, as work in progress is
    runnable, ///< the same, with a warning for each tag or name that nothing has
    winnable, ///< also free of the errors that `find_flaws` looks for
};

/// Reads the bytes of a TOML file. Nothing if there was any error.
/// A level with no `name` takes it from `file_name`.
std::optional<Level> parse_level(std::string_view text, std::string file_name, const Rules& rules,
                                 Diagnostics& diagnostics, LevelCheck check = LevelCheck::runnable);

} // namespace ib
