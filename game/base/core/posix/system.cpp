#include "base/core/system.hpp"

#include "base/core/hasher.hpp"
#include "base/core/text.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <string>
#include <tuple>

namespace ib {
namespace {

constexpr mode_t ordinary_permissions = 0666;

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

/// Standard output may lead to a file, but whoever opened that must go on holding the same one.
bool is_stream(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored) || path.native().starts_with("/dev/std") ||
           path.native().starts_with("/dev/fd/");
}

/// A process's number is used again in time, so a draft that has long been idle is abandoned too.
bool is_abandoned(const std::filesystem::path& draft, pid_t writer) {
    std::error_code problem;
    const auto written = std::filesystem::last_write_time(draft, problem);
    return (kill(writer, 0) != 0 && errno == ESRCH) ||
           (!problem && written < std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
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

DraftFile::DraftFile(const std::filesystem::path& path) : target_(path) {
    if (!is_stream(path)) {
        // Renaming onto a link would replace the link and leave its file as it was.
        std::error_code missing;
        const std::filesystem::path linked = std::filesystem::canonical(path, missing);
        target_ = missing ? path : linked;
        clear_abandoned_drafts(target_.has_parent_path() ? target_.parent_path() : ".",
                               target_.filename().native());
        draft_ = target_.string() + '.' + std::to_string(getpid()) + ".tmp";
    }
    descriptor_ = open((draft_.empty() ? target_ : draft_).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                       ordinary_permissions);
    if (descriptor_ < 0) {
        problem_ = last_system_error();
    } else if (struct stat old{}; !draft_.empty() && stat(target_.c_str(), &old) == 0) {
        // Few may give a file away, and some disks have no permissions. Neither is a reason not to save.
        if (fchown(descriptor_, old.st_uid, old.st_gid) != 0) {
            std::ignore = fchown(descriptor_, getuid(), old.st_gid);
        }
        fchmod(descriptor_, old.st_mode & ALLPERMS);
    }
}

DraftFile::~DraftFile() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
    if (!draft_.empty()) {
        unlink(draft_.c_str());
    }
}

void DraftFile::write(std::string_view bytes) {
    while (!bytes.empty() && !problem_) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            problem_ = last_system_error();
        }
    }
}

void DraftFile::commit() {
    // Devices and pipes have no disk to wait for, and say so with EINVAL.
    if (!problem_ && fsync(descriptor_) != 0 && errno != EINVAL) {
        problem_ = last_system_error();
    }
    if (!problem_ && !draft_.empty()) {
        std::filesystem::rename(draft_, target_, problem_);
    }
    if (!problem_) {
        draft_.clear();
    }
}

void clear_abandoned_drafts(const std::filesystem::path& folder, std::string_view name) {
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(folder, problem); !problem && entry != end(entry);
         entry.increment(problem)) {
        const std::filesystem::path& draft = entry->path();
        if (draft.extension() != ".tmp" || !draft.stem().has_extension()) {
            continue;
        }
        const std::filesystem::path target = draft.stem().stem();
        const auto writer = parse_number<pid_t>(draft.stem().extension().native().substr(1));
        if (writer > 0 && (name.empty() ? target.has_extension() : target.native() == name) &&
            is_abandoned(draft, *writer)) {
            unlink(draft.c_str());
        }
    }
}

void survive_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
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
