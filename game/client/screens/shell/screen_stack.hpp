#pragma once

#include "client/screens/shell/screen.hpp"

#include <memory>
#include <vector>

namespace ib::screens {

class ScreenStack {
public:
    ScreenStack() = default;
    ~ScreenStack();
    ScreenStack(const ScreenStack&) = delete;
    ScreenStack& operator=(const ScreenStack&) = delete;

    void push(std::unique_ptr<Screen> screen) { open_.push_back(std::move(screen)); }
    void close(const Screen& screen);
    void close_above(const Screen& screen);
    /// Ends the game.
    void close_all() { keep_only(0); }
    /// The same, unless a screen objects.
    void ask_to_close_all();

    /// Null once all are closed.
    Screen* top() const { return open_.empty() ? nullptr : open_.back().get(); }
    /// Those that can be seen, lowest first.
    std::vector<Screen*> visible() const;

    /// Call between frames: destroys what has been closed, and tells a screen that has come to the top.
    /// True if one has.
    bool settle();

private:
    void keep_only(std::size_t count);
    std::size_t depth_of(const Screen& screen) const;

    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
    const Screen* last_top_ = nullptr;
};

} // namespace ib::screens
