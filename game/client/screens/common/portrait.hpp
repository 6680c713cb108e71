#pragma once

#include "client/ui/pen.hpp"

namespace ib::screens {

/// A sprite as the menus show it: in full, or as a silhouette if the player has not met it.
void draw_likeness(platform::Painter& painter, ui::Rect box, const std::string& sprite, Degrees angle,
                   bool met);

/// The same for a whole tank, as large as fits.
void draw_tank_portrait(platform::Painter& painter, ui::Rect box, const std::string& sprite, bool met = true);

/// How tanks and missiles are turned for their portraits.
inline constexpr Degrees portrait_pose = -35;

} // namespace ib::screens
