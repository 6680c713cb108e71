#pragma once

#include "client/app/app.hpp"

namespace ib::client {

/// Checks a zip, installs it or updates an earlier version, and opens its page. It asks first wherever
/// something could be lost, and one that has a mistake changes nothing.
void receive_pack(App& app, const std::filesystem::path& zip);

/// Gives each pack that was copied into the user's folder by hand the records of its other versions.
void take_in_copied_packs(const App& app);

} // namespace ib::client
