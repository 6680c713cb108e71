#include "client/hud/tags.hpp"

#include <algorithm>

namespace ib::client {

using namespace ui;

namespace {

// As shares of the type's size.
constexpr float tag_height = 1.35F;
constexpr float tag_padding = 0.45F;
constexpr float tag_slant = 0.16F;

TextStyle style_of(const Tag& tag, float size) {
    return {size * tag.scale, true, tag.ink, Align::centre, true, true};
}

float width_of(const Pen& pen, const Tag& tag, float size) {
    return pen.width(tag.room_for.empty() ? tag.text : tag.room_for, style_of(tag, size)) +
           2 * tag_padding * size;
}

void draw_plate(platform::Painter& painter, Rect box, float slant, Colour colour) {
    const auto [a, b, c, d] = box.corners();
    const Vec2 lean{slant, 0};
    painter.polygon({a + lean, b + lean, c - lean, d - lean}, colour);
}

} // namespace

Vec2 size_of_tags(const Pen& pen, std::span<const Tag> tags, float size) {
    Vec2 whole{0, tag_height * size};
    for (const Tag& tag : tags) {
        whole.x += width_of(pen, tag, size);
    }
    return whole;
}

void draw_tags(Pen& pen, Vec2 centre, std::span<const Tag> tags, float size) {
    Rect row = Rect::around(centre, size_of_tags(pen, tags, size));
    draw_plate(pen.painter(), row.inset(-std::max(1.5F, size / 14)), 1.12F * tag_slant * size,
               colours::night);
    for (const Tag& tag : tags) {
        const Rect box = cut_left(row, width_of(pen, tag, size));
        if (tag.plate != colours::night) {
            draw_plate(pen.painter(), box, tag_slant * size, tag.plate);
        }
        pen.text(box, tag.text, style_of(tag, size));
    }
}

Rect held_within(Rect box, Rect room) {
    box.x = std::max(room.x, std::min(box.x, room.right() - box.width));
    box.y = std::max(room.y, std::min(box.y, room.bottom() - box.height));
    return box;
}

} // namespace ib::client
