#pragma once

#include "base/core/ticks.hpp"
#include "client/platform/graphics/painter.hpp"

namespace ib::view {

/// Pixels at each side of the window that the HUD covers.
struct Insets {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    friend bool operator==(const Insets&, const Insets&) = default;
};

/// Whom a camera is for. For several players it draws back, and it shows an arena whole if it can.
enum class Audience : std::uint8_t { one, friends, rivals };

/// A part of the map that is to be seen.
struct Framing {
    Vec2 centre;
    Vec2 tiles;
};

/// Chooses what part of the map is shown. A map of up to about 32 by 16 tiles is shown whole and
/// still; a larger one scrolls. All pixels are real ones, as `Target::size` counts them.
class Camera {
public:
    /// `map` is in tiles.
    explicit Camera(Vec2 map = {1, 1}) : map_(map), focus_(map / 2), last_focus_(focus_) {}

    void set_viewport(Vec2 size, Insets insets);
    /// Leaves room for the usual HUD: a tenth of the height, above and below.
    void set_viewport(Vec2 size) { set_viewport(size, {0, size.y / 10, 0, size.y / 10}); }

    /// For a map that is played on to its very edge, and has no outer wall to spare.
    void show_edges(bool all) { shows_edges_ = all; }

    void set_audience(Audience audience) { audience_ = audience; }

    /// Positive is nearer. The picture eases there.
    void zoom_by(float wheel_notches);
    /// With no glide, so it also works while no ticks pass.
    void zoom_at_once_by(float wheel_notches);
    /// 1 is the usual size. It takes effect at once.
    void set_zoom(float zoom);
    float zoom() const { return wanted_zoom_; }

    /// Call once a tick. The view eases after `subject`, and leads towards `aim`.
    void follow(Vec2 subject, std::optional<Vec2> aim);
    /// In place of `follow`, for several players. The view eases there, and draws back as far as it must and
    /// may. Meanwhile the wheel does nothing, since the view is no one player's.
    void hold(Framing framing, bool at_once = false);
    /// Goes there at once, as far as the map's edges allow.
    void jump_to(Vec2 subject);
    /// Holds the view exactly there, whatever it is told to follow. The scale must be a whole number.
    void pin(platform::Transform transform) { pinned_ = transform; }
    /// Places the view between the last two ticks, from 0 to 1.
    void set_blend(float blend) { blend_ = blend; }

    /// Shake is left out of both, so it never disturbs the aim.
    Vec2 to_world(Vec2 pixel) const { return transform().from_pixels(pixel); }
    Vec2 to_screen(Vec2 point) const { return transform().to_pixels(point); }
    /// From tiles to pixels.
    platform::Transform transform() const;

    float pixels_per_tile() const;
    /// What `pixels_per_tile` will be when the zoom has settled: always a whole number.
    float settled_pixels_per_tile() const { return scale_at(wanted_zoom_); }
    /// The least that `pixels_per_tile` can be at this zoom: less than the settled one, if it can draw back.
    float least_pixels_per_tile() const { return settled_pixels_per_tile() * least_share(); }
    /// What the clear area shows when it has drawn right back.
    Vec2 most_tiles() const { return clear_area().size() / (scale_at(1) * least_share()); }
    /// In tiles.
    Vec2 map() const { return map_; }
    Vec2 viewport() const { return viewport_; }
    /// The pixels that the HUD leaves free.
    platform::Rect clear_area() const;
    /// The tiles that the window covers.
    platform::Rect visible() const;
    /// Whether some of the map is out of sight, so that a minimap would help.
    bool scrolls() const;

private:
    /// How much of a map's outer wall may go out of sight, at each side.
    Vec2 spare_border() const;
    /// The scale at which the clear area just shows so many.
    float fit(Vec2 tiles) const;
    float scale_at(float zoom) const;
    float least_share() const;
    Vec2 held_on_map(Vec2 focus, float scale) const;

    Vec2 map_;
    Vec2 viewport_{1280, 720};
    Insets insets_{0, 72, 0, 72};
    float wanted_zoom_ = 1;
    float zoom_ = 1;
    float last_zoom_ = 1;
    Audience audience_ = Audience::one;
    bool holding_ = false;
    // Of the zoom's scale: below 1 while it has drawn back.
    float wanted_share_ = 1;
    float share_ = 1;
    float last_share_ = 1;
    Vec2 focus_;
    Vec2 last_focus_;
    Vec2 lead_;
    float blend_ = 1;
    bool shows_edges_ = false;
    std::optional<platform::Transform> pinned_;
};

} // namespace ib::view
