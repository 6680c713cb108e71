#pragma once

#include <string>
#include <vector>

namespace ib::platform {

/// The user's locales, best liked first, each like "zh_CN" or "en". As for gettext, the list in LANGUAGE
/// comes before the first of LC_ALL, LC_MESSAGES and LANG that is set.
std::vector<std::string> preferred_locales();

} // namespace ib::platform
