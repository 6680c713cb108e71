#include "client/view/camera.hpp"

namespace ib::view {
namespace {

using platform::Rect;

/// What the clear area shows at the usual scale.
constexpr Vec2 usual_tiles{31, 14.4F};
/// A map is shown whole if that takes a scale between these, relative to the usual one.
constexpr float least_fit = 0.84F;
constexpr float most_fit = 1.4F;

/// For several players: the least scale, relative to the usual one, at which tanks still read.
constexpr float widest_fit = 0.6F;
/// It comes nearer only for this much gain, so that it does not breathe as they drive about.
constexpr float worthwhile_gain = 1.12F;

/// The tiles beyond a map's edge that friends may see, so that those who start there are not at the screen's.
constexpr Vec2 friends_overhang{4.5F, 1.5F};

constexpr float least_zoom = 0.5F;
constexpr float most_zoom = 2;
constexpr float zoom_per_notch = 1.18921F; // four notches double it

// Shares of the remaining way, each tick.
constexpr float follow_rate = 0.14F;
constexpr float lead_rate = 0.06F;
constexpr float zoom_rate = 0.3F;
constexpr float drawing_back_rate = 0.05F;
constexpr float coming_in_rate = 0.015F;

constexpr float lead_share = 0.25F;
constexpr float longest_lead = 2.6F;

} // namespace

void Camera::set_viewport(Vec2 size, Insets insets) {
    viewport_ = size;
    insets_ = insets;
}

void Camera::zoom_by(float wheel_notches) {
    if (holding_) {
        return;
    }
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
    holding_ = false;
    last_share_ = share_;
    last_zoom_ = zoom_;
    zoom_ = std::abs(wanted_zoom_ - zoom_) < 0.004F ? wanted_zoom_ : mix(zoom_, wanted_zoom_, zoom_rate);

    const Vec2 lead =
        aim ? limited((*aim - subject) * lead_share, longest_lead / std::max(zoom_, 1.0F)) : Vec2{};
    lead_ = mix(lead_, lead, lead_rate);
    last_focus_ = focus_;
    const float scale = scale_at(zoom_) * std::max(share_, least_share());
    focus_ = mix(held_on_map(focus_, scale), held_on_map(subject + lead_, scale), follow_rate);
}

void Camera::hold(Framing framing, bool at_once) {
    set_zoom(1);
    const float share = std::clamp(fit(framing.tiles) / scale_at(1), least_share(), 1.0F);
    if (at_once || share < wanted_share_ || share >= std::min(wanted_share_ * worthwhile_gain, 1.0F)) {
        wanted_share_ = share;
    }
    if (at_once) {
        share_ = wanted_share_;
        jump_to(framing.centre);
    }
    follow(framing.centre, std::nullopt);
    // It never quite stops on the way, so it comes to rest exactly, and the ground is sharp again.
    const float gap = wanted_share_ - share_;
    const float step = 0.0002F + std::abs(gap) * (gap < 0 ? drawing_back_rate : coming_in_rate);
    share_ = std::clamp(wanted_share_, share_ - step, share_ + step);
    holding_ = true;
}

void Camera::jump_to(Vec2 subject) {
    holding_ = false;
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
    return mix(scale_at(last_zoom_), scale_at(zoom_), blend_) *
           std::max(mix(last_share_, share_, blend_), least_share());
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

float Camera::fit(Vec2 tiles) const {
    const Vec2 room = clear_area().size();
    return std::min(room.x / std::max(tiles.x, 1.0F), room.y / std::max(tiles.y, 1.0F));
}

float Camera::scale_at(float zoom) const {
    if (pinned_) {
        return pinned_->scale;
    }
    const float usual = fit(usual_tiles);
    const float whole = fit(map_ - spare_border() * 2);
    const float least = audience_ == Audience::rivals ? least_zoom : least_fit;
    const float base = whole >= usual * least ? std::min(whole, usual * most_fit) : usual;
    return std::max(4.0F, std::floor(base * zoom + 0.01F));
}

float Camera::least_share() const {
    if (audience_ == Audience::one || pinned_) {
        return 1;
    }
    return std::min(std::max(fit(map_ - spare_border() * 2), fit(usual_tiles) * widest_fit) / scale_at(1),
                    1.0F);
}

Vec2 Camera::held_on_map(Vec2 focus, float scale) const {
    const Vec2 reach = clear_area().size() / (2 * scale) + spare_border();
    const Vec2 overhang = audience_ == Audience::friends ? friends_overhang : Vec2{};
    const auto hold = [](float at, float side, float margin, float beyond) {
        if (side <= 2 * margin) {
            return side / 2;
        }
        margin -= std::min(beyond, side - 2 * margin); // which dwindles as the whole map comes into view
        return std::clamp(at, margin, side - margin);
    };
    return {hold(focus.x, map_.x, reach.x, overhang.x), hold(focus.y, map_.y, reach.y, overhang.y)};
}

} // namespace ib::view
