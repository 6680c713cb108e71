#pragma once

#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "client/view/camera.hpp"
#include "client/view/looks.hpp"
#include "client/view/options.hpp"

#include <memory>

namespace ib::view {

/// The picture of one battle, made from its frames alone. It draws no text.
class BattleView {
public:
    BattleView(const Looks& looks, const Scene& scene, const Options& options = {});
    ~BattleView();
    BattleView(BattleView&&) noexcept;
    BattleView& operator=(BattleView&&) noexcept;

    void set_options(const Options& options);
    /// Give it the viewport before the first `draw`, and again when the window changes.
    Camera& camera();
    const Camera& camera() const;

    /// Call once a tick, and once for the frame before the first. Effects age only here, so they stop
    /// in a pause and slow with the game. The camera leads towards `aim`, a point in the world.
    void advance(const Frame& frame, std::optional<Vec2> aim = std::nullopt);
    /// Forgets every frame, mark and effect: for a restart, or a jump in a replay. The zoom is kept.
    void restart();
    /// Restarts on another map of the same size and world. Only the ground that differs is baked again.
    void restart_on(const Scene& scene);
    /// Whose tank the camera follows, and whose instruments are shown. Seat 0 at first.
    void follow(Seat seat);
    /// Makes the camera follow this point instead of a tank.
    void look_at(std::optional<Vec2> point);
    /// A faint tank from another run, or null for none. Call once a tick.
    void set_ghost(const TankState* tank);

    /// Covers the whole target. `blend` runs from 0, the frame before last, to 1, the last.
    /// It leaves the painter drawing normally, in pixels.
    void draw(platform::Painter& painter, float blend = 1);
    /// Apart from `draw`, so that it can go above the HUD. `pixel` is where the player aims.
    void draw_crosshair(platform::Painter& painter, Vec2 pixel) const;
    /// As large as fits in `place`, which is in the painter's present units.
    void draw_minimap(platform::Painter& painter, platform::Rect place);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace ib::view
