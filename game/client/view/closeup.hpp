#pragma once

#include "client/view/draw_pass.hpp"

namespace ib::view {

/// Magnifies part of the picture, for a moment when nobody is aiming. It never shows more than the camera
/// does, so no ground has to be baked for it.
class Closeup {
public:
    struct Subject {
        Vec2 at;
        float zoom = 1;
        /// It is drawn towards the middle of the window. Otherwise it keeps its place, and so do its labels.
        bool centred = false;
    };

    /// Call once a tick. It glides in on a subject, and is quickly back once there is none.
    void advance(std::optional<Subject> subject);
    platform::Transform applied_to(platform::Transform transform, Vec2 window, float blend,
                                   const Options& options) const;

private:
    Subject subject_;
    float nearness_ = 0; ///< 0 to 1
    float last_nearness_ = 0;
};

} // namespace ib::view
