#pragma once

#include "client/shell/destinations.hpp"
#include "client/shell/party.hpp"
#include "records/replay/rewind.hpp"

namespace ib::client {

/// What practice needs of one moment in a replay.
struct TakenOver {
    std::shared_ptr<replay::Rewind> rewind; ///< whose mark has yet to be proved
    Party guests;
};

/// Nothing, and an error, if what the replay holds cannot be run.
std::optional<TakenOver> take_over(const to::TakeOver& from, bool with_ghost, Diagnostics& diagnostics);

} // namespace ib::client
