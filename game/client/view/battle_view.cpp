#include "client/view/battle_view.hpp"

#include "base/core/contract.hpp"
#include "client/view/actors/actors.hpp"
#include "client/view/effects/reactions.hpp"
#include "client/view/effects/trails.hpp"
#include "client/view/instruments/instruments.hpp"
#include "client/view/terrain/moving_scenery.hpp"

namespace ib::view {
namespace {

Degrees mix_angles(Degrees from, Degrees to, float blend) {
    return from + turn_between(from, to) * blend;
}

template <class State, class BlendRest>
void blend_list(const std::vector<State>& before, std::vector<State>& states, float blend,
                BlendRest blend_rest) {
    for (State& state : states) {
        if (const State* was = find_by_id(before, state.id)) {
            state.position = mix(was->position, state.position, blend);
            blend_rest(*was, state);
        }
    }
}

/// Makes `between` a copy of `after` with all that moves put back part of the way to `before`.
/// `blend` runs from 0, which is `before`, to 1.
void blend_frames(const Frame& before, const Frame& after, float blend, Frame& between) {
    between = after;
    const auto nothing_else = [](const auto& /*was*/, auto& /*state*/) {};
    blend_list(before.tanks, between.tanks, blend, [&](const TankState& was, TankState& tank) {
        tank.hull = mix_angles(was.hull, tank.hull, blend);
        tank.turret = mix_angles(was.turret, tank.turret, blend);
    });
    blend_list(before.missiles, between.missiles, blend, [&](const MissileState& was, MissileState& missile) {
        missile.heading = mix_angles(was.heading, missile.heading, blend);
    });
    blend_list(before.lobs, between.lobs, blend, [&](const LobState& was, LobState& lob) {
        lob.height = mix(was.height, lob.height, blend);
        lob.progress = mix(was.progress, lob.progress, blend);
    });
    blend_list(before.props, between.props, blend, [&](const PropState& was, PropState& prop) {
        prop.angle = mix_angles(was.angle, prop.angle, blend);
    });
    blend_list(before.shells, between.shells, blend, nothing_else);
    blend_list(before.flares, between.flares, blend, nothing_else);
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
        std::vector<DelayedBlast> delayed_blasts;
        FlashLimiter big_flashes;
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
    Seat seat = 0;
    std::optional<Vec2> subject;
    Recent recent;
    Frame blended;

    Moment now(float blend) const { return (recent.ticks - 1 + Moment{blend}) / ticks_per_second; }
    /// In pixels: a tile at the usual zoom.
    float unit() const { return std::min(camera.viewport().y / 18, camera.viewport().x / 24); }

    DrawPass pass_for(Painter& painter, const Frame& frame, float blend,
                      platform::Transform transform) const {
        const auto in_tiles = [&](Rect pixels) {
            return Rect::between(transform.from_pixels(pixels.top_left()),
                                 transform.from_pixels(pixels.bottom_right()));
        };
        return {.painter = painter,
                .frame = frame,
                .seat = seat,
                .looks = looks,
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

    void draw_battle(const DrawPass& pass, float blend) const;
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
        parts.minimap.invalidate();
    }
    if (frame.tanks.empty()) {
        return;
    }
    expects(parts.seat < frame.cockpits.size(), "the view follows a seat that the battle has");
    std::swap(recent.before, recent.latest);
    recent.latest = frame;
    const TankState& own_tank = frame.player(parts.seat);
    const Vec2 subject = parts.subject.value_or(own_tank.position);
    if (recent.ticks++ == 0) {
        parts.camera.jump_to(subject);
    }
    parts.camera.follow(subject, aim);

    const Moment now = parts.now(1);
    recent.shake.advance();
    recent.particles.advance(now, parts.options.quality);
    recent.trails.advance(frame, parts.looks, now);
    recent.tanks.advance(frame, now);

    constexpr float margin = 8;
    const Bursts bursts{
        recent.particles, parts.terrain, recent.random, recent.big_flashes, parts.look, parts.options, now};
    const Reactions reactions{.bursts = bursts,
                              .looks = parts.looks,
                              .signals = parts.looks.signals(parts.options.palette),
                              .tanks = recent.tanks,
                              .shake = recent.shake,
                              .delayed_blasts = recent.delayed_blasts,
                              .frame = frame,
                              .own_tank = own_tank,
                              .nearby = parts.camera.visible().inset(-margin)};
    for (const Event& event : frame.events) {
        reactions.to_event(event);
    }
    reactions.to_state();
}

void BattleView::restart() {
    parts_->recent = {};
    parts_->terrain.forget_decals();
    parts_->terrain.catch_up({});
    parts_->minimap.invalidate();
}

void BattleView::restart_on(const Scene& scene) {
    restart();
    parts_->terrain.change_map(scene);
}

void BattleView::follow(Seat seat) {
    parts_->seat = seat;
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

    const DrawPass pass = parts.pass_for(painter, parts.blended, blend, transform);
    parts.terrain.draw(pass, camera.settled_pixels_per_tile());
    draw_waves(pass, parts.terrain.map());
    if (parts.blended.tanks.empty()) {
        draw_bushes(pass, parts.terrain.map());
    } else {
        parts.draw_battle(pass, blend);
    }
    painter.set_transform({});
    painter.flush();
}

void BattleView::Parts::draw_battle(const DrawPass& pass, float blend) const {
    pass.painter.set_blend(Blend::additive);
    draw_ground_light(pass);
    recent.particles.draw(pass, Layer::ground_light);
    pass.painter.set_blend(Blend::normal);

    draw_markings(pass);
    draw_underlays(pass);
    recent.particles.draw(pass, Layer::ground);
    draw_props(pass, recent.tanks);
    if (std::optional<TankState> ghost = recent.ghost) {
        ghost->position = mix(recent.ghost_before, ghost->position, blend);
        draw_ghost(pass, *ghost);
    }
    draw_tanks(pass, recent.tanks);
    draw_bushes(pass, terrain.map());
    draw_concealed_tanks(pass, recent.tanks);

    recent.particles.draw(pass, Layer::smoke);
    draw_players_again(pass, recent.tanks);
    recent.trails.draw_shadows(pass);
    recent.trails.draw(pass);
    recent.particles.draw(pass, Layer::fire);
    draw_weather(pass);
    pass.painter.set_blend(Blend::additive);
    recent.particles.draw(pass, Layer::light);
    pass.painter.set_blend(Blend::normal);

    // Whatever can hurt goes above the smoke and fire.
    draw_auras(pass);
    draw_shots(pass);
    draw_overheads(pass, recent.tanks);
    if (options.instruments && pass.frame.outcome == Outcome::running) {
        draw_locks(pass, recent.tanks);
        draw_arcs(pass);
        draw_edge_markers(pass);
        draw_warnings(pass, recent.tanks);
    }
}

void BattleView::draw_crosshair(Painter& painter, Vec2 pixel) const {
    const Parts& parts = *parts_;
    const Frame& frame = parts.recent.latest;
    const Moment fired =
        frame.tanks.empty() ? long_ago : parts.recent.tanks.of(frame.player(parts.seat).id).fired;
    const float spread = smooth_ramp(0.25F, 0, static_cast<Seconds>(parts.now(1) - fired));
    const platform::Transform transform = painter.transform();
    painter.set_transform({});
    draw_crosshair_at(painter, pixel, parts.unit(), spread,
                      parts.looks.signals(parts.options.palette).player);
    painter.set_transform(transform);
}

void BattleView::draw_minimap(Painter& painter, Rect place) {
    Parts& parts = *parts_;
    const DrawPass pass = parts.pass_for(painter, parts.recent.latest, 1, parts.camera.transform());
    const Rect covered = parts.minimap.draw(pass, parts.terrain.map(), place);
    parts.minimap_pixels = painter.transform().to_pixels(covered);
    painter.flush();
}

} // namespace ib::view
