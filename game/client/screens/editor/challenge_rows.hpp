#pragma once

#include "client/screens/editor/panel.hpp"

namespace ib::client::editing {

/// Each challenge's words and conditions, which are typed as the file has them.
void show_challenges(Panel& panel);

} // namespace ib::client::editing
