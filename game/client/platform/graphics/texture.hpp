#pragma once

#include "client/platform/graphics/image.hpp"

#include <memory>
#include <utility>

namespace ib::platform {

/// An image that can be drawn. The pixels stay in memory, so it belongs to no renderer and is never
/// lost; a display copies what has changed when it next draws it.
class Texture {
public:
    /// The areas that the display has yet to copy. Its address also names the texture to the display.
    using Changes = std::shared_ptr<std::vector<Box>>;

    explicit Texture(Image image = {}) : image_(std::move(image)) {}
    Texture(Texture&&) = default;
    Texture& operator=(Texture&&) = default;

    const Image& image() const { return image_; }
    const Changes& changes() const { return changes_; }

    /// Change only the pixels in `area`, and not the size.
    Image& edit(Box area) {
        if (changes_->size() >= max_changes) {
            changes_->assign(1, image_.box());
        } else if (changes_->empty() || changes_->front() != image_.box()) {
            changes_->push_back(overlap(area, image_.box()));
        }
        return image_;
    }

private:
    static constexpr std::size_t max_changes = 256;

    Image image_;
    Changes changes_ = std::make_shared<std::vector<Box>>();
};

/// A part of a texture.
struct Sprite {
    /// Null for a sprite that does not exist, which draws nothing.
    const Texture* texture = nullptr;
    Rect source; ///< in pixels
    Vec2 tiles;  ///< the size that it was designed at, if it came from a file

    /// The share of `source` that is not transparent. The rest costs nothing to draw.
    Rect used{0, 0, 1, 1};
    int contrast = 255; ///< as `contrast_of` gives it

    explicit operator bool() const { return texture != nullptr; }
};

inline Sprite whole(const Texture& texture) {
    return {texture.image().empty() ? nullptr : &texture, rect_of(texture.image().box())};
}

} // namespace ib::platform
