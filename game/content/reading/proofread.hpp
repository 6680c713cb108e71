#pragma once

#include "core/source.hpp"

#include <string>

namespace ib {

/// Goes over a file before the TOML parser does, which stops at the first mistake, seldom names
/// its cause, and overflows the stack on deep nesting. Reports the common mistakes, and returns
/// the text with those mended whose meaning is plain. No character changes its line or column.
std::string proofread_toml(Source& source);

} // namespace ib
