#include "client/platform/graphics/painter.hpp"

namespace ib::platform {
namespace {

/// Whether the steps from texel to texel would be too slight to see, as in smoke or a glow. They show more
/// when each is several pixels wide. `diagonal` is in pixels.
bool is_soft(const Sprite& sprite, Colour tint, float diagonal) {
    constexpr float slight_step = 12; // out of 255
    const float stretch = std::max(diagonal / length(sprite.source.size()), 1.0F);
    return static_cast<float>(sprite.contrast * tint.a) / 255 * stretch <= slight_step;
}

} // namespace

void Painter::clear(Colour colour) {
    flush();
    target_.clear(colour);
}

void Painter::flush() {
    if (!batch_.indices.empty()) {
        target_.draw(batch_);
        ++draw_calls_;
    }
    batch_.vertices.clear();
    batch_.indices.clear();
}

void Painter::set_clip(std::optional<Rect> area) {
    flush();
    // Rounding to the nearest pixel matches what `rect` covers.
    batch_.clip = area ? std::optional(box_round(transform_.to_pixels(*area).inset(0.499F))) : std::nullopt;
}

void Painter::sprite(const Sprite& sprite, Rect place, Colour tint) {
    textured_quad(sprite, place.corners(), tint);
}

void Painter::sprite(const Sprite& sprite, Vec2 centre, Vec2 size, Degrees angle, Colour tint) {
    const Vec2 axis = direction(angle);
    const Vec2 ahead = axis * (size.x / 2);
    const Vec2 aside = perpendicular(axis) * (size.y / 2);
    textured_quad(
        sprite,
        {centre - ahead - aside, centre + ahead - aside, centre + ahead + aside, centre - ahead + aside},
        tint);
}

void Painter::icon(std::string_view name, Rect place, Degrees angle, Colour tint, Finish finish) {
    const Vec2 tiles = atlas_.size_of(name);
    if (tiles.x <= 0) {
        return;
    }
    const float pixels_per_tile = std::min(place.width / tiles.x, place.height / tiles.y) * transform_.scale;
    const Sprite found = atlas_.sprite(name, pixels_per_tile, finish);
    // On whole pixels it is sharp.
    const Vec2 size = found.source.size();
    const Vec2 corner = transform_.to_pixels(place.centre()) - size / 2;
    const Vec2 centre = Vec2{std::round(corner.x), std::round(corner.y)} + size / 2;
    sprite(found, transform_.from_pixels(centre), size / transform_.scale, angle, tint);
}

void Painter::quad(const std::array<Vec2, 4>& corners, const std::array<Colour, 4>& colours) {
    const int first = begin_plain();
    for (std::size_t index = 0; index < corners.size(); ++index) {
        add_plain(transform_.to_pixels(corners[index]), colours[index]);
    }
    add_quad(first, first + 1, first + 2, first + 3);
}

int Painter::begin(const Texture* texture) {
    if (texture != batch_.texture || blend_ != batch_.blend) {
        flush();
        batch_.texture = texture;
        batch_.blend = blend_;
    }
    return static_cast<int>(batch_.vertices.size());
}

int Painter::begin_plain() {
    const Sprite blank = atlas_.blank(batch_.texture);
    const Vec2 size = blank.texture->image().size();
    blank_uv_ = {blank.source.x / size.x, blank.source.y / size.y};
    return begin(blank.texture);
}

void Painter::add_plain(Vec2 pixel, Colour colour) {
    batch_.vertices.push_back({pixel, faded(colour, opacity_), blank_uv_});
}

void Painter::add_quad(int a, int b, int c, int d) {
    // One at a time, since in WebAssembly each copy of a range is a call out of it.
    for (const int index : {a, b, c, a, c, d}) {
        batch_.indices.push_back(index);
    }
}

void Painter::textured_quad(const Sprite& sprite, const std::array<Vec2, 4>& corners, Colour tint) {
    if (!sprite || tint.a == 0) {
        return;
    }
    const int first = begin(sprite.texture);
    const Vec2 size = sprite.texture->image().size();
    tint = faded(tint, opacity_);
    const bool soft = is_soft(sprite, tint, distance(corners[0], corners[2]) * transform_.scale);
    for (const Vec2 share : sprite.used.corners()) {
        const Vec2 at =
            corners[0] + (corners[1] - corners[0]) * share.x + (corners[3] - corners[0]) * share.y;
        // SDL refuses a whole batch for one coordinate outside 0 to 1.
        const Vec2 uv{std::clamp((sprite.source.x + sprite.source.width * share.x) / size.x, 0.0F, 1.0F),
                      std::clamp((sprite.source.y + sprite.source.height * share.y) / size.y, 0.0F, 1.0F)};
        batch_.vertices.push_back({transform_.to_pixels(at), tint, uv, soft});
    }
    add_quad(first, first + 1, first + 2, first + 3);
}

} // namespace ib::platform
