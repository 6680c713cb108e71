#pragma once

#include "client/shell/destinations.hpp"

namespace ib::client {

/// Where a level, a campaign's list, a zip or a folder leads: to the one thing to play there, or to a page of
/// them. Nothing if it holds none. `library` is as for `list_named`.
std::optional<Destination> destination_of(Library& library, const std::filesystem::path& path);

} // namespace ib::client
