#include "base/core/system.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>

namespace ib {
namespace {

std::filesystem::path folder_from_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && value[0] == '/' ? value : "";
}

} // namespace

std::filesystem::path executable_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::filesystem::path user_data_home() {
    const std::filesystem::path chosen = folder_from_environment("XDG_DATA_HOME");
    return chosen.empty() ? folder_from_environment("HOME") / ".local/share" : chosen;
}

std::vector<std::filesystem::path> font_folders() {
    return {user_data_home() / "fonts", "/usr/local/share/fonts", "/usr/share/fonts"};
}

std::size_t resident_bytes() {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

} // namespace ib
