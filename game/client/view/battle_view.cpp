#include "client/view/battle_view.hpp"

#include "client/view/actors/actors.hpp"
#include "client/view/blending.hpp"
#include "client/view/effects/reactions.hpp"
#include "client/view/effects/trails.hpp"
#include "client/view/effects/weather.hpp"
#include "client/view/instruments/instruments.hpp"
#include "client/view/instruments/minimap.hpp"
#include "client/view/terrain/living.hpp"

namespace ib::view {
namespace {

/// Turned sprites are sharper if rasterised a little large. Steps of root two spare each zoom its own set.
float sprite_detail(float pixels_per_tile) {
    return std::round(std::exp2(std::ceil(2 * std::log2(pixels_per_tile * 1.2F)) / 2));
}

} // namespace

struct BattleView::Parts {
    /// All that a restart forgets.
    struct Recent {
        Ticks ticks = 0;
        Frame before;
        Frame latest;
        Random random{1};
        TankMemory tanks;
        Particles particles;
        Trails trails;
        Shake shake;
        Aftershocks aftershocks;
        FlashGate big_flashes;
        std::optional<TankState> ghost;
        Vec2 ghost_before;
    };

    Looks looks;
    WorldLook look;
    Options options;
    Camera camera;
    Terrain terrain;
    Minimap minimap;
    Rect minimap_pixels; ///< as last drawn
    std::optional<Vec2> subject;
    Recent recent;
    Frame blended;

    Moment now(float blend) const { return (recent.ticks - 1 + Moment{blend}) / ticks_per_second; }
    /// In pixels: a tile at the usual zoom.
    float unit() const { return std::min(camera.viewport().y / 18, camera.viewport().x / 24); }

    Stage stage(Painter& painter, const Frame& frame, float blend, platform::Transform transform) const {
        const auto in_tiles = [&](Rect pixels) {
            return Rect::between(transform.from_pixels(pixels.top_left()),
                                 transform.from_pixels(pixels.bottom_right()));
        };
        return {.painter = painter,
                .frame = frame,
                .look = look,
                .signals = looks.signals(options.palette),
                .options = options,
                .now = now(blend),
                .visible = in_tiles(Rect::between({}, camera.viewport())),
                .clear_area = in_tiles(camera.clear_area()),
                .minimap = camera.scrolls() ? in_tiles(minimap_pixels) : Rect{},
                .detail = sprite_detail(camera.settled_pixels_per_tile()),
                .unit = unit() / transform.scale};
    }

