#pragma once

#include "screens/shell/game_data.hpp"
#include "ui/pen.hpp"

#include <map>

namespace ib::screens {

class Game;

/// A small plan of a level, with its tanks.
platform::Texture plan_of(const GameData& data, const Level& level, Vec2 pixels);

/// Small plans of the campaign's levels, each made when it is first drawn.
class Thumbnails {
public:
    explicit Thumbnails(Game& game) : game_(game) {}

    void draw(ui::Pen& pen, ui::Rect box, std::size_t level, ui::Colour tint = platform::white);

private:
    Game& game_;
    float scale_ = 0; ///< that they were made for
    /// By level and width.
    std::map<std::pair<std::size_t, int>, platform::Texture> plans_;
};

} // namespace ib::screens
