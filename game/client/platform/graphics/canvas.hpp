#pragma once

#include "client/platform/graphics/target.hpp"

namespace ib::platform {

/// Draws into memory, with no display: for screenshots, for baking, and where there is no graphics card.
///
/// It fills triangles itself, by OpenGL's rules, because SDL's software renderer rounds corners to
/// whole pixels and does not filter, which makes every edge and turned sprite jagged.
class Canvas final : public Target {
public:
    Canvas(int width, int height, Colour fill = black) : own_(width, height, fill) {}
    /// Draws on an image that must outlive it.
    explicit Canvas(Image& borrowed) : borrowed_(&borrowed) {}

    Vec2 size() const override { return image().size(); }
    void clear(Colour colour) override { std::ranges::fill(image().pixels(), colour); }
    void draw(const Batch& batch) override;
    Image capture() const override { return image(); }

    /// Flush the painter first.
    const Image& image() const { return borrowed_ != nullptr ? *borrowed_ : own_; }
    Image& image() { return borrowed_ != nullptr ? *borrowed_ : own_; }

private:
    Image own_;
    Image* borrowed_ = nullptr;
};

} // namespace ib::platform
