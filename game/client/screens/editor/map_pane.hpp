#pragma once

#include "client/screens/editor/map_picture.hpp"

namespace ib::client::editing {

/// The picture of the level, and the pointer, keys and pad upon it.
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

    EditorState& state_;
    /// What began the drag that is under way.
    std::optional<platform::Control> button_;
    /// Where the pointer last was, while it drags the view.
    std::optional<Vec2> hand_;
    bool panning_ = false;
    bool follows_pointer_ = false;
    MapPicture picture_;
};

} // namespace ib::client::editing
