#pragma once

#include "base/core/diagnostics.hpp"
#include "base/core/system.hpp"
#include "base/protocol/frame.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace ib::replay {

/// A line of JSON for each frame, on its way to disk. The file appears only once it is finished. The first
/// failure to write is reported.
class TraceFile {
public:
    /// Makes any missing folders. `diagnostics` must outlive it.
    TraceFile(const std::filesystem::path& path, Diagnostics& diagnostics);

    void add(const Frame& frame);
    void finish();

private:
    void check();

    std::string name_;
    std::optional<DraftFile> file_;
    std::string unwritten_;
    Diagnostics& diagnostics_;
    bool failed_ = false;
};

} // namespace ib::replay
