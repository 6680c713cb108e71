#include "base/core/child_program.hpp"

#include "base/core/system.hpp"
#include "system/windows/core/win32.hpp"

#include <algorithm>
#include <cstdlib>

namespace ib {
namespace {

constexpr DWORD child_patience_ms = 4;
constexpr DWORD child_pipe_bytes = 4U << 20U;
/// A pipe that does not wait takes all of a write or none.
constexpr std::size_t longest_pipe_write = std::size_t{256} << 10U;

/// So that a C runtime reads it back as one argument: backslashes count double only before a quote.
std::wstring quoted_argument(const std::wstring& text) {
    std::wstring quoted = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : text) {
        quoted.append(letter == L'"' ? backslashes + 1 : 0, L'\\') += letter;
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, L'\\') + L'"';
}

void check_child(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(win32::last_error());
    }
}

} // namespace

std::filesystem::path find_program(std::string_view name) {
    const wchar_t* listed = _wgetenv(L"PATH");
    std::wstring folders =
        executable_path().parent_path().native() + L';' + (listed != nullptr ? listed : L"");
    std::erase(folders, L'"');
    for (std::size_t start = 0, end = 0; end != std::wstring::npos; start = end + 1) {
        end = folders.find(L';', start);
        std::filesystem::path program =
            std::filesystem::path(folders.substr(start, end - start)) / (std::string(name) + ".exe");
        if (std::error_code ignored;
            program.has_root_directory() && std::filesystem::is_regular_file(program, ignored)) {
            return program;
        }
    }
    return {};
}

struct ChildProgram::Process {
    win32::Handle handle;
    win32::Handle input;
};

ChildProgram::ChildProgram(const std::filesystem::path& program, std::span<const std::string> arguments,
                           const std::filesystem::path& log)
    : process_(std::make_unique<Process>()) {
    std::wstring line = quoted_argument(program.native());
    for (const std::string& argument : arguments) {
        line += L' ' + quoted_argument(std::filesystem::path(argument).native());
    }

    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    check_child(CreatePipe(&reading, &writing, &inherited, child_pipe_bytes) != 0);
    const win32::Handle its_input = win32::owned(reading);
    process_->input = win32::owned(writing);
    DWORD mode = PIPE_NOWAIT;
    check_child(SetHandleInformation(writing, HANDLE_FLAG_INHERIT, 0) != 0 &&
                SetNamedPipeHandleState(writing, &mode, nullptr, nullptr) != 0);
    const win32::Handle its_output = win32::owned(
        CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
    check_child(its_output != nullptr);

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = its_input.get(),
                       .hStdOutput = its_output.get(),
                       .hStdError = its_output.get()};
    PROCESS_INFORMATION started{};
    check_child(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                               nullptr, nullptr, &start, &started) != 0);
    CloseHandle(started.hThread);
    process_->handle = win32::owned(started.hProcess);
}

ChildProgram::~ChildProgram() {
    constexpr DWORD time_to_end_ms = 2000; // its files cannot be removed until it has
    if (TerminateProcess(process_->handle.get(), 1) != 0) {
        WaitForSingleObject(process_->handle.get(), time_to_end_ms);
    }
}

std::optional<std::size_t> ChildProgram::feed(std::string_view bytes) {
    DWORD written = 0;
    const auto count = static_cast<DWORD>(std::min(bytes.size(), longest_pipe_write));
    if (WriteFile(process_->input.get(), bytes.data(), count, &written, nullptr) == 0 ||
        (written == 0 && exit_status())) {
        return std::nullopt;
    }
    return written;
}

void ChildProgram::end_input() {
    process_->input.reset();
}

std::optional<int> ChildProgram::exit_status() {
    DWORD status = 1;
    if (WaitForSingleObject(process_->handle.get(), child_patience_ms) == WAIT_TIMEOUT) {
        return std::nullopt;
    }
    GetExitCodeProcess(process_->handle.get(), &status);
    return static_cast<int>(status);
}

} // namespace ib
