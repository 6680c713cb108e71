#pragma once

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace ib::test {

inline int open_socket() {
    return ::socket(AF_INET, SOCK_STREAM, 0);
}

inline void close_socket(int socket) {
    ::close(socket);
}

inline bool is_soon_readable(int socket) {
    pollfd watched{.fd = socket, .events = POLLIN};
    return ::poll(&watched, 1, 10) > 0;
}

} // namespace ib::test
