#pragma once

#include "base/core/diagnostics.hpp"
#include "base/protocol/frame.hpp"

#include <filesystem>
#include <fstream>
#include <string>

namespace ib::replay {

/// A line of JSON for each frame, on its way to disk. The first failure to write is reported, and the rest is
/// dropped.
class TraceFile {
public:
    /// Makes any missing folders. `diagnostics` must outlive it.
    TraceFile(const std::filesystem::path& path, Diagnostics& diagnostics);

    void add(const Frame& frame);
    void finish();

private:
    void check();

    std::string name_;
    std::ofstream file_;
    Diagnostics& diagnostics_;
    bool failed_ = false;
};

} // namespace ib::replay
