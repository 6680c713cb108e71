#include "client/shell/screen_stack.hpp"

namespace ib::client {

// From the top down, because a screen may refer to those beneath it.
ScreenStack::~ScreenStack() {
    close_all();
    settle();
}

void ScreenStack::close(const Screen& screen) {
    keep_only(depth_of(screen));
}

void ScreenStack::ask_to_close_all() {
    for (std::size_t depth = open_.size(); depth-- > 0;) {
        if (open_[depth]->objects_to_quitting()) {
            return;
        }
    }
    close_all();
}

void ScreenStack::close_above(const Screen& screen) {
    keep_only(depth_of(screen) + 1);
}

std::vector<Screen*> ScreenStack::visible() const {
    std::vector<Screen*> screens;
    for (const auto& screen : open_) {
        if (!screen->see_through()) {
            screens.clear();
        }
        screens.push_back(screen.get());
    }
    return screens;
}

bool ScreenStack::settle() {
    bool changed = false;
    // A screen may close as it surfaces.
    while (top() != last_top_ || !closed_.empty()) {
        changed = true;
        for (auto& screen : closed_) {
            screen.reset();
        }
        closed_.clear();
        last_top_ = top();
        if (top() != nullptr) {
            top()->came_to_top();
        }
    }
    return changed;
}

void ScreenStack::keep_only(std::size_t count) {
    while (open_.size() > count) {
        closed_.push_back(std::move(open_.back()));
        open_.pop_back();
    }
}

std::size_t ScreenStack::depth_of(const Screen& screen) const {
    return std::ranges::find(open_, &screen, &std::unique_ptr<Screen>::get) - open_.begin();
}

} // namespace ib::client
