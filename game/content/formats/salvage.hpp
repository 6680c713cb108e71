#pragma once

#include "base/core/diagnostics.hpp"

#include <set>
#include <string>
#include <string_view>

namespace ib {

/// What is left of a TOML file once the lines that cannot be read are blanked.
struct SalvagedToml {
    std::string text; ///< good TOML, in which every line has kept its number
    std::set<int> lost_lines;
};

/// Reports each mistake. A spoilt heading takes its table with it, and a hopeless file leaves nothing.
SalvagedToml salvage_toml(std::string_view bytes, const std::string& file_name, Diagnostics& diagnostics);

} // namespace ib
