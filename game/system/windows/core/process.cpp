#include "base/core/system.hpp"
#include "system/windows/core/win32.hpp"

#include <psapi.h>
#include <shlobj.h>

namespace ib {
namespace {

/// Empty if there is none.
std::filesystem::path known_folder(const KNOWNFOLDERID& which) {
    wchar_t* text = nullptr;
    const bool found = SUCCEEDED(SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &text));
    std::filesystem::path folder = found ? text : L"";
    CoTaskMemFree(text);
    return folder;
}

} // namespace

std::filesystem::path executable_path() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path.c_str();
}

std::filesystem::path user_data_home() {
    return known_folder(FOLDERID_RoamingAppData);
}

std::vector<std::filesystem::path> font_folders() {
    return {known_folder(FOLDERID_Fonts)};
}

std::size_t resident_bytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return memory.WorkingSetSize;
}

bool has_ended(int process) {
    const win32::Handle found = win32::owned(OpenProcess(SYNCHRONIZE, FALSE, process));
    return found ? WaitForSingleObject(found.get(), 0) == WAIT_OBJECT_0
                 : GetLastError() == ERROR_INVALID_PARAMETER;
}

} // namespace ib
