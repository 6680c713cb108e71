#include "client/view/draw_pass.hpp"

#include <limits>

namespace ib::view {
namespace {

constexpr float ink_width = 0.055F;

Colour ink_for(Colour colour) {
    return faded(ink, static_cast<float>(colour.a) / 255 * 0.8F);
}

} // namespace

void put_sprite(Painter& painter, std::string_view name, const Pose& pose, float detail) {
    const platform::Sprite sprite = painter.atlas().sprite(name, detail, pose.finish);
    painter.sprite(sprite, pose.at, sprite.tiles * pose.scale, pose.angle, pose.tint);
}

DrawPass DrawPass::as_seat(Seat other) const {
    return {painter,    frame,   other,  looks, look, seats[other].signals, options, now, visible,
            clear_area, minimap, detail, unit,  seats};
}

Colour DrawPass::colour_of(Team team, Id tank) const {
    const SeatLook* const owner = owner_among(seats, team, tank);
    return owner != nullptr ? owner->colour() : signals.of(team);
}

std::string DrawPass::painted(std::string_view name, Team team, Id tank) const {
    const SeatLook* const owner = owner_among(seats, team, tank);
    return std::string(owner != nullptr ? owner->paint : "").append(name);
}

void DrawPass::put_badge(Vec2 at, float size, float opacity) const {
    constexpr float shape_width = 0.62F; // in its sprite, with the outline
    put(seats[seat].badge, {at, 0, size * unit / shape_width, faded(signals.player, opacity)});
}

void DrawPass::put_rimmed_badge(Vec2 at, float size) const {
    put(seats[seat].badge, {at, 0, 2.02F * size * unit, white, Finish::silhouette});
    put_badge(at, size);
}

float DrawPass::elbow_room() const {
    float room = std::numeric_limits<float>::max();
    for (const TankState& other : frame.players()) {
        if (other.id != own_tank().id && other.health > 0) {
            room = std::min(room, distance(other.position, own_tank().position));
        }
    }
    return room;
}

KindSprite DrawPass::first_that_exists(std::initializer_list<KindSprite> choices) const {
    return *std::find_if(choices.begin(), std::prev(choices.end()),
                         [&](const KindSprite& choice) { return painter.atlas().has(choice.name); });
}

void DrawPass::put_shadow(std::string_view name, Pose pose, float height) const {
    pose.at += shadow_fall * height;
    pose.tint = faded(look.shadow, static_cast<float>(pose.tint.a) / 255);
    pose.finish = Finish::shadow;
    put_sprite(painter, name, pose, detail / 2);
}

void DrawPass::glow(Vec2 at, float radius, Colour colour) const {
    constexpr float glow_pixels = 96; // it has no detail to lose
    painter.sprite(painter.atlas().sprite("effects/glow", glow_pixels),
                   Rect::around(at, {2 * radius, 2 * radius}), colour);
}

void DrawPass::inked(std::initializer_list<Vec2> points, float width, Colour colour) const {
    std::vector<Vec2> outline(points);
    const float cap = ink_width * unit / 2;
    outline.front() += normalized(outline.front() - outline[1]) * cap;
    outline.back() += normalized(outline.back() - outline[outline.size() - 2]) * cap;
    painter.polyline(outline, width + ink_width * unit, ink_for(colour));
    painter.polyline(points, width, colour);
}

void DrawPass::inked_ring(Vec2 at, float radius, float width, Colour colour) const {
    painter.ring(at, radius, width + ink_width * unit, ink_for(colour));
    painter.ring(at, radius, width, colour);
}

void DrawPass::dashed_ring(Vec2 at, float radius, int dashes, float share, Degrees turn, float width,
                           Colour colour) const {
    const Degrees pitch = 360 / static_cast<float>(dashes);
    for (int dash = 0; dash < dashes; ++dash) {
        painter.arc(at, radius, turn + pitch * static_cast<float>(dash), pitch * share, width, colour);
    }
}

} // namespace ib::view
