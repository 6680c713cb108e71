#include "client/screens/editor/viewpoint.hpp"

namespace ib::client::editing {
namespace {

constexpr float fewest_pixels = 4; // to a tile, for the ground to be drawn as in a battle
constexpr float fewest_rows = 6;   // in the window
constexpr float notch_factor = 1.25F;

} // namespace

bool Viewpoint::far() const {
    return scale_ < fewest_pixels;
}

float Viewpoint::fitting_scale() const {
    return std::min(window_.width / (map_.x + 1), window_.height / std::max(map_.y + 1, 10.0F));
}

/// The ground is baked at a whole number of pixels to a tile.
void Viewpoint::set_scale(float scale) {
    scale = std::max(std::min(scale, window_.height / fewest_rows), std::min(fewest_pixels, fitting_scale()));
    scale_ = scale < fewest_pixels ? scale : std::floor(scale);
}

void Viewpoint::frame(platform::Rect window, Vec2 map) {
    window_ = window;
    map_ = map;
    if (fitted_) {
        set_scale(fitting_scale());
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
    const float wanted = scale_ * std::pow(notch_factor, static_cast<float>(notches));
    set_scale(wanted < fewest_pixels ? wanted : std::round(wanted));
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
