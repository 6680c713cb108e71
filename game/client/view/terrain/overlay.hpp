#pragma once

#include "client/platform/graphics/canvas.hpp"
#include "client/view/draw_pass.hpp"

namespace ib::view {

/// A see-through picture of some ground, which takes no memory until something is drawn on it.
/// Its colours are multiplied by their alpha, as they are on any canvas that starts empty.
class Overlay final : public platform::Target {
public:
    explicit Overlay(Box pixels = {}) : width_(pixels.width()), height_(pixels.height()) {}

    Vec2 size() const override { return corner_of({width_, height_}); }
    void clear(Colour colour) override { image_ = platform::Image(width_, height_, colour); }
    void draw(const platform::Batch& batch) override {
        if (blank()) {
            clear(platform::transparent);
        }
        platform::Canvas(image_).draw(batch);
    }
    platform::Image capture() const override { return image_; }

    bool blank() const { return image_.empty(); }
    Colour at(Tile pixel) const { return blank() ? platform::transparent : image_.at(pixel); }
    std::span<Colour> pixels() { return image_.pixels(); }

private:
    int width_;
    int height_;
    platform::Image image_;
};

/// `under`, seen through one pixel of an overlay that is thinned to `strength` out of 256.
constexpr Colour seen_through(Colour overlay, Colour under, int strength = 256) {
    const int left = 65536 - (overlay.a + (overlay.a >> 7)) * strength;
    const auto channel = [&](int over, int below) {
        return static_cast<std::uint8_t>(std::min(255, (over * strength * 256 + below * left) >> 16));
    };
    return {channel(overlay.r, under.r), channel(overlay.g, under.g), channel(overlay.b, under.b)};
}

} // namespace ib::view
