#pragma once

#include "client/shell/screen_stack.hpp"

namespace ib::client {

/// Shows what `Context::tell` was given, at once, wherever it covers least of the frame's text and widgets.
/// A message is about the screen that is on top as it first shows. It soon ends once that screen is out of
/// sight, or a newer message has come.
class MessagePanel {
public:
    /// Takes all of `told`. Call once the stack has settled, and after all else is drawn.
    void show(ui::Pen& pen, Messages& told, const ScreenStack& screens, Seconds elapsed);
    bool empty() const { return messages_.empty(); }

private:
    struct Message {
        std::string text;
        const Screen* about = nullptr; ///< only ever compared: it may be gone
        Seconds seen = 0;
        Seconds lasts = 0;
    };

    void take(Messages& told, const ScreenStack& screens);
    /// The oldest wait their turn, if there are many.
    std::span<Message> showing();

    std::vector<Message> messages_; ///< the oldest is first
    /// It stays where it is for as long as that is as good as anywhere.
    std::optional<ui::Rect> place_;
};

} // namespace ib::client
