#pragma once

#include <string>

namespace ib::platform {

/// What the desktop's clipboard holds. Empty if that is not text.
std::string clipboard_text();

} // namespace ib::platform
