#pragma once

#include "client/app/app.hpp"

namespace ib::screens {

/// Opens the screen for a destination. Files are read as they are now; if they are bad, it only tells the
/// player.
void route(App& app, const Context& from, Destination destination);

} // namespace ib::screens
