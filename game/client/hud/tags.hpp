#pragma once

#include "client/ui/pen.hpp"
#include "client/view/camera.hpp"
#include "client/view/flight_path.hpp"

#include <span>
#include <string>

// Words on slanted plates, which read on any ground, and where to put them.

namespace ib::client {

struct Tag {
    std::string text;
    ui::Colour ink = ui::colours::text;
    ui::Colour plate = ui::colours::night;
    /// If there is one, the plate is as wide as this needs, so that a running count stands still.
    std::string room_for;
};

/// `size` is the type's.
Vec2 size_of_tags(const ui::Pen& pen, std::span<const Tag> tags, float size);
/// In a row.
void draw_tags(ui::Pen& pen, Vec2 centre, std::span<const Tag> tags, float size);

/// Null for a battle of one seat.
const view::SeatLook* look_of(std::span<const view::SeatLook> seats, Seat seat);
/// That player's badge, if they have one, at the left of a row of tags.
void draw_tags_badge(ui::Pen& pen, ui::Rect row, const view::SeatLook* owner);

/// Moved as little as it must be to lie in `room`.
ui::Rect held_within(ui::Rect box, ui::Rect room);
/// A box of that size in `field`, by the end of a shot's path, where it covers least of the path and of
/// `tanks`.
ui::Rect place_by_shot(const ui::Pen& pen, const view::Camera& camera, const view::FlightPath& path,
                       std::span<const TankState> tanks, Vec2 size, ui::Rect field);

} // namespace ib::client
