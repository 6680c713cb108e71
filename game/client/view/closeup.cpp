#include "client/view/closeup.hpp"

namespace ib::view {

void Closeup::advance(std::optional<Subject> subject) {
    constexpr Seconds way_in = 0.9F;
    constexpr Seconds way_out = 0.25F;
    subject_ = subject.value_or(subject_);
    last_nearness_ = nearness_;
    nearness_ = std::clamp(nearness_ + tick_seconds / (subject ? way_in : -way_out), 0.0F, 1.0F);
}

platform::Transform Closeup::applied_to(platform::Transform transform, Vec2 window, float blend,
                                        const Options& options) const {
    // Stretching the ground is slow without a graphics card.
    const float amount = options.quality == Quality::low ? 0 : options.shake;
    const float gain =
        (subject_.zoom - 1) * amount * smooth_ramp(0, 1, mix(last_nearness_, nearness_, blend));
    if (gain <= 0) {
        return transform;
    }
    // The one pixel that stays where it is.
    Vec2 pivot = transform.to_pixels(subject_.at);
    if (subject_.centred) {
        pivot += (pivot - Vec2{window.x / 2, window.y * 0.42F}) / (subject_.zoom - 1);
    }
    pivot = {std::clamp(pivot.x, 0.0F, window.x), std::clamp(pivot.y, 0.0F, window.y)};
    return {pivot + (transform.origin - pivot) * (1 + gain), transform.scale * (1 + gain)};
}

} // namespace ib::view
