#pragma once

#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "client/view/camera.hpp"
#include "client/view/closeup.hpp"
#include "client/view/darkness/darkness.hpp"
#include "client/view/effects/boss_deaths.hpp"
#include "client/view/effects/celebrations.hpp"
#include "client/view/effects/reactions.hpp"
#include "client/view/effects/trails.hpp"
#include "client/view/instruments/instruments.hpp"
#include "client/view/looks.hpp"
#include "client/view/options.hpp"

namespace ib::view {

/// The picture of one battle, made from its frames alone. It draws no text, and no tank that is hidden.
/// A battle of several seats is shown to them all, each in its livery, by one camera.
class BattleView {
public:
    BattleView(const Looks& looks, const Scene& scene, const Options& options = {});

    const Options& options() const { return options_; }
    void set_options(const Options& options) { options_ = options; }
    /// Give it the viewport before the first `draw`, and again when the window changes.
    Camera& camera() { return camera_; }
    const Camera& camera() const { return camera_; }

    /// Call once a tick, and once for the frame before the first. Effects age only here, so they stop
    /// in a pause and slow with the game. The camera leads towards `aim`, a point in the world.
    void advance(const Frame& whole, std::optional<Vec2> aim = std::nullopt);
    /// Forgets every frame, mark and effect: for a restart, or a jump in a replay. The zoom is kept.
    void restart();
    /// Restarts on another map of the same size and world. Only the ground that differs is baked again.
    void restart_on(const Scene& scene);
    /// Makes the camera follow this point instead of the players.
    void look_at(std::optional<Vec2> point) { subject_ = point; }
    /// For the next `advance` alone: closes in on that boss, which is dim while `power` is below 1, and
    /// shakes the ground when it gets there.
    void present_boss(Id boss, float power) { recent_.presented = {boss, power}; }
    /// A faint tank from another run, or null for none. Call once a tick.
    void set_ghost(const TankState* tank);

    Celebrations& celebrations() { return recent_.celebrations; }
    const Celebrations& celebrations() const { return recent_.celebrations; }

    /// Covers the whole target. `blend` runs from 0, the frame before last, to 1, the last.
    /// It leaves the painter drawing normally, in pixels.
    void draw(platform::Painter& painter, float blend = 1);
    /// What was last drawn, for labels that must keep step with it.
    const Frame& shown() const { return blended_; }
    /// Empty for a battle of one seat.
    std::span<const SeatLook> seats() const { return seats_; }
    const Terrain& terrain() const { return terrain_; }
    float blend() const { return blend_; }
    /// It was magnified, so the camera does not say where things were drawn.
    bool closing_in() const { return closing_in_; }
    /// Apart from `draw`, so that it can go above the HUD. `pixel` is where the player aims.
    void draw_crosshair(platform::Painter& painter, Vec2 pixel, Seat seat = 0) const;
    /// As large as fits in `place`, which is in the painter's present units.
    void draw_minimap(platform::Painter& painter, platform::Rect place);

private:
    struct Presented {
        Id boss = Id::none;
        float power = 0;
    };

    /// All that a restart forgets.
    struct Recent {
        Ticks ticks = 0;
        Frame before;
        Frame latest;
        Framing framing; ///< of several players
        Random random{1};
        TankMemory tanks;
        Particles particles;
        Trails trails;
        Celebrations celebrations;
        BossDeaths boss_deaths;
        Closeup closeup;
        Presented presented;
        Shake shake;
        std::vector<DelayedBlast> delayed_blasts;
        FlashLimiter big_flashes;
        std::optional<TankState> ghost;
        Vec2 ghost_before;
    };

    Moment now(float blend = 1) const { return (recent_.ticks - 1 + Moment{blend}) / ticks_per_second; }
    /// In pixels: a tile at the usual zoom.
    float unit() const { return std::min(camera_.viewport().y / 18, camera_.viewport().x / 24); }
    const SignalColours& signals() const { return looks_.signals(options_.palette); }
    DrawPass pass_for(Painter& painter, const Frame& frame, float blend, platform::Transform transform) const;
    void move_camera(const TankState* presented, std::optional<Vec2> aim);
    std::optional<Closeup::Subject> closeup_subject(const TankState* presented) const;
    void draw_battle(const DrawPass& pass, float blend);
    void draw_night(const DrawPass& pass);

    Looks looks_;
    WorldLook look_;
    Options options_;
    Camera camera_;
    Terrain terrain_;
    Darkness darkness_;
    Minimap minimap_;
    Rect minimap_pixels_; ///< as last drawn
    std::vector<SeatLook> seats_;
    std::optional<Vec2> subject_;
    Recent recent_;
    Frame blended_;
    float blend_ = 1;
    bool closing_in_ = false;
};

} // namespace ib::view
