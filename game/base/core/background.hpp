#pragma once

#include <functional>
#include <memory>

namespace ib {

/// Work that the game need not wait for. It is done on a thread, or between frames where there are none.
class Background {
public:
    /// `step` is called until it gives false, and each call should be short. The definitions are in
    /// game/system.
    explicit Background(std::function<bool()> step);
    /// Lets the present step end, and leaves the rest undone.
    ~Background();

private:
    struct Worker;
    std::unique_ptr<Worker> worker_;
};

} // namespace ib
