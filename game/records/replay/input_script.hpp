#pragma once

#include "base/core/diagnostics.hpp"
#include "base/core/ticks.hpp"
#include "base/protocol/command.hpp"
#include "records/replay/replay.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace ib::replay {

/// The player's commands as typed lines, such as `30 up right boost`. An empty one holds nothing.
class InputScript {
public:
    struct Line {
        Ticks ticks = 0;
        Command first; ///< later ticks drop what acts only once
    };

    InputScript() = default;
    explicit InputScript(std::vector<Line> lines) : lines_(std::move(lines)) {}

    /// The command for the next tick.
    Command next();

private:
    std::vector<Line> lines_;
    std::size_t line_ = 0;
    Ticks elapsed_ = 0; ///< of that line
};

/// Nothing if there was any error.
std::optional<InputScript> read_script(const std::filesystem::path& path, Diagnostics& diagnostics);
std::optional<InputScript> parse_script(std::string_view text, std::string file_name,
                                        Diagnostics& diagnostics);

/// An input script that gives exactly these commands.
std::string script_of(const std::vector<Command>& commands);

/// The same for one seat in one of its battles, under a comment that says how to run it: on its level, or on
/// `replay_file` if the level alone would not give the same battle.
std::string script_of(const Replay& replay, const Battle& battle,
                      const std::string& replay_file = "THE_REPLAY", Seat seat = 0);

} // namespace ib::replay
