#pragma once

#include "client/ui/pen.hpp"

#include <span>
#include <string>

// Words on slanted plates, which read on any ground.

namespace ib::client {

struct Tag {
    std::string text;
    ui::Colour ink = ui::colours::text;
    ui::Colour plate = ui::colours::night;
    float scale = 1; ///< of its type, beside the row's
    /// If there is one, the plate is as wide as this needs, so that a running count stands still.
    std::string room_for;
};

/// `size` is the type's.
Vec2 size_of_tags(const ui::Pen& pen, std::span<const Tag> tags, float size);
/// In a row.
void draw_tags(ui::Pen& pen, Vec2 centre, std::span<const Tag> tags, float size);

/// Moved as little as it must be to lie in `room`.
ui::Rect held_within(ui::Rect box, ui::Rect room);

} // namespace ib::client
