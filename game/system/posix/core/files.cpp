#include "base/core/hasher.hpp"
#include "base/core/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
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

} // namespace

bool has_ended(int process) {
    return kill(process, 0) != 0 && errno == ESRCH;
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
        fchmod(descriptor_, old.st_mode & ~mode_t{S_IFMT});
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
