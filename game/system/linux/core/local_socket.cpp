#include "base/core/local_socket.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

namespace ib {
namespace {

bool only_busy() {
    return errno == EAGAIN || errno == EINTR || errno == EINPROGRESS;
}

} // namespace

LocalSocket::LocalSocket(int port)
    : descriptor_(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    if (descriptor_ < 0) {
        return;
    }
    const int yes = 1;
    ::setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(static_cast<std::uint16_t>(port)),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (::connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 &&
        !only_busy()) {
        ::close(std::exchange(descriptor_, -1));
    }
}

LocalSocket::~LocalSocket() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

bool LocalSocket::connected() const {
    sockaddr peer{};
    socklen_t size = sizeof peer;
    return descriptor_ >= 0 && ::getpeername(descriptor_, &peer, &size) == 0;
}

bool LocalSocket::alive() const {
    if (descriptor_ < 0) {
        return false;
    }
    std::array<char, 1024> unwanted{};
    const ssize_t count = ::recv(descriptor_, unwanted.data(), unwanted.size(), 0);
    return count > 0 || (count < 0 && only_busy());
}

std::optional<std::size_t> LocalSocket::send(std::string_view bytes) const {
    // Without MSG_NOSIGNAL, writing to a timer that has closed would end the game.
    const ssize_t count = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count < 0) {
        return only_busy() ? std::optional<std::size_t>(0) : std::nullopt;
    }
    return static_cast<std::size_t>(count);
}

} // namespace ib
