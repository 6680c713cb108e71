#include "client/screens/editor/viewpoint.hpp"

namespace ib::client::editing {
namespace {

constexpr float fewest_pixels = 4; // to a tile
constexpr float fewest_rows = 6;   // in the window
constexpr float notch_factor = 1.25F;

/// The ground is baked at a whole number of pixels to a tile.
float allowed_scale(float scale, platform::Rect window) {
    return std::floor(std::max(std::min(scale, window.height / fewest_rows), fewest_pixels));
}

} // namespace

void Viewpoint::frame(platform::Rect window, Vec2 map) {
    window_ = window;
    map_ = map;
    if (fitted_) {
        scale_ = allowed_scale(
            std::min(window.width / (map.x + 1), window.height / std::max(map.y + 1, 10.0F)), window);
        centre_ = map / 2;
    }
    centre_ = {std::clamp(centre_.x, 0.0F, map.x), std::clamp(centre_.y, 0.0F, map.y)};
}

platform::Transform Viewpoint::transform() const {
    const Vec2 origin = window_.centre() - centre_ * scale_;
    return {{std::round(origin.x), std::round(origin.y)}, scale_};
}

void Viewpoint::zoom(int notches, Vec2 pixel) {
    const Vec2 offset = pixel - window_.centre();
    const Vec2 held = centre_ + offset / scale_;
    scale_ = allowed_scale(std::round(scale_ * std::pow(notch_factor, static_cast<float>(notches))), window_);
    centre_ = held - offset / scale_;
    pan({});
}

void Viewpoint::pan(Vec2 pixels) {
    centre_ += pixels / scale_;
    fitted_ = false;
    frame(window_, map_);
}

void Viewpoint::reveal(Tile tile) {
    const Vec2 pixel = transform().to_pixels(centre_of(tile));
    if (window_.inset(scale_ * 0.9F).contains(pixel)) {
        return;
    }
    const platform::Rect inner = window_.inset(scale_ * 2);
    pan(pixel - Vec2{std::max(inner.x, std::min(pixel.x, inner.right())),
                     std::max(inner.y, std::min(pixel.y, inner.bottom()))});
}

} // namespace ib::client::editing
