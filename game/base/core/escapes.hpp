#pragma once

#include <string>
#include <string_view>

// A name can hold any bytes, and must stay a name wherever it is printed.

namespace ib {

/// On one line, and safe for a terminal: "\x1b" for each byte of a character that it would obey, or that is
/// not UTF-8.
std::string printable(std::string_view text);

/// One argument for a POSIX shell, which expands nothing in it. It is quoted only if it must be.
std::string shell_word(std::string_view text);

} // namespace ib
