#include "base/core/hasher.hpp"
#include "base/core/system.hpp"
#include "system/windows/core/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <array>
#include <bit>
#include <cerrno>
#include <string>
#include <utility>

namespace ib {
namespace {

int open_to_write(const std::filesystem::path& path, int how) {
    return _wopen(path.c_str(), how | _O_CREAT | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

HANDLE handle_of(int descriptor) {
    return std::bit_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// Such as NUL, or a pipe.
bool is_device(const std::filesystem::path& path) {
    std::array<wchar_t, MAX_PATH> full{};
    GetFullPathNameW(path.c_str(), MAX_PATH, full.data(), nullptr);
    return std::wstring_view(full.data()).starts_with(LR"(\\.\)");
}

/// Windows will not rename onto a file that is open, and a virus scanner opens each new one for a moment.
std::error_code replace_patiently(const std::filesystem::path& draft, const std::filesystem::path& target) {
    constexpr DWORD longest_pause = 128; // milliseconds
    for (DWORD pause = 1;
         MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         pause *= 2) {
        const DWORD why = GetLastError();
        if ((why != ERROR_ACCESS_DENIED && why != ERROR_SHARING_VIOLATION) || pause > longest_pause) {
            return win32::last_error();
        }
        Sleep(pause);
    }
    return {};
}

} // namespace

std::uint64_t file_state(const std::filesystem::path& path) {
    const win32::Handle file =
        win32::owned(CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                 nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    Hasher hasher;
    if (BY_HANDLE_FILE_INFORMATION state{}; file && GetFileInformationByHandle(file.get(), &state) != 0) {
        hasher.add(state.nFileIndexHigh, state.nFileIndexLow, state.nFileSizeLow,
                   state.ftLastWriteTime.dwHighDateTime, state.ftLastWriteTime.dwLowDateTime);
    }
    return hasher.value();
}

DraftFile::DraftFile(const std::filesystem::path& path) : target_(path) {
    if (!is_device(path)) {
        clear_abandoned_drafts(path.has_parent_path() ? path.parent_path() : ".", path.filename().string());
        draft_ = path.native() + L'.' + std::to_wstring(GetCurrentProcessId()) + L".tmp";
    }
    descriptor_ = open_to_write(draft_.empty() ? target_ : draft_, _O_WRONLY | _O_TRUNC);
    if (descriptor_ < 0) {
        problem_ = {errno, std::generic_category()};
    }
}

DraftFile::~DraftFile() {
    if (descriptor_ >= 0) {
        _close(descriptor_);
    }
    if (!draft_.empty()) {
        DeleteFileW(draft_.c_str());
    }
}

void DraftFile::write(std::string_view bytes) {
    while (!bytes.empty() && !problem_) {
        DWORD written = 0;
        if (WriteFile(handle_of(descriptor_), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                      nullptr) == 0) {
            problem_ = win32::last_error();
        }
        bytes.remove_prefix(written);
    }
}

void DraftFile::commit() {
    if (problem_ || draft_.empty()) {
        return;
    }
    if (FlushFileBuffers(handle_of(descriptor_)) == 0) {
        problem_ = win32::last_error();
        return;
    }
    _close(std::exchange(descriptor_, -1));
    problem_ = replace_patiently(draft_, target_);
    if (!problem_) {
        draft_.clear();
    }
}

FileLock::FileLock(const std::filesystem::path& path) : descriptor_(open_to_write(path, _O_RDWR)) {
    if (OVERLAPPED start{}; descriptor_ >= 0) {
        LockFileEx(handle_of(descriptor_), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start);
    }
}

FileLock::~FileLock() {
    if (OVERLAPPED start{}; descriptor_ >= 0) {
        // Closing alone frees the lock only when the system gets round to it.
        UnlockFileEx(handle_of(descriptor_), 0, 1, 0, &start);
        _close(descriptor_);
    }
}

} // namespace ib
