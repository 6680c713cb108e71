#pragma once

#include "client/app/app.hpp"

namespace ib::client {

/// Checks a zip, installs it or updates an earlier version, and opens its page. It asks first wherever
/// something could be lost, and one that has a mistake changes nothing.
void receive_pack(App& app, const std::filesystem::path& zip);

} // namespace ib::client
