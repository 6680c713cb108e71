#include "base/core/child_program.hpp"

#include <system_error>

// A page can start no program.

namespace ib {

std::filesystem::path find_program(std::string_view /*name*/) {
    return {};
}

struct ChildProgram::Process {};

ChildProgram::ChildProgram(const std::filesystem::path& /*program*/,
                           std::span<const std::string> /*arguments*/, const std::filesystem::path& /*log*/) {
    throw std::system_error(std::make_error_code(std::errc::function_not_supported));
}

ChildProgram::~ChildProgram() = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static)
std::optional<std::size_t> ChildProgram::feed(std::string_view /*bytes*/) {
    return std::nullopt;
}

void ChildProgram::end_input() {}

std::optional<int> ChildProgram::exit_status() {
    return 1;
}
// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace ib
