#pragma once

#include "base/core/names.hpp"

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace ib {

/// Both count from 1, the column in characters. A problem with a whole file stands at its start.
struct Place {
    int line = 1;
    int column = 1;

    friend auto operator<=>(Place, Place) = default;
};

enum class Severity : std::uint8_t { warning, error };
constexpr auto names_of(Severity /*tag*/) {
    return name_list("warning", "error");
}

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    Place place;
    std::string message; ///< what is wrong, and how to mend it
    std::string excerpt; ///< the line, and under it a pointer to the column; may be empty
};

/// "file:line:column: error: message"
std::string headline_of(const Diagnostic& diagnostic);

/// Gathers problems, so that a reader can carry on and report them all at once.
class Diagnostics {
public:
    void add(Diagnostic diagnostic);
    void error(std::string file, std::string message);
    void warning(std::string file, std::string message);

    int error_count() const { return errors_; }
    bool has_errors() const { return errors_ > 0; }
    /// Further problems are only counted.
    bool full() const { return kept_.size() >= most_kept; }
    /// Each file's are in the order of its lines.
    const std::vector<Diagnostic>& all() const { return kept_; }
    /// The first error, or with none the first warning. There must be one or the other.
    const Diagnostic& gravest() const;

    /// Every headline and excerpt, ready to print.
    std::string text() const;

private:
    static constexpr std::size_t most_kept = 100;

    std::vector<Diagnostic> kept_;
    int errors_ = 0;
    int left_out_ = 0;
};

} // namespace ib
