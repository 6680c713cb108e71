#pragma once

// Winsock's header must come before windows.h, which it includes.
#include <winsock2.h>

#include <memory>
#include <system_error>

namespace ib::win32 {

struct CloseWith {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWith>;

/// Null for either of the two ways in which Windows gives no handle.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// As the nearest `errno`, so that it reads the same on every system.
inline std::error_code last_error() {
    const std::error_condition nearest =
        std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    return {nearest.value(), nearest.category()};
}

} // namespace ib::win32
