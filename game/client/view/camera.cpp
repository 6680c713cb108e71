#include "client/view/camera.hpp"

namespace ib::view {
namespace {

using platform::Rect;

/// What the clear area shows at the usual scale.
constexpr Vec2 usual_tiles{31, 14.4F};
/// A map is shown whole if that takes a scale between these, relative to the usual one.
constexpr float least_fit = 0.84F;
constexpr float most_fit = 1.4F;

constexpr float least_zoom = 0.5F;
constexpr float most_zoom = 2;
constexpr float zoom_per_notch = 1.18921F; // four notches double it

// Shares of the remaining way, each tick.
constexpr float follow_rate = 0.14F;
constexpr float lead_rate = 0.06F;
constexpr float zoom_rate = 0.3F;

constexpr float lead_share = 0.25F;
constexpr float longest_lead = 2.6F;

} // namespace

void Camera::set_viewport(Vec2 size, Insets insets) {
    viewport_ = size;
    insets_ = insets;
}

void Camera::zoom_by(float wheel_notches) {
    wanted_zoom_ = std::clamp(wanted_zoom_ * std::pow(zoom_per_notch, wheel_notches), least_zoom, most_zoom);
}

void Camera::zoom_at_once_by(float wheel_notches) {
    zoom_by(wheel_notches);
    set_zoom(wanted_zoom_);
}

void Camera::set_zoom(float zoom) {
    wanted_zoom_ = zoom_ = last_zoom_ = std::clamp(zoom, least_zoom, most_zoom);
}

void Camera::follow(Vec2 subject, std::optional<Vec2> aim) {
    last_zoom_ = zoom_;
    zoom_ = std::abs(wanted_zoom_ - zoom_) < 0.004F ? wanted_zoom_ : mix(zoom_, wanted_zoom_, zoom_rate);

    const Vec2 lead =
        aim ? limited((*aim - subject) * lead_share, longest_lead / std::max(zoom_, 1.0F)) : Vec2{};
    lead_ = mix(lead_, lead, lead_rate);
    last_focus_ = focus_;
    const float scale = scale_at(zoom_);
    focus_ = mix(held_on_map(focus_, scale), held_on_map(subject + lead_, scale), follow_rate);
}

void Camera::jump_to(Vec2 subject) {
    focus_ = last_focus_ = subject;
    lead_ = {};
}

platform::Transform Camera::transform() const {
    if (pinned_) {
        return *pinned_;
    }
    const float scale = pixels_per_tile();
    const Vec2 origin = clear_area().centre() - held_on_map(mix(last_focus_, focus_, blend_), scale) * scale;
    // On whole pixels, the baked ground stays sharp.
    return {{std::round(origin.x), std::round(origin.y)}, scale};
}

float Camera::pixels_per_tile() const {
    return mix(scale_at(last_zoom_), scale_at(zoom_), blend_);
}

Rect Camera::clear_area() const {
    return {insets_.left, insets_.top, std::max(viewport_.x - insets_.left - insets_.right, 1.0F),
            std::max(viewport_.y - insets_.top - insets_.bottom, 1.0F)};
}

Rect Camera::visible() const {
    return Rect::between(to_world({}), to_world(viewport_));
}

bool Camera::scrolls() const {
    const Vec2 excess = map_ - spare_border() * 2 - clear_area().size() / settled_pixels_per_tile();
    return excess.x > 0.01F || excess.y > 0.01F;
}

Vec2 Camera::spare_border() const {
    return shows_edges_ ? Vec2{} : Vec2{0.5F, 0.8F};
}

float Camera::scale_at(float zoom) const {
    if (pinned_) {
        return pinned_->scale;
    }
    const Vec2 room = clear_area().size();
    const auto fit = [&](Vec2 tiles) {
        return std::min(room.x / std::max(tiles.x, 1.0F), room.y / std::max(tiles.y, 1.0F));
    };
    const float usual = fit(usual_tiles);
    const float whole = fit(map_ - spare_border() * 2);
    const float base = whole >= usual * least_fit ? std::min(whole, usual * most_fit) : usual;
    return std::max(4.0F, std::floor(base * zoom + 0.01F));
}

Vec2 Camera::held_on_map(Vec2 focus, float scale) const {
    const Vec2 reach = clear_area().size() / (2 * scale) + spare_border();
    const auto hold = [](float at, float side, float margin) {
        return side <= 2 * margin ? side / 2 : std::clamp(at, margin, side - margin);
    };
    return {hold(focus.x, map_.x, reach.x), hold(focus.y, map_.y, reach.y)};
}

} // namespace ib::view
