#include "base/core/system.hpp"

#include "base/core/hasher.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <string>

namespace ib {
namespace {

constexpr mode_t ordinary_permissions = 0666;

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

std::error_code write_through(const std::filesystem::path& path, std::string_view bytes) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, ordinary_permissions);
    if (descriptor < 0) {
        return last_system_error();
    }
    std::error_code problem;
    while (!bytes.empty() && !problem) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            problem = last_system_error();
        }
    }
    // Devices and pipes have no disk to wait for, and say so with EINVAL.
    if (!problem && fsync(descriptor) != 0 && errno != EINVAL) {
        problem = last_system_error();
    }
    close(descriptor);
    return problem;
}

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

std::size_t resident_bytes() {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::uint64_t file_state(const std::filesystem::path& path) {
    struct stat state{};
    Hasher hasher;
    if (stat(path.c_str(), &state) == 0) {
        hasher.add(state.st_ino, state.st_size, state.st_mtim.tv_sec, state.st_mtim.tv_nsec,
                   state.st_ctim.tv_sec, state.st_ctim.tv_nsec);
    }
    return hasher.value();
}

std::error_code replace_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) {
        return write_through(path, bytes);
    }
    // Renaming onto a link would replace the link and leave its file as it was.
    const std::filesystem::path linked = std::filesystem::canonical(path, ignored);
    const std::filesystem::path& target = linked.empty() ? path : linked;
    const std::filesystem::path draft = target.string() + '.' + std::to_string(getpid()) + ".tmp";
    std::error_code problem = write_through(draft, bytes);
    if (!problem) {
        std::filesystem::rename(draft, target, problem);
    }
    if (problem) {
        std::filesystem::remove(draft, ignored);
    }
    return problem;
}

FileLock::FileLock(const std::filesystem::path& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, ordinary_permissions)) {
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

} // namespace ib
