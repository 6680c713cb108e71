#pragma once

#include "content/kinds/rules.hpp"

#include <string>
#include <string_view>

namespace ib {

/// What the times on one version of a level are kept under: "ID@VERSION". A change to the level's file, or to
/// its mod's rules, makes a new version.
std::string record_name(std::string_view id, std::string_view level_bytes, const Rules& rules);

/// The id in a record's name. The first release's campaign levels were kept under the id alone.
std::string_view level_of_record(std::string_view record);

} // namespace ib
