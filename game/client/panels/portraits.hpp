#pragma once

#include "client/shell/game_data.hpp"
#include "client/ui/pen.hpp"

#include <map>

namespace ib::client {

/// A sprite as the menus show it: in full, or as a silhouette if the player has not met it.
void draw_sprite_portrait(platform::Painter& painter, ui::Rect box, const std::string& sprite, Degrees angle,
                          bool met);

/// The same for a whole tank, as large as fits.
void draw_tank_portrait(platform::Painter& painter, ui::Rect box, const std::string& sprite, bool met = true);

struct TankPosture {
    Degrees heading = 0;
    Degrees aim = 0;
    ui::Colour tint = platform::white;
};

/// With a shadow. `sprite` is such as "tanks/player".
void draw_posed_tank(platform::Painter& painter, ui::Rect box, const std::string& sprite,
                     const TankPosture& posture);

/// Whether menus list it: not the later phases of bosses, nor what looks like their parts.
bool stands_alone(const TankKind& kind, const Rules& rules);

/// The one that data has chosen for a kind, or else the one under its `own` name if there is one.
std::string sprite_for(const view::KindLook& look, const std::string& own, const view::KindSprite& stand_in,
                       platform::Atlas& atlas);

/// How tanks and missiles are turned for their portraits.
inline constexpr Degrees portrait_pose = -35;

/// Small plans of levels, with their tanks, each made when it is first drawn.
class Thumbnails {
public:
    /// The same `number` must mean the same level, until `clear`.
    void draw(ui::Pen& pen, ui::Rect box, std::size_t number, const GameData& data, const Level& level,
              ui::Colour tint = platform::white);
    /// Only between frames, since a painter may still need a plan.
    void clear() { plans_.clear(); }

private:
    float scale_ = 0; ///< that they were made for
    /// By number, and width in pixels.
    std::map<std::pair<std::size_t, int>, platform::Texture> plans_;
};

} // namespace ib::client
