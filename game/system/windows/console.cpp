#include <windows.h>

#include <cwchar>

// ironbearing.com. No shell waits for a windowed program, or gives its exit status. But "ironbearing" finds
// this console program first, which passes everything on to ironbearing.exe, and waits for it.

int main() {
    static wchar_t game[UNICODE_STRING_MAX_CHARS];
    const DWORD length = GetModuleFileNameW(nullptr, game, UNICODE_STRING_MAX_CHARS);
    std::wcscpy(game + length - 3, L"exe");

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    DWORD status = 1;
    if (CreateProcessW(game, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &started)) {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    } else {
        constexpr char why[] =
            "ironbearing: error: cannot start ironbearing.exe. Extract everything from the zip.\n";
        DWORD written = 0;
        WriteFile(start.hStdError, why, sizeof why - 1, &written, nullptr);
    }
    return static_cast<int>(status);
}
