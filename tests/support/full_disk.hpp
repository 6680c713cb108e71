#pragma once

#include <sys/resource.h>

#include <csignal>

namespace ib::test {

/// While this lasts, no file can be written past `room` bytes, by this process or by one that it starts.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 10) : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &old_limit_);
        const rlimit limit{room, old_limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &old_limit_);
        std::signal(SIGXFSZ, old_handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*old_handler_)(int);
    rlimit old_limit_{};
};

} // namespace ib::test
