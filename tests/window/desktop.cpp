#include "window/desktop.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace ib::test {
namespace {

/// Empty until the line is whole.
std::string first_line_of(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::string line;
    return std::getline(file, line) && !file.eof() ? line : "";
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 120s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

Process::Process(const std::string& command) {
    const std::string line = "exec " + command;
    id_ = fork();
    if (id_ < 0) {
        throw std::runtime_error("Could not start " + command);
    }
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
        _exit(127);
    }
}

int Process::wait() {
    int ending = 0;
    if (status_ < 0 && waitpid(id_, &ending, 0) == id_) {
        status_ = WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
    }
    return status_;
}

int Process::terminate() {
    if (status_ < 0) {
        kill(id_, SIGTERM);
    }
    return wait();
}

Desktop::Desktop()
    : server_("Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 2560x1080x24 2>/dev/null 3>'" +
              (folder_.path() / "display").string() + "'") {
    if (!eventually([&] { return !first_line_of(folder_.path() / "display").empty(); })) {
        throw std::runtime_error("Xvfb did not start. Is it installed?");
    }
    setenv("DISPLAY", first_line_of(folder_.path() / "display").insert(0, ":").c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
}

Desktop::~Desktop() {
    unsetenv("DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
}

std::string Desktop::run(const std::string& command) const {
    const std::filesystem::path output = folder_.path() / "output";
    if (Process(command + " >'" + output.string() + "'").wait() != 0) {
        throw std::runtime_error("This failed: " + command);
    }
    return first_line_of(output);
}

std::string Desktop::focus_game() const {
    std::string window = run("timeout 120 xdotool search --sync --onlyvisible --name '^Iron Bearing$'");
    xdotool("windowmove " + window + " 0 0 windowfocus --sync " + window);
    return window;
}

} // namespace ib::test