    void draw_battle(const Stage& stage, float blend) const;
};

BattleView::BattleView(const Looks& looks, const Scene& scene, const Options& options)
    : parts_(std::make_unique<Parts>(
          Parts{looks, looks.world(scene.world), options,
                Camera(corner_of({scene.surfaces.width(), scene.surfaces.height()})), Terrain(scene)})) {}

BattleView::~BattleView() = default;
BattleView::BattleView(BattleView&&) noexcept = default;
BattleView& BattleView::operator=(BattleView&&) noexcept = default;

void BattleView::set_options(const Options& options) {
    parts_->options = options;
}

Camera& BattleView::camera() {
    return parts_->camera;
}

const Camera& BattleView::camera() const {
    return parts_->camera;
}

void BattleView::advance(const Frame& frame, std::optional<Vec2> aim) {
    Parts& parts = *parts_;
    Parts::Recent& recent = parts.recent;
    if (parts.terrain.catch_up(frame.tile_changes)) {
        parts.minimap.spoil();
    }
    if (frame.tanks.empty()) {
        return;
    }
    std::swap(recent.before, recent.latest);
    recent.latest = frame;
    const Vec2 subject = parts.subject.value_or(frame.player().position);
    if (recent.ticks++ == 0) {
        parts.camera.jump_to(subject);
    }
    parts.camera.follow(subject, aim);

    const Moment now = parts.now(1);
    recent.shake.advance();
    recent.particles.advance(now, parts.options.quality);
    recent.trails.advance(frame, now);
    recent.tanks.advance(frame, now);

    constexpr float margin = 8;
    const Bursts bursts{
        recent.particles, parts.terrain, recent.random, recent.big_flashes, parts.look, parts.options, now};
    const Reactions reactions{
        bursts, parts.looks.signals(parts.options.palette), recent.tanks, recent.shake, recent.aftershocks,
        frame,  parts.camera.visible().inset(-margin)};
    for (const Event& event : frame.events) {
        reactions.to_event(event);
    }
    reactions.to_state();
}

void BattleView::restart() {
    parts_->recent = {};
    parts_->terrain.forget_scars();
    parts_->terrain.catch_up({});
    parts_->minimap.spoil();
}

void BattleView::restart_on(const Scene& scene) {
    restart();
    parts_->terrain.change_map(scene);
}

void BattleView::look_at(std::optional<Vec2> point) {
    parts_->subject = point;
}

void BattleView::set_ghost(const TankState* tank) {
    Parts::Recent& recent = parts_->recent;
    if (tank == nullptr) {
        recent.ghost.reset();
        return;
    }
    recent.ghost_before = recent.ghost.value_or(*tank).position;
    recent.ghost = *tank;
}

void BattleView::draw(Painter& painter, float blend) {
    Parts& parts = *parts_;
    Camera& camera = parts.camera;
    if (camera.viewport() != painter.size()) {
        camera.set_viewport(painter.size());
    }
    camera.set_blend(blend);
    blend_frames(parts.recent.before, parts.recent.latest, blend, parts.blended);

    platform::Transform transform = camera.transform();
    const Vec2 shake =
        parts.recent.shake.offset(parts.now(blend), blend) * (parts.options.shake * parts.unit());
    transform.origin += {std::round(shake.x), std::round(shake.y)};
    painter.set_transform(transform);

    const Stage stage = parts.stage(painter, parts.blended, blend, transform);
    parts.terrain.draw(stage, camera.settled_pixels_per_tile());
    draw_waves(stage, parts.terrain.land());
    if (parts.blended.tanks.empty()) {
        draw_bushes(stage, parts.terrain.land());
    } else {
        parts.draw_battle(stage, blend);
    }
    painter.set_transform({});
    painter.flush();
}

void BattleView::Parts::draw_battle(const Stage& stage, float blend) const {
    stage.painter.set_blend(Blend::additive);
    draw_ground_light(stage);
    recent.particles.draw(stage, Layer::ground_light);
    stage.painter.set_blend(Blend::normal);

    draw_markings(stage);
    draw_underlays(stage);
    recent.particles.draw(stage, Layer::ground);
    draw_props(stage, recent.tanks);
    if (std::optional<TankState> ghost = recent.ghost) {
        ghost->position = mix(recent.ghost_before, ghost->position, blend);
        draw_ghost(stage, *ghost);
    }
    draw_tanks(stage, recent.tanks);
    draw_bushes(stage, terrain.land());
    draw_concealed_tanks(stage, recent.tanks);

    recent.particles.draw(stage, Layer::smoke);
    draw_player_again(stage, recent.tanks);
    recent.trails.draw_shadows(stage);
    recent.trails.draw(stage);
    recent.particles.draw(stage, Layer::fire);
    draw_weather(stage);
    stage.painter.set_blend(Blend::additive);
    recent.particles.draw(stage, Layer::light);
    stage.painter.set_blend(Blend::normal);

    // Whatever can hurt goes above the smoke and fire.
    draw_auras(stage);
    draw_shots(stage);
    draw_overheads(stage, recent.tanks);
    if (options.instruments && stage.frame.outcome == Outcome::running) {
        draw_locks(stage, recent.tanks);
        draw_arcs(stage);
        draw_edge_markers(stage);
        draw_warnings(stage, recent.tanks);
    }
}

void BattleView::draw_crosshair(Painter& painter, Vec2 pixel) const {
    const Parts& parts = *parts_;
    const Frame& frame = parts.recent.latest;
    const Moment fired = frame.tanks.empty() ? long_ago : parts.recent.tanks.of(frame.player().id).fired;
    const float spread = smooth_ramp(0.25F, 0, static_cast<Seconds>(parts.now(1) - fired));
    const platform::Transform transform = painter.transform();
    painter.set_transform({});
    draw_crosshair_at(painter, pixel, parts.unit(), spread,
                      parts.looks.signals(parts.options.palette).player);
    painter.set_transform(transform);
}

void BattleView::draw_minimap(Painter& painter, Rect place) {
    Parts& parts = *parts_;
    const Stage stage = parts.stage(painter, parts.recent.latest, 1, parts.camera.transform());
    const Rect covered = parts.minimap.draw(stage, parts.looks, parts.terrain.land(), place);
    parts.minimap_pixels = painter.transform().to_pixels(covered);
    painter.flush();
}

} // namespace ib::view
