#pragma once

#include <optional>
#include <string_view>

namespace ib {

/// A TCP connection to a port on this machine. No call ever waits.
class LocalSocket {
public:
    /// Begins to connect.
    explicit LocalSocket(int port);
    ~LocalSocket();
    LocalSocket(const LocalSocket&) = delete;
    LocalSocket& operator=(const LocalSocket&) = delete;

    bool connected() const;
    /// False once it has been refused, or closed from the other end. Throws away whatever has come in.
    bool alive() const;
    /// How many bytes it had room for, which may be none. Nothing if it is broken.
    std::optional<std::size_t> send(std::string_view bytes) const;

private:
    int descriptor_;
};

} // namespace ib
