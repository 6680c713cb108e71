#pragma once

#include "base/core/source.hpp"

#include <string>
#include <vector>

namespace ib {

/// A key and its value, or a heading. These are offsets into the proofread text.
struct Statement {
    std::size_t start = 0;
    std::size_t value = 0; ///< just past the '='; 0 if there is none
    std::size_t end = 0;
    bool faulted = false; ///< a mistake in it has been reported
};

struct Proofread {
    /// With the slips mended whose meaning is plain. No character changes its line or column.
    std::string text;
    std::vector<Statement> statements;
    /// False after a mistake that leaves the rest of the file in doubt, such as an unclosed quote.
    bool followed = true;
};

/// Goes over a file before the TOML parser does, which stops at the first mistake, seldom names
/// its cause, and overflows the stack on deep nesting. Reports the common mistakes.
Proofread proofread_toml(Source& source);

} // namespace ib
