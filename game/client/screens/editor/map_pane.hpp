#pragma once

#include "client/screens/editor/editor_state.hpp"
#include "client/view/battle_view.hpp"

namespace ib::client::editing {

/// The level as a battle's own view draws it, and the pointer, keys and pad upon it.
class MapPane {
public:
    explicit MapPane(EditorState& state) : state_(state) {}

    void update(const platform::Input& input, Seconds elapsed, bool focused);
    /// It is one widget. It draws over the whole screen, so it must come before the others.
    void show(Gui& gui, Rect area);
    bool panning() const { return panning_; }

private:
    void move_view(const platform::Input& input, Seconds elapsed);
    void mind_presses(const platform::Input& input, bool focused);
    void stage_level();

    EditorState& state_;
    /// What began the drag that is under way.
    std::optional<platform::Control> button_;
    /// Where the pointer last was, while it drags the view.
    std::optional<Vec2> hand_;
    bool panning_ = false;
    bool follows_pointer_ = false;

    std::optional<view::BattleView> view_;
    std::shared_ptr<const Level> staged_;
    int staged_wave_ = 0;
};

} // namespace ib::client::editing
