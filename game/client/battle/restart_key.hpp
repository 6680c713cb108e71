#pragma once

#include "client/input/prompts.hpp"
#include "client/shell/user.hpp"

namespace ib::client {

/// In mid-battle the restart key must be held, so that a slip loses nothing.
class RestartKey {
public:
    /// Call once a frame. True once it has been held for long enough.
    bool held_out(const User& user, const platform::Input& input, Seconds elapsed);
    void let_go() { held_.reset(); }
    /// A ring that fills. A tap shows it for a moment, to teach the hold.
    void draw(ui::Pen& pen, const Prompts& prompts) const;

private:
    std::optional<Seconds> held_; ///< only since a press that this has seen
    Seconds shown_ = 0;           ///< runs down
};

} // namespace ib::client
