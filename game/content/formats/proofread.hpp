#pragma once

#include "base/core/source.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ib {

/// A key and its value, or a heading. The offsets are into `Proofread::text`.
struct Statement {
    int line = 1;
    std::size_t start = 0; ///< of its first line
    std::size_t value = 0; ///< just past the '='; 0 if there is none
    std::size_t end = 0;
    bool reported = false; ///< it has a mistake, which has been named
    char open_bracket = 0; ///< the innermost that the file never closes
};

struct Proofread {
    /// No character has changed its line or column.
    std::string text;
    std::vector<Statement> statements;
    std::optional<Place> first_comment;
};

/// Does what toml++ does not, before it sees a file:
/// - refuses nesting that would overflow its stack, and sizes that would take it too long;
/// - mends no-break spaces, and capitals as in `TRUE`;
/// - names the slips of typing that it would blame on something else.
///
/// Nothing if the file must not be parsed.
std::optional<Proofread> proofread_toml(Source& source);

} // namespace ib
