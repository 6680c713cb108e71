#include "base/core/game_folder.hpp"
#include "cli/run.hpp"
#include "system/windows/cli/outlet.hpp"
#include "system/windows/cli/quiet_shift.hpp"
#include "system/windows/cli/wide_text.hpp"

#include <algorithm>
#include <iostream>
#include <span>
#include <vector>

/// Asks the C library to expand `levels\*.toml`, which no shell on Windows does.
extern "C" {
// NOLINTNEXTLINE(readability-identifier-naming)
int _dowildcard = -1;
}

namespace ib::win32 {
namespace {

/// Explorer runs a program inside a zip by copying out that one file.
constexpr std::string_view advice_to_extract = "Iron Bearing cannot find its data. Extract everything from "
                                               "the zip, and then start it from that folder.\n";

int run_with(std::span<wchar_t*> wide_arguments) {
    std::vector<std::string> arguments(wide_arguments.size());
    std::ranges::transform(wide_arguments, arguments.begin(), narrowed);
    std::vector<char*> pointers(arguments.size() + 1); // the last stays null
    std::ranges::transform(arguments, pointers.begin(), [](std::string& text) { return text.data(); });
    const QuietShift quiet_shift;
    return cli::run(static_cast<int>(arguments.size()), pointers.data());
}

} // namespace
} // namespace ib::win32

/// This is a windowed program, so a double click opens no console. It borrows its caller's, if that has one.
int wmain(int argc, wchar_t** argv) {
    using namespace ib::win32;
    const HANDLE given_output = GetStdHandle(STD_OUTPUT_HANDLE);
    const HANDLE given_errors = GetStdHandle(STD_ERROR_HANDLE);
    AttachConsole(ATTACH_PARENT_PROCESS);
    const Outlet output(std::cout, given_output);
    const Outlet errors(std::cerr, given_errors);

    const int status = run_with(std::span(argv, argc));
    if (status == 0) {
        return 0;
    }
    std::error_code ignored;
    const bool lacks_data = !std::filesystem::exists(ib::data_folder(), ignored);
    if (lacks_data) {
        std::cerr << advice_to_extract;
    }
    if (!errors.unseen().empty()) {
        MessageBoxW(nullptr, widened(lacks_data ? advice_to_extract : errors.unseen()).c_str(),
                    L"Iron Bearing", MB_ICONERROR);
    }
    return status;
}
