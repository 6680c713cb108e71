#include "system/windows/cli/outlet.hpp"

#include "system/windows/cli/wide_text.hpp"

#include <algorithm>
#include <cerrno>

namespace ib::win32 {
namespace {

constexpr std::size_t most_kept_unseen = 1500; // bytes

bool is_a_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

} // namespace

Outlet::Outlet(std::ostream& stream, HANDLE given)
    : stream_(stream), usual_(stream.rdbuf(this)),
      console_(owned(CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                 nullptr, OPEN_EXISTING, 0, nullptr))),
      handle_(GetFileType(given) != FILE_TYPE_UNKNOWN ? given : console_.get()),
      is_console_(is_a_console(handle_)) {}

Outlet::~Outlet() {
    write_waiting(waiting_.size());
    stream_.rdbuf(usual_);
}

std::streamsize Outlet::xsputn(const char* bytes, std::streamsize count) {
    const std::scoped_lock lock(mutex_);
    const std::string_view text(bytes, count);
    waiting_ += text;
    const bool ends_a_line = text.find('\n') != std::string_view::npos;
    return !ends_a_line || write_waiting(waiting_.rfind('\n') + 1) ? count : 0;
}

Outlet::int_type Outlet::overflow(int_type byte) {
    const char letter = traits_type::to_char_type(byte);
    return byte == traits_type::eof() || xsputn(&letter, 1) == 1 ? traits_type::not_eof(byte)
                                                                 : traits_type::eof();
}

int Outlet::sync() {
    const std::scoped_lock lock(mutex_);
    return write_waiting(waiting_.size()) ? 0 : -1;
}

bool Outlet::write_waiting(std::size_t count) {
    if (handle_ == nullptr) {
        waiting_.erase(0, waiting_.size() - std::min(waiting_.size(), most_kept_unseen));
        return true;
    }
    DWORD written = 0;
    BOOL worked = TRUE;
    if (count > 0 && is_console_) {
        const std::wstring wide = widened(std::string_view(waiting_).substr(0, count));
        worked = WriteConsoleW(handle_, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
    } else if (count > 0) {
        worked = WriteFile(handle_, waiting_.data(), static_cast<DWORD>(count), &written, nullptr);
    }
    if (worked == 0) {
        errno = last_error().value();
    }
    waiting_.erase(0, count);
    return worked != 0;
}

} // namespace ib::win32
