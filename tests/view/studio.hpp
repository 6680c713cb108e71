#pragma once

#include "client/platform/graphics/canvas.hpp"
#include "client/view/battle_view.hpp"

namespace ib::test {

const view::Looks& shipped_looks();
platform::Atlas& shipped_sprites();

/// Bare floor, in a world with no weather, so that nothing moves unless a test moves it.
Scene still_field(int width = 12, int height = 7);
TankState tank_at(Vec2 position, int id, Team team = Team::enemy);
/// The player at (2.5, 3.5), and a gunner with id 2 at (6.5, 3.5).
Frame duel();

/// A battle's view, and a small canvas to look at it on.
class Studio {
public:
    explicit Studio(const Scene& scene = still_field(), const view::Options& options = {}, int width = 320,
                    int height = 180);

    view::BattleView& view() { return view_; }
    /// Advances through the same frame so many times. Its events happen only the first time.
    void run(Frame frame, Ticks ticks = 1);
    platform::Image picture(float blend = 1);
    platform::Image picture_of(const Frame& frame, Ticks ticks = 1);
    /// In the last picture.
    int draw_calls() const { return draw_calls_; }

private:
    platform::Canvas canvas_;
    view::BattleView view_;
    int draw_calls_ = 0;
};

/// How many pixels differ by more than `tolerance` in some channel.
int differences(const platform::Image& a, const platform::Image& b, int tolerance = 6);
platform::Image greyscale(platform::Image image);

} // namespace ib::test
