#include "base/core/local_socket.hpp"

#include "system/windows/core/win32.hpp"

#include <array>
#include <utility>

namespace ib {
namespace {

/// A socket is a handle, and those fit in 32 bits. -1 if there is none to be had.
int new_socket() {
    static const bool started = [] {
        WSADATA unwanted{};
        return WSAStartup(MAKEWORD(2, 2), &unwanted) == 0;
    }();
    return started ? static_cast<int>(::socket(AF_INET, SOCK_STREAM, 0)) : -1;
}

/// While it connects, Windows calls a socket unconnected.
bool only_busy() {
    return WSAGetLastError() == WSAEWOULDBLOCK || WSAGetLastError() == WSAENOTCONN;
}

struct SocketState {
    bool writable = false;
    bool refused = false;
};

SocketState state_of_socket(int socket) {
    fd_set writable{1, {static_cast<SOCKET>(socket)}};
    fd_set refused = writable;
    timeval at_once{};
    if (socket < 0 || ::select(0, nullptr, &writable, &refused, &at_once) < 0) {
        return {.refused = true};
    }
    return {writable.fd_count > 0, refused.fd_count > 0};
}

} // namespace

LocalSocket::LocalSocket(int port) : descriptor_(new_socket()) {
    if (descriptor_ < 0) {
        return;
    }
    u_long yes = 1;
    ::ioctlsocket(descriptor_, FIONBIO, &yes);
    ::setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&yes), sizeof yes);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(static_cast<u_short>(port))};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 &&
        !only_busy()) {
        ::closesocket(std::exchange(descriptor_, -1));
    }
}

LocalSocket::~LocalSocket() {
    if (descriptor_ >= 0) {
        ::closesocket(descriptor_);
    }
}

bool LocalSocket::connected() const {
    const SocketState state = state_of_socket(descriptor_);
    return state.writable && !state.refused;
}

bool LocalSocket::alive() const {
    if (state_of_socket(descriptor_).refused) {
        return false;
    }
    std::array<char, 1024> unwanted{};
    const int count = ::recv(descriptor_, unwanted.data(), static_cast<int>(unwanted.size()), 0);
    return count > 0 || (count < 0 && only_busy());
}

std::optional<std::size_t> LocalSocket::send(std::string_view bytes) const {
    const int count = ::send(descriptor_, bytes.data(), static_cast<int>(bytes.size()), 0);
    if (count < 0) {
        return only_busy() && !state_of_socket(descriptor_).refused ? std::optional<std::size_t>(0)
                                                                    : std::nullopt;
    }
    return static_cast<std::size_t>(count);
}

} // namespace ib
