#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// The definitions are in game/system.

namespace ib {

/// Beside the game, or else on the `PATH`, but never in the working folder. Empty if it is in neither, as
/// always in a browser. `name` has no ending.
std::filesystem::path find_program(std::string_view name);

/// Another program, fed through its standard input. No shell is involved, so each argument reaches it as it
/// is. No call waits more than a few milliseconds.
class ChildProgram {
public:
    /// All that it prints goes to the file `log`. Throws `std::system_error` if it cannot be started.
    ChildProgram(const std::filesystem::path& program, std::span<const std::string> arguments,
                 const std::filesystem::path& log);
    /// Ends it, if it is still running.
    ~ChildProgram();

    /// How many bytes it had room for, which may be none. Nothing once it has stopped reading.
    std::optional<std::size_t> feed(std::string_view bytes);
    void end_input();
    /// Nothing while it runs, and 0 only if it succeeded.
    std::optional<int> exit_status();

private:
    struct Process;
    std::unique_ptr<Process> process_;
};

} // namespace ib
