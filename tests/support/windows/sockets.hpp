#pragma once

#include <ws2tcpip.h>

namespace ib::test {

inline int open_socket() {
    WSADATA unwanted{};
    WSAStartup(MAKEWORD(2, 2), &unwanted);
    return static_cast<int>(::socket(AF_INET, SOCK_STREAM, 0));
}

inline void close_socket(int socket) {
    ::closesocket(socket);
}

inline bool is_soon_readable(int socket) {
    WSAPOLLFD watched{.fd = static_cast<SOCKET>(socket), .events = POLLIN};
    return ::WSAPoll(&watched, 1, 10) > 0;
}

} // namespace ib::test
