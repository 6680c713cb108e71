#pragma once

#include "client/clips/highlight.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// The key that saves a clip is fixed, as the menus' keys are. It gives way if restarting is bound to it.
bool clip_key_pressed(const User& user, const platform::Input& input);
std::string clip_key_cap(const Prompts& prompts);

/// On the result of a battle: one key, or a small button, saves its highlight as a GIF.
class ClipKey {
public:
    /// What else is offered, in a small button of its own.
    enum class Beside : std::uint8_t { nothing, watch };

    /// With no `recording`, it does nothing.
    ClipKey(const Screen& screen, const std::function<replay::Replay()>& recording);

    void update(const platform::Input& input);
    /// Call after the screen's other widgets. It is moved up if it would leave the screen.
    void show(ui::Gui& gui, Vec2 centre, Beside beside = Beside::nothing);
    /// Under a dialogue whose contents end with `last_row`.
    void show_under(ui::Gui& gui, ui::Rect last_row, Beside beside = Beside::nothing);

private:
    /// No more reading could change what kind of moment it saves.
    bool knows_what_it_saves() const;
    std::string label() const;
    void save();

    const Screen& screen_;
    std::shared_ptr<const replay::Replay> replay_; ///< null with no recording
    std::optional<HighlightFinder> finder_;
    bool saved_ = false;
};

} // namespace ib::client
