#include "client/view/terrain/marks.hpp"

#include <cmath>
#include <utility>

namespace ib::view {
namespace {

constexpr Epoch longest_life = 50;
constexpr std::size_t most_decals = 256;

float left_after(int epochs) {
    return std::pow(0.93F, static_cast<float>(epochs));
}

/// For each alpha, the strength out of 256 that it is laid with: faint marks in full, and a heap at under
/// half.
constexpr auto mark_strengths = [] {
    constexpr int knee = 80;
    std::array<int, 256> strengths{};
    for (int alpha = 0; alpha < 256; ++alpha) {
        strengths[alpha] = alpha <= knee ? 256 : 256 * (knee + (alpha - knee) / 7) / alpha;
    }
    return strengths;
}();

} // namespace

void Marks::add(const Decal& decal, Epoch now) {
    if (decals_.size() == most_decals || (!decals_.empty() && now - decals_.front().made > longest_life)) {
        // If none has faded away, the least will be missed least.
        const auto dropped = std::ranges::min_element(decals_, {}, [&](const Dated& old) {
            return now - old.made > longest_life ? 0 : old.decal.reach;
        });
        drawn_ -= std::cmp_less(dropped - decals_.begin(), drawn_) ? 1 : 0;
        decals_.erase(dropped);
    }
    decals_.push_back({decal, now});
}

void Marks::forget_picture() {
    picture_ = Overlay();
    drawn_ = 0;
}

Box Marks::update(platform::Atlas& atlas, int pixels_per_tile, Epoch now) {
    const Box whole{0, 0, tiles_.width() * pixels_per_tile, tiles_.height() * pixels_per_tile};
    const int behind = epochs_behind(now);
    Box changed = behind > 0 ? whole : Box{whole.right, whole.bottom, 0, 0};
    if (picture_.blank()) {
        picture_ = Overlay(whole);
    } else if (behind > 0) {
        const int left = static_cast<int>(left_after(behind) * 256);
        const auto fade = [&](std::uint8_t level) { return static_cast<std::uint8_t>(level * left >> 8); };
        for (Colour& pixel : picture_.pixels()) {
            pixel = {fade(pixel.r), fade(pixel.g), fade(pixel.b), fade(pixel.a)};
        }
    }
    picture_epoch_ = now;

    Painter painter(picture_, atlas);
    const auto scale = static_cast<float>(pixels_per_tile);
    painter.set_transform({rect_of(tiles_).top_left() * -scale, scale});
    for (; has_news(); ++drawn_) {
        auto [decal, made] = decals_[drawn_];
        decal.pose.tint = faded(decal.pose.tint, left_after(now - made));
        put_sprite(painter, decal.sprite, decal.pose, scale);
        const Box box = grown(box_round(painter.transform().to_pixels(decal.bounds())), 2);
        changed = {std::min(changed.left, box.left), std::min(changed.top, box.top),
                   std::max(changed.right, box.right), std::max(changed.bottom, box.bottom)};
    }
    return overlap(changed, whole);
}

void Marks::lay_over(const platform::Image& clean, const SurfaceMap& map, Box part, platform::Image& image,
                     Tile corner) const {
    const int side = clean.width() / tiles_.width();
    for_each_in(tiles_, [&](Tile tile) {
        if (map.wall(tile) || map.at(tile) == Surface::water || map.sign(tile) != nullptr) {
            return;
        }
        const Tile first{(tile.x - tiles_.left) * side, (tile.y - tiles_.top) * side};
        for_each_in(overlap(part, {first.x, first.y, first.x + side, first.y + side}), [&](Tile pixel) {
            const Colour mark = picture_.at(pixel);
            image.at(corner + pixel) =
                mark.a == 0 ? clean.at(pixel) : seen_through(mark, clean.at(pixel), mark_strengths[mark.a]);
        });
    });
}

} // namespace ib::view
