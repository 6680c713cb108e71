#include "content/library/record_name.hpp"

#include "content/kinds/mod.hpp"

#include <fmt/format.h>

namespace ib {

std::string record_name(std::string_view id, std::string_view level_bytes, const Rules& rules) {
    return fmt::format("{}@{:016x}", id, version_of(level_bytes, rules.sources));
}

std::string_view level_of_record(std::string_view record) {
    // An id may have an @ in it, but it ends as a file's name does.
    const std::size_t mark = record.find_last_not_of("0123456789abcdef");
    return mark != std::string_view::npos && record[mark] == '@' ? record.substr(0, mark) : record;
}

} // namespace ib
