#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// The key that saves a clip is fixed, as the menus' keys are. It gives way if restarting is bound to it.
bool clip_key_pressed(const User& user, const platform::Input& input);
std::string clip_key_cap(const Prompts& prompts);

/// On the result of a battle: one key, or a small button, saves its best trick as a GIF.
class ClipKey {
public:
    /// With no `recording`, it does nothing.
    ClipKey(const Screen& screen, std::function<replay::Replay()> recording)
        : screen_(screen), recording_(std::move(recording)) {}

    void update(const platform::Input& input);
    /// Call after the screen's other widgets. It is moved up if it would leave the screen.
    void show(ui::Gui& gui, Vec2 centre);
    /// Under a dialogue whose contents end with `last_row`.
    void show_under(ui::Gui& gui, ui::Rect last_row);

private:
    void save();

    const Screen& screen_;
    std::function<replay::Replay()> recording_;
    bool saved_ = false;
};

} // namespace ib::client
