#pragma once

#include "client/app/app.hpp"
#include "client/shell/installing.hpp"

namespace ib::client {

/// Installs it, and opens its page; or asks, where something could be lost; or says why it cannot.
void receive_pack(App& app, const std::filesystem::path& zip, InDoubt in_doubt = InDoubt::ask);

/// For the screens that list packs, to call before each listing.
std::function<void()> pack_intake(const App& app);

} // namespace ib::client
