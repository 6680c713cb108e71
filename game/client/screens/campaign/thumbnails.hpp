#pragma once

#include "client/screens/shell/game_data.hpp"
#include "client/ui/pen.hpp"

#include <map>

namespace ib::screens {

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

} // namespace ib::screens
