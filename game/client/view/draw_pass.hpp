#pragma once

#include "base/protocol/frame.hpp"
#include "client/platform/graphics/painter.hpp"
#include "client/view/curves.hpp"
#include "client/view/liveries.hpp"

namespace ib::view {

using platform::black;
using platform::Blend;
using platform::Box;
using platform::Finish;
using platform::Painter;
using platform::Rect;
using platform::rgb;
using platform::StrokePoint;
using platform::white;

/// Outlines, which keep bright marks readable on any ground.
inline constexpr Colour ink = rgb(0x14151f);
/// How far the shadow of something a tile high falls: the sun is at the top left.
inline constexpr Vec2 shadow_fall{0.36F, 0.42F};

/// The picture's clock. It runs on after the battle's has stopped, and a float would grow coarse in an hour.
using Moment = double;
inline constexpr Moment long_ago = -1000;

/// Lets through at most three flashes in any second.
class FlashLimiter {
public:
    bool admit(Moment now) {
        if (now - last_ < shortest_gap) {
            return false;
        }
        last_ = now;
        return true;
    }

    Moment last() const { return last_; }

private:
    static constexpr Moment shortest_gap = 0.34;

    Moment last_ = long_ago;
};

/// How a sprite is laid down.
struct Pose {
    Vec2 at;
    Degrees angle = 0;
    float scale = 1;
    Colour tint = white;
    Finish finish = Finish::plain;
};

/// Turned sprites are sharper if rasterised a little large. Steps of root two spare each zoom its own set.
inline float sprite_detail(float pixels_per_tile) {
    return std::round(std::exp2(std::ceil(2 * std::log2(pixels_per_tile * 1.2F)) / 2));
}

/// Draws the named sprite at its designed size times the pose's scale.
/// `detail` is the pixels to a tile that it is rasterised at.
void put_sprite(Painter& painter, std::string_view name, const Pose& pose, float detail);

/// All that a layer needs to draw itself. The painter's unit is the tile.
struct DrawPass {
    Painter& painter;
    const Frame& frame; ///< blended between ticks
    Seat seat = 0;      ///< whose instruments are shown
    const Looks& looks;
    const WorldLook& look;
    const SignalColours& signals;
    const Options& options;
    Moment now = 0;
    Rect visible;
    Rect clear_area; ///< what the HUD leaves free
    Rect minimap;    ///< empty if there is none
    float detail = 0;
    /// The length that instruments are measured in: a tile at the usual zoom, whatever the present one.
    float unit = 1;
    /// Empty unless several players share the picture.
    std::span<const SeatLook> seats;

    bool shared() const { return !seats.empty(); }
    /// The same pass, with that seat's cockpit, and its colour as the player's.
    DrawPass as_seat(Seat other) const;
    /// Calls `draw(pass)` as each seat, be there one or several.
    template <class Draw>
    void for_each_seat(Draw draw) const {
        for (Seat other = 0; other < std::max<std::size_t>(seats.size(), 1); ++other) {
            draw(shared() ? as_seat(other) : *this);
        }
    }
    /// Of something on that side, which that tank drives or fired.
    Colour colour_of(Team team, Id tank) const;
    /// That sprite's name, likewise.
    std::string painted(std::string_view name, Team team, Id tank) const;
    /// This seat's, in a shared picture. `size` is in units.
    void put_badge(Vec2 at, float size, float opacity = 1) const;
    /// The white rim shows a dark livery on dark ground.
    void put_rimmed_badge(Vec2 at, float size) const;

    const TankState& own_tank() const { return frame.player(seat); }
    /// In tiles, from this seat's tank to the nearest other living player's.
    float elbow_room() const;
    const Cockpit& cockpit() const { return frame.cockpits[seat]; }

    Seconds since(Moment then) const { return static_cast<Seconds>(now - then); }
    /// For things that repeat. Nothing that blinks may pass 3 a second.
    float cycles(float per_second) const { return static_cast<float>(std::fmod(now * per_second, 4096)); }
    bool shows(Vec2 at, float radius) const { return visible.inset(-radius).contains(at); }

    /// Calls `draw(pass, thing)` for each that is in sight, or within `margin` of it.
    template <class Thing, class Draw>
    void draw_each(const std::vector<Thing>& things, float margin, Draw draw) const {
        for (const Thing& thing : things) {
            if (shows(thing.position, margin)) {
                draw(*this, thing);
            }
        }
    }

    /// Or else the last.
    KindSprite first_that_exists(std::initializer_list<KindSprite> choices) const;
    void put(std::string_view name, const Pose& pose) const { put_sprite(painter, name, pose, detail); }
    /// The shadow of a sprite that stands `height` tiles tall.
    void put_shadow(std::string_view name, Pose pose, float height) const;
    /// A soft spot that fades to nothing at `radius`.
    void glow(Vec2 at, float radius, Colour colour) const;
    /// A line with a dark edge.
    void inked(std::initializer_list<Vec2> points, float width, Colour colour) const;
    void inked_ring(Vec2 at, float radius, float width, Colour colour) const;
    /// `share` of the circle is drawn, in `dashes` pieces.
    void dashed_ring(Vec2 at, float radius, int dashes, float share, Degrees turn, float width,
                     Colour colour) const;
};

} // namespace ib::view
