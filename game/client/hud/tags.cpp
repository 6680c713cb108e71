#include "client/hud/tags.hpp"

#include "base/core/lowest.hpp"

#include <algorithm>
#include <array>

namespace ib::client {

using namespace ui;

namespace {

// As shares of the type's size.
constexpr float tag_height = 1.35F;
constexpr float tag_padding = 0.45F;
constexpr float tag_slant = 0.16F;

TextStyle style_of(const Tag& tag, float size) {
    return {.size = size,
            .bold = true,
            .colour = tag.ink,
            .align = Align::centre,
            .capitals = true,
            .tabular = true};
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

const view::SeatLook* look_of(std::span<const view::SeatLook> seats, Seat seat) {
    return seat < seats.size() ? &seats[seat] : nullptr;
}

void draw_tags_badge(Pen& pen, Rect row, const view::SeatLook* owner) {
    if (owner != nullptr) {
        pen.painter().icon(owner->badge, Rect::around({row.x - 11, row.centre().y}, {24, 24}), 0,
                           owner->colour());
    }
}

Rect held_within(Rect box, Rect room) {
    box.x = std::max(room.x, std::min(box.x, room.right() - box.width));
    box.y = std::max(room.y, std::min(box.y, room.bottom() - box.height));
    return box;
}

Rect place_by_shot(const Pen& pen, const view::Camera& camera, const view::FlightPath& path,
                   std::span<const TankState> tanks, Vec2 size, Rect field) {
    constexpr float clearance = 62; // of the fire, and of the points that rise from a kill
    constexpr std::array<Vec2, 8> sides{
        {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    const platform::Transform transform = camera.transform();
    const auto on_screen = [&](Vec2 point) { return transform.to_pixels(point) / pen.scale(); };
    Lowest<Rect> best;
    for (const Vec2 side : sides) {
        const Vec2 reach = size / 2 + Vec2{clearance, clearance};
        const Rect box = held_within(
            Rect::around(on_screen(path.end().at) + Vec2{side.x * reach.x, side.y * reach.y}, size), field);
        const auto crowding = [&](Vec2 point, float margin) {
            const Vec2 at = on_screen(point);
            return view::ramp(margin, 0, distance(at, held_within({at.x, at.y}, box).top_left()));
        };
        float cost = crowding(path.end().at, clearance - 1);
        for (const TankState& tank : tanks) {
            cost += crowding(tank.position, 24 + 1.5F * tank.radius * transform.scale / pen.scale());
        }
        for (int back = 1; back <= 12; ++back) {
            cost += 0.2F * crowding(path.at(path.end().along - static_cast<float>(back)).at, 25);
        }
        best.offer(box, cost);
    }
    return best.thing;
}

} // namespace ib::client
