#include "system/web/standard_library.hpp"

#if _LIBCPP_VERSION < 200000
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <string>

namespace {

/// `convert` rounds just as from_chars does, but it also takes blanks, a plus sign and hexadecimal.
template <class Number>
std::from_chars_result read_number(const char* first, const char* last, Number& value,
                                   Number convert(const char*, char**)) {
    const std::string_view text(first, last);
    const std::string copy(text.substr(0, text.find_first_not_of("0123456789+-.eEinfatyINFATY")));
    char* end = nullptr;
    errno = 0;
    const Number number = convert(copy.c_str(), &end);
    if (end == copy.c_str() || copy.starts_with('+')) {
        return {first, std::errc::invalid_argument};
    }
    const char* const stop = first + (end - copy.c_str());
    if (errno == ERANGE && (number == 0 || std::isinf(number))) {
        return {stop, std::errc::result_out_of_range};
    }
    value = number;
    return {stop, {}};
}

} // namespace

// NOLINTBEGIN(bugprone-std-namespace-modification)
std::from_chars_result std::from_chars(const char* first, const char* last, double& value) {
    return read_number(first, last, value, std::strtod);
}

std::from_chars_result std::from_chars(const char* first, const char* last, float& value) {
    return read_number(first, last, value, std::strtof);
}
// NOLINTEND(bugprone-std-namespace-modification)
#endif
