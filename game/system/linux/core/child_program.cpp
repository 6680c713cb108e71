#include "base/core/child_program.hpp"

#include "base/core/system.hpp"
#include "base/core/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

namespace ib {
namespace {

constexpr int child_patience_ms = 4;

} // namespace

std::filesystem::path find_program(std::string_view name) {
    std::vector<std::filesystem::path> folders{executable_path().parent_path()};
    const char* listed = std::getenv("PATH");
    for (const std::string_view folder : split(listed != nullptr ? listed : "", ':')) {
        folders.emplace_back(folder);
    }
    for (const std::filesystem::path& folder : folders) {
        std::filesystem::path program = folder / name;
        if (std::error_code ignored; folder.is_absolute() &&
                                     std::filesystem::is_regular_file(program, ignored) &&
                                     access(program.c_str(), X_OK) == 0) {
            return program;
        }
    }
    return {};
}

struct ChildProgram::Process {
    pid_t id = 0;
    /// A socket, since writing to a pipe that has no reader would kill the game.
    int input = -1;
    std::optional<int> status;
};

ChildProgram::ChildProgram(const std::filesystem::path& program, std::span<const std::string> arguments,
                           const std::filesystem::path& log)
    : process_(std::make_unique<Process>()) {
    std::vector<std::string> words{program.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    const int problem =
        posix_spawn(&process_->id, program.c_str(), &files, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
    if (problem != 0) {
        close(ends[1]);
        throw std::system_error(problem, std::generic_category());
    }
    process_->input = ends[1];
}

ChildProgram::~ChildProgram() {
    end_input();
    if (!process_->status) {
        kill(process_->id, SIGKILL);
        while (waitpid(process_->id, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

std::optional<std::size_t> ChildProgram::feed(std::string_view bytes) {
    pollfd room{process_->input, POLLOUT, 0};
    poll(&room, 1, child_patience_ms);
    const ssize_t sent = send(process_->input, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) {
        return std::nullopt;
    }
    return std::max<ssize_t>(sent, 0);
}

void ChildProgram::end_input() {
    if (process_->input >= 0) {
        close(std::exchange(process_->input, -1));
    }
}

std::optional<int> ChildProgram::exit_status() {
    if (process_->status) {
        return process_->status;
    }
    int status = 0;
    if (waitpid(process_->id, &status, WNOHANG) == 0) {
        poll(nullptr, 0, child_patience_ms);
    } else {
        constexpr int by_signal = 128; // as shells count
        process_->status = WIFEXITED(status) ? WEXITSTATUS(status) : by_signal + WTERMSIG(status);
    }
    return process_->status;
}

} // namespace ib
