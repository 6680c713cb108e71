#pragma once

#include "cli/common.hpp"

namespace ib::screens {
class Screenshot;
}

namespace ib::cli {

/// What `sim --screenshot` adds to a run.
class SimScreenshot {
public:
    /// `battle` has not begun. Any problem goes to `diagnostics`.
    SimScreenshot(const match::Match& battle, const std::filesystem::path& level, const CommonOptions& common,
                  Diagnostics& diagnostics);
    ~SimScreenshot();
    SimScreenshot(const SimScreenshot&) = delete;
    SimScreenshot& operator=(const SimScreenshot&) = delete;

    /// Call after each tick.
    void add(const match::Match& battle, const Command& command);
    void save(const std::filesystem::path& file, Diagnostics& diagnostics);

private:
    std::unique_ptr<screens::Screenshot> picture_;
};

} // namespace ib::cli
