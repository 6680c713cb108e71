#pragma once

// Included before every file. It gives Emscripten's libc++ two things that the game has from other libraries.

#include <__config>

// The iterators of std::array and std::string_view are pointers.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

#if _LIBCPP_VERSION < 200000
#include <charconv>

namespace std {
from_chars_result from_chars(const char* first, const char* last, double& value); // NOLINT(bugprone-std-*)
from_chars_result from_chars(const char* first, const char* last, float& value);  // NOLINT(bugprone-std-*)
} // namespace std
#endif
