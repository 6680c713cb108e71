#include "client/shell/first_error.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"

#include <filesystem>

namespace ib::client {

std::string first_error(const Diagnostics& problems) {
    Diagnostic first = problems.gravest();
    first.file = as_utf8(std::filesystem::path(first.file).filename().string());
    return first.excerpt.empty() ? first.file + ": " + first.message : headline_of(first);
}

} // namespace ib::client
