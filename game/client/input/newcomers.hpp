#pragma once

#include "client/platform/input/input.hpp"

#include <span>

namespace ib::client {

/// Finds the pads that ask for a seat. A press that another pad made at the same moment is taken for its
/// echo, so a pad that shows as two devices gets one seat. If it was a second person's after all, they press
/// again.
class Newcomers {
public:
    /// Call once a frame. Returns a button's press on a pad that is not `seated`, once no echo can follow it.
    std::optional<platform::Source> update(const platform::Input& input,
                                           std::span<const platform::PadId> seated, Seconds elapsed);
    /// Whether it needs frames to keep coming.
    bool listening() const { return !recent_.empty(); }

private:
    struct Press {
        platform::Source source;
        Seconds age = 0;
        bool asks = false;
    };

    std::vector<Press> recent_;
};

} // namespace ib::client
