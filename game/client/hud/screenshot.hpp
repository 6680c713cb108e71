#pragma once

#include "client/hud/battle_picture.hpp"
#include "client/platform/graphics/canvas.hpp"
#include "rules/match/match.hpp"

namespace ib::client {

/// The real picture of a battle, HUD and all, with no display. It is the same whoever takes it: in
/// English, and with the default keys and options.
class Screenshot {
public:
    /// `match` has not begun. `number` is the level's in the campaign, if it has one.
    Screenshot(const match::Match& match, view::Looks looks, std::string number, int width, int height,
               Diagnostics& diagnostics);

    /// Call after each tick, so that trails, tracks and smoke are there at the end.
    void advance(Frame frame, const Command& command);
    const platform::Image& draw();

private:
    platform::Canvas canvas_;
    platform::Atlas atlas_;
    platform::Fonts fonts_;
    ui::Words words_;
    Controls controls_;
    view::Looks looks_;
    BattlePicture picture_;
    std::vector<std::string_view> idle_actions_;
    std::optional<Vec2> aim_;
};

} // namespace ib::client
