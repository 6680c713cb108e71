#pragma once

#include "support/folders.hpp"
#include "support/texts.hpp"

#include <nlohmann/json.hpp>

#include <vector>

namespace ib::test {

struct Ran {
    int status = -1; ///< above 127 for a crash
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs the real program with no display, in an empty folder that is also its home.
struct Program : testing::Test {
    /// `arguments` are as a shell would take them.
    Ran run(const std::string& arguments) const;
    /// Writes "level.toml".
    void draw(const std::string& rows, const std::string& rest = "") const;
    std::vector<nlohmann::json> json_lines(const std::string& file) const;

    ScratchFolder folder;
    std::filesystem::path executable = IRONBEARING_PROGRAM;
};

} // namespace ib::test
