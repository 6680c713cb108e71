#pragma once

#include "cli/common.hpp"
#include "client/shell/destinations.hpp"

// The part of `play` that is practice.

namespace ib::cli {

struct TakeOverOptions {
    std::string replay;
    int tick = -1;  ///< -1 if not given
    int seat = -1;  ///< likewise
    int battle = 0; ///< 0 if not given

    bool given() const { return !replay.empty() || tick >= 0 || seat >= 0 || battle > 0; }
};

void declare_take_over_options(Syntax play, TakeOverOptions& options);

/// The moment that they name, in the replay's battle on `level`. Throws unless the replay verifies that far.
client::to::TakeOver moment_to_take_over(const std::string& level, const TakeOverOptions& options,
                                         const CommonOptions& common);

} // namespace ib::cli
