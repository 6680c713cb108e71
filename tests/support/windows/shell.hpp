#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace ib::test {

inline std::string for_shell(const std::filesystem::path& path) {
    return '"' + std::filesystem::absolute(path).make_preferred().string() + '"';
}

/// Runs a program in `folder`, with its two streams going to the files "out" and "err" in `output`.
inline int run_in_shell(const std::filesystem::path& folder, const std::filesystem::path& program,
                        const std::string& arguments, const std::filesystem::path& output) {
    const std::filesystem::path wide_command = "cd /d " + for_shell(folder) + " && " + for_shell(program) +
                                               ' ' + arguments + " >" + for_shell(output / "out") + " 2>" +
                                               for_shell(output / "err");
    return _wsystem(wide_command.c_str());
}

} // namespace ib::test
