#pragma once

#include "cli/program.hpp"
#include "records/replay/replay.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace ib::test {

/// The name of each release's folder, such as "v1".
std::vector<std::string> released_sets();
std::filesystem::path folder_of_set(const std::string& set);

/// A command that a release was given in its set's folder, and what it printed.
struct Exchange {
    std::string arguments;
    std::string answer;
};

/// From one of the files in a set's `printed/`.
std::vector<Exchange> transcript(const std::string& set, const std::string& name);

struct ReleasedReplay {
    std::string name; ///< such as "v1/replays/roster.ibr"
    std::filesystem::path file;
    std::string verdict; ///< what its release's `verify` printed

    friend std::ostream& operator<<(std::ostream& out, const ReleasedReplay& replay) {
        return out << replay.name;
    }
};

std::vector<ReleasedReplay> released_replays();

/// Fails the test, by throwing, if reading it gives so much as a warning.
replay::Replay open_replay(const std::filesystem::path& file);

/// Whether `today` has every key, item and value of `released`. It may have more keys.
testing::AssertionResult keeps_values(const nlohmann::json& released, const nlohmann::json& today);
/// The same for keys and the types of their values.
testing::AssertionResult keeps_fields(const nlohmann::json& released, const nlohmann::json& today);

/// Runs the program in a copy of one set.
struct InASet : Program, testing::WithParamInterface<std::string> {
    InASet();

    /// Its standard output. It must succeed, and give no warning.
    std::string answer_to(const std::string& arguments) const;
    std::filesystem::path file(const std::filesystem::path& name) const { return folder.path() / name; }
};

/// From before there were stars, packs, triggers or several seats.
struct InTheFirstSet : InASet {};
struct InALaterSet : InASet {};

} // namespace ib::test
