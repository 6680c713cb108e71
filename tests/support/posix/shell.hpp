#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <string>

namespace ib::test {

inline std::string for_shell(const std::filesystem::path& path) {
    std::string word = "'";
    for (const char byte : path.string()) {
        word += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
    }
    return word + '\'';
}

/// Runs a program in `folder`, with its two streams going to the files "out" and "err" in `output`.
/// It has no display, and the folder is its home.
inline int run_in_shell(const std::filesystem::path& folder, const std::filesystem::path& program,
                        const std::string& arguments, const std::filesystem::path& output) {
    const std::string command = "cd " + for_shell(folder) +
                                " && unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME && HOME=$PWD " +
                                for_shell(program) + ' ' + arguments + " >" + for_shell(output / "out") +
                                " 2>" + for_shell(output / "err");
    const int status = std::system(command.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128;
}

} // namespace ib::test
