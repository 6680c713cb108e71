#include "base/core/local_socket.hpp"

// A page has no TCP, so every connection is refused.

namespace ib {

LocalSocket::LocalSocket(int /*port*/) : descriptor_(-1) {}

LocalSocket::~LocalSocket() {} // not defaulted, as other systems have work to do here

bool LocalSocket::connected() const {
    return descriptor_ >= 0;
}

bool LocalSocket::alive() const {
    return connected();
}

std::optional<std::size_t> LocalSocket::send(std::string_view /*bytes*/) const {
    return std::nullopt;
}

} // namespace ib
