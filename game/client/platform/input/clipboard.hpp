#pragma once

#include <string>

namespace ib::platform {

/// What the desktop's clipboard holds. Empty if that is not text.
std::string clipboard_text();
void set_clipboard_text(const std::string& text);

} // namespace ib::platform
