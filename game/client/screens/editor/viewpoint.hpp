#pragma once

#include "base/core/tile.hpp"
#include "client/platform/graphics/painter.hpp"

namespace ib::client::editing {

/// The editor's pan and zoom. Until it is moved, it shows the whole map.
class Viewpoint {
public:
    /// Call each frame. `window` is the pixels that show the map, and `map` is in tiles.
    void frame(platform::Rect window, Vec2 map);
    /// From tiles to pixels.
    platform::Transform transform() const;
    platform::Rect window() const { return window_; }
    /// So far that only a plan of the map can be shown.
    bool far() const;

    void fit() { fitted_ = true; }
    /// Positive is nearer. What lies under `pixel` stays there.
    void zoom(int notches, Vec2 pixel);
    void pan(Vec2 pixels);
    /// Moves no more than it must.
    void reveal(Tile tile);

private:
    float fitting_scale() const;
    void set_scale(float scale);

    platform::Rect window_{0, 0, 1, 1};
    Vec2 map_{1, 1};
    Vec2 centre_;
    float scale_ = 1;
    bool fitted_ = true;
};

} // namespace ib::client::editing
