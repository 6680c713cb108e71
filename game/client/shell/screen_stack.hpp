#pragma once

#include "client/shell/screen.hpp"

#include <memory>
#include <vector>

namespace ib::client {

class ScreenStack {
public:
    /// Pushes the screen for a destination, which was asked for with that context.
    using Router = std::function<void(const Context&, Destination)>;

    explicit ScreenStack(Router router) : router_(std::move(router)) {}
    ~ScreenStack();
    ScreenStack(const ScreenStack&) = delete;
    ScreenStack& operator=(const ScreenStack&) = delete;

    void go(const Context& from, Destination destination) { router_(from, std::move(destination)); }
    void push(std::unique_ptr<Screen> screen) { open_.push_back(std::move(screen)); }
    void close(const Screen& screen);
    void close_above(const Screen& screen);
    /// Ends the game.
    void close_all() { keep_only(0); }
    /// The same, unless a screen objects.
    void ask_to_close_all();

    /// Null once all are closed.
    Screen* top() const { return open_.empty() ? nullptr : open_.back().get(); }
    /// Lowest first.
    std::span<const std::unique_ptr<Screen>> all() const { return open_; }
    /// Those that can be seen, lowest first.
    std::vector<Screen*> visible() const;

    /// Call between frames: destroys what has been closed, and tells a screen that has come to the top.
    /// True if one has.
    bool settle();

private:
    void keep_only(std::size_t count);
    std::size_t depth_of(const Screen& screen) const;

    Router router_;
    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
    const Screen* last_top_ = nullptr;
};

} // namespace ib::client
