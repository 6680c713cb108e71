#pragma once

#include "system/windows/core/win32.hpp"

#include <mutex>
#include <ostream>
#include <string>

namespace ib::win32 {

/// Takes over a standard stream while it lasts. A file or a pipe gets the very bytes that it would on any
/// system. A console gets whole lines of UTF-16, which are right in any code page. With neither, the text is
/// kept.
class Outlet final : std::streambuf {
public:
    /// `given` is the standard handle, from before any console was attached.
    Outlet(std::ostream& stream, HANDLE given);
    ~Outlet() override;
    Outlet(const Outlet&) = delete;
    Outlet& operator=(const Outlet&) = delete;

    /// The end of what had nowhere to go.
    const std::string& unseen() const { return waiting_; }

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int_type overflow(int_type byte) override;
    int sync() override;
    bool write_waiting(std::size_t count);

    std::ostream& stream_;
    std::streambuf* usual_;
    Handle console_;
    HANDLE handle_; ///< null if the text has nowhere to go
    bool is_console_;
    std::mutex mutex_;
    std::string waiting_;
};

} // namespace ib::win32
