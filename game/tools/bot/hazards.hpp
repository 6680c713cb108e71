#pragma once

#include "tools/bot/knowledge.hpp"

namespace ib::bot {

/// How far ahead the bot weighs danger.
inline constexpr Seconds foresight = 0.8F;

/// A place that it is bad to be in for a while: a disc that may be moving, or a lane.
struct Hazard {
    Vec2 position; ///< now
    Vec2 velocity;
    Vec2 lane;        ///< from `position` to its far end
    float radius = 0; ///< the bot's own hull included
    Seconds from = 0;
    Seconds until = foresight;
    float weight = 1;     ///< a shell's is 1
    bool glances = false; ///< off armour that faces it
};

/// Fills `hazards` with all that could touch the bot within its foresight.
void list_hazards(const Knowledge& known, std::vector<Hazard>& hazards);

/// How deep in the hazard a hull gets while it drives straight between two moments: 1 at the very middle,
/// over a half if it is struck, and 0 if it stays well clear.
float exposure_to(const Hazard& hazard, Vec2 start, Vec2 end, Seconds from, Seconds until);

} // namespace ib::bot
