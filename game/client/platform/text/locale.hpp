#pragma once

#include <string>
#include <vector>

namespace ib::platform {

/// The user's locales, best liked first, each like "zh_CN" or "en".
std::vector<std::string> preferred_locales();

} // namespace ib::platform
