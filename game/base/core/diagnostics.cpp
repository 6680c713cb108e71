#include "base/core/diagnostics.hpp"

#include "base/core/contract.hpp"
#include "base/core/escapes.hpp"

#include <fmt/format.h>

#include <iterator>
#include <utility>

namespace ib {

std::string headline_of(const Diagnostic& diagnostic) {
    return fmt::format("{}:{}:{}: {}: {}", printable(diagnostic.file), diagnostic.place.line,
                       diagnostic.place.column, name_of(diagnostic.severity), printable(diagnostic.message));
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::error) {
        ++errors_;
    }
    if (full()) {
        ++left_out_;
        return;
    }
    auto slot = kept_.end();
    while (slot != kept_.begin() && std::prev(slot)->file == diagnostic.file &&
           diagnostic.place < std::prev(slot)->place) {
        --slot;
    }
    kept_.insert(slot, std::move(diagnostic));
}

void Diagnostics::error(std::string file, std::string message) {
    add({.severity = Severity::error, .file = std::move(file), .message = std::move(message)});
}

void Diagnostics::warning(std::string file, std::string message) {
    add({.severity = Severity::warning, .file = std::move(file), .message = std::move(message)});
}

const Diagnostic& Diagnostics::gravest() const {
    expects(!kept_.empty(), "there is a problem to tell of");
    const auto found = std::ranges::find(kept_, Severity::error, &Diagnostic::severity);
    return found != kept_.end() ? *found : kept_.front();
}

std::string Diagnostics::text() const {
    std::string text;
    for (const Diagnostic& diagnostic : kept_) {
        text += headline_of(diagnostic) + '\n' + diagnostic.excerpt;
    }
    if (left_out_ > 0) {
        text += fmt::format("... and {} more\n", left_out_);
    }
    return text;
}

} // namespace ib
