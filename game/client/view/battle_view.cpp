#include "client/view/battle_view.hpp"

#include "client/view/actors/actors.hpp"
#include "client/view/framing.hpp"
#include "client/view/instruments/seat_marks.hpp"
#include "client/view/terrain/bushes.hpp"
#include "client/view/terrain/moving_scenery.hpp"
#include "client/view/terrain/workings.hpp"

#include <utility>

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
    blend_list(before.mines, between.mines, blend, nothing_else);
    blend_list(before.flares, between.flares, blend, nothing_else);
    for (std::size_t index = 0; index < std::min(before.lights.size(), after.lights.size()); ++index) {
        const LightState& was = before.lights[index];
        if (LightState& light = between.lights[index];
            light.bearer == was.bearer && light.bearer != Id::none) {
            light.position = mix(was.position, light.position, blend);
            light.heading = mix_angles(was.heading, light.heading, blend);
        }
    }
}

} // namespace

BattleView::BattleView(const Looks& looks, const Scene& scene, const Options& options)
    : looks_(looks), look_(looks.of(scene)), options_(options),
      camera_(corner_of({scene.surfaces.width(), scene.surfaces.height()})), terrain_(scene) {}

void BattleView::advance(const Frame& whole, std::optional<Vec2> aim) {
    if (terrain_.catch_up(whole.tile_changes)) {
        minimap_.invalidate();
    }
    if (whole.tanks.empty()) {
        return;
    }
    std::swap(recent_.before, recent_.latest);
    recent_.latest = whole;
    remove_hidden(recent_.latest);
    const Frame& frame = recent_.latest;
    seats_ = seat_looks(frame, looks_, options_);
    const auto [presented_id, power] = std::exchange(recent_.presented, {});
    const TankState* const presented = find_by_id(frame.tanks, presented_id);
    const bool was_dim = recent_.ticks > 0 && std::as_const(recent_.tanks).of(presented_id).power < 1;
    move_camera(presented, aim);
    ++recent_.ticks;

    terrain_.set_time(now());
    recent_.shake.advance();
    // Several players raise several times the smoke and sparks, which would hide them, so each burst is
    // thinner.
    Options thinned = options_;
    thinned.quality = seats_.empty() ? options_.quality : Quality::low;
    const bool between = !seats_.empty() && options_.quality == Quality::high;
    recent_.particles.advance(now(), between ? Quality::medium : thinned.quality);
    recent_.trails.advance(frame, looks_, now());
    // One player's trick does not stop the others' fight, unless it has ended it.
    const bool may_linger = seats_.empty() || frame.outcome != Outcome::running;
    recent_.celebrations.advance(frame, may_linger ? options_.shake : 0);
    recent_.tanks.advance(whole, now());
    recent_.boss_deaths.advance(recent_.before, frame, now());
    recent_.closeup.advance(closeup_subject(presented));

    constexpr float margin = 8;
    const Bursts bursts{recent_.particles, terrain_, recent_.random, recent_.big_flashes, look_,
                        thinned,           now()};
    const Reactions reactions{.bursts = bursts,
                              .looks = looks_,
                              .signals = signals(),
                              .tanks = recent_.tanks,
                              .shake = recent_.shake,
                              .delayed_blasts = recent_.delayed_blasts,
                              .before = recent_.before,
                              .frame = frame,
                              .seats = seats_,
                              .nearby = camera_.visible().inset(-margin)};
    for (const Event& event : frame.events) {
        reactions.to_event(event);
    }
    reactions.to_state();
    reactions.to_hidden_tanks(whole);
    if (presented != nullptr) {
        recent_.tanks.of(presented_id).power = power;
        if (was_dim && power >= 1) {
            bursts.shock_wave(presented->position, presented->radius, signals().enemy);
            recent_.shake.rumble(1);
        }
    }
}

void BattleView::move_camera(const TankState* presented, std::optional<Vec2> aim) {
    const Frame& frame = recent_.latest;
    const bool first = recent_.ticks == 0;
    const Audience several = frame.round ? Audience::rivals : Audience::friends;
    camera_.set_audience(seats_.empty() ? Audience::one : several);
    if (seats_.empty() || presented != nullptr || subject_) {
        const Vec2 subject =
            presented != nullptr ? presented->position : subject_.value_or(frame.player(0).position);
        if (first) {
            camera_.jump_to(subject);
        }
        camera_.follow(subject, aim);
        return;
    }
    std::vector<Sitter> sitters;
    for (Seat seat = 0; seat < seats_.size(); ++seat) {
        if (frame.player(seat).health > 0 || (first && frame.outcome == Outcome::lost)) {
            sitters.push_back({frame.player(seat).position, !options_.bots[seat]});
        }
    }
    // With nobody left, it stays on the last to fall.
    recent_.framing = sitters.empty() ? recent_.framing : framing_of(sitters, camera_);
    camera_.hold(recent_.framing, first);
}

std::optional<Closeup::Subject> BattleView::closeup_subject(const TankState* presented) const {
    if (presented != nullptr) {
        return Closeup::Subject{presented->position, 1.7F, true};
    }
    const std::optional<Vec2> dying = recent_.boss_deaths.focus(now());
    const bool won = recent_.latest.outcome == Outcome::won;
    return dying && won ? std::optional(Closeup::Subject{*dying, 1.3F}) : std::nullopt;
}

void BattleView::restart() {
    recent_ = {};
    terrain_.forget_decals();
    terrain_.catch_up({});
    minimap_.invalidate();
}

void BattleView::restart_on(const Scene& scene) {
    restart();
    terrain_.change_map(scene);
}

void BattleView::set_ghost(const TankState* tank) {
    if (tank == nullptr) {
        recent_.ghost.reset();
        return;
    }
    recent_.ghost_before = recent_.ghost.value_or(*tank).position;
    recent_.ghost = *tank;
}

DrawPass BattleView::pass_for(Painter& painter, const Frame& frame, float blend,
                              platform::Transform transform) const {
    const auto in_tiles = [&](Rect pixels) {
        return Rect::between(transform.from_pixels(pixels.top_left()),
                             transform.from_pixels(pixels.bottom_right()));
    };
    return {.painter = painter,
            .frame = frame,
            .looks = looks_,
            .look = look_,
            .signals = signals(),
            .options = options_,
            .now = now(blend),
            .visible = in_tiles(Rect::between({}, camera_.viewport())),
            .clear_area = in_tiles(camera_.clear_area()),
            .minimap = camera_.scrolls() ? in_tiles(minimap_pixels_) : Rect{},
            .detail =
                sprite_detail(std::sqrt(camera_.settled_pixels_per_tile() * camera_.least_pixels_per_tile())),
            .unit = unit() / transform.scale,
            .seats = seats_};
}

void BattleView::draw(Painter& painter, float blend) {
    if (camera_.viewport() != painter.size()) {
        camera_.set_viewport(painter.size());
    }
    blend_ = blend;
    camera_.set_blend(blend);
    blend_frames(recent_.before, recent_.latest, blend, blended_);
    seats_ = seat_looks(blended_, looks_, options_);
    recent_.boss_deaths.hide_wrecks(blended_, now(blend));

    platform::Transform transform =
        recent_.celebrations.leaning(camera_.transform(), Rect::between({}, painter.size()), options_);
    transform = recent_.closeup.applied_to(transform, painter.size(), blend, options_);
    closing_in_ = transform.scale > camera_.transform().scale * 1.002F;
    const Vec2 shake = recent_.shake.offset(now(blend), blend) * (options_.shake * unit());
    transform.origin += {std::round(shake.x), std::round(shake.y)};
    painter.set_transform(transform);

    const DrawPass pass = pass_for(painter, blended_, blend, transform);
    terrain_.draw(pass, camera_.settled_pixels_per_tile(), camera_.least_pixels_per_tile());
    draw_waves(pass, terrain_.map());
    draw_workings(pass, terrain_.map());
    if (blended_.tanks.empty()) {
        draw_bushes(pass, terrain_.map(), terrain_.landmarks());
    } else {
        draw_battle(pass, blend);
    }
    painter.set_transform({});
    painter.flush();
}

void BattleView::draw_battle(const DrawPass& pass, float blend) {
    pass.painter.set_blend(Blend::additive);
    draw_headlights(pass);
    draw_ground_light(pass);
    recent_.particles.draw(pass, Layer::ground_light);
    pass.painter.set_blend(Blend::normal);

    draw_markings(pass);
    draw_underlays(pass);
    draw_relays(pass);
    recent_.particles.draw(pass, Layer::ground);
    draw_props(pass, recent_.tanks);
    draw_fallen_players(pass, recent_.tanks);
    if (std::optional<TankState> ghost = recent_.ghost) {
        ghost->position = mix(recent_.ghost_before, ghost->position, blend);
        draw_ghost(pass, *ghost);
    }
    recent_.boss_deaths.draw_hulls(pass);
    draw_tanks(pass, recent_.tanks);
    draw_bushes(pass, terrain_.map(), terrain_.landmarks());
    draw_concealed_tanks(pass, recent_.tanks);
    draw_workings_above(pass, terrain_.map());

    recent_.particles.draw(pass, Layer::smoke);
    if (pass.frame.darkness > 0) {
        draw_weather(pass); // so that it shows in the beams
    }
    draw_night(pass);
    recent_.celebrations.draw_hush(pass, blend);
    if (!pass.shared()) { // or else their badges stand above the smoke
        draw_players_again(pass, recent_.tanks);
    }
    recent_.trails.draw_shadows(pass);
    recent_.trails.draw(pass);
    recent_.celebrations.draw(pass, blend);
    recent_.particles.draw(pass, Layer::fire);
    recent_.boss_deaths.draw_above(pass);
    if (pass.frame.darkness == 0) {
        draw_weather(pass);
    }
    pass.painter.set_blend(Blend::additive);
    recent_.particles.draw(pass, Layer::light);
    pass.painter.set_blend(Blend::normal);

    // Whatever can hurt goes above the smoke and fire.
    draw_auras(pass);
    draw_shots(pass);
    const bool aiming = options_.instruments && pass.frame.outcome == Outcome::running;
    if (aiming) {
        draw_lock_haloes(pass);
    }
    draw_overheads(pass, recent_.tanks);
    if (aiming) {
        draw_locks(pass, recent_.tanks);
        draw_arcs(pass);
        draw_edge_markers(pass);
        draw_warnings(pass, recent_.tanks);
    }
    if (options_.instruments && pass.shared()) {
        draw_seat_marks(pass, recent_.tanks);
        if (pass.frame.outcome == Outcome::running && !closing_in_) {
            draw_stragglers(pass, recent_.tanks, terrain_.map());
        }
    }
}

/// The dark, and then once more all that shows through it.
void BattleView::draw_night(const DrawPass& pass) {
    const float darkness = darkness_.draw(pass, terrain_.map());
    if (darkness == 0) {
        return;
    }
    const float opacity = pass.painter.opacity();
    pass.painter.set_opacity(opacity * darkness);
    pass.painter.set_blend(Blend::additive);
    draw_bulbs(pass);
    pass.painter.set_blend(Blend::normal);
    draw_markings(pass);
    draw_underlays(pass);
    draw_props_again(pass);
    draw_fallen_players(pass, recent_.tanks);
    recent_.boss_deaths.draw_hulls(pass);
    draw_tanks_again(pass, recent_.tanks);
    draw_concealed_tanks(pass, recent_.tanks);
    pass.painter.set_opacity(opacity);
}

void BattleView::draw_crosshair(Painter& painter, Vec2 pixel, Seat seat) const {
    const Frame& frame = recent_.latest;
    const Moment fired = frame.tanks.empty() ? long_ago : recent_.tanks.of(frame.player(seat).id).fired;
    const float spread = smooth_ramp(0.25F, 0, static_cast<Seconds>(now() - fired));
    const platform::Transform transform = painter.transform();
    painter.set_transform({});
    const SeatLook* const own = seat < seats_.size() ? &seats_[seat] : nullptr;
    draw_crosshair_at(painter, pixel, unit(), spread, own != nullptr ? own->colour() : signals().player);
    if (own != nullptr) {
        painter.icon(own->badge, Rect::around(pixel + Vec2{0.4F, 0.4F} * unit(), Vec2{0.4F, 0.4F} * unit()),
                     0, own->colour());
    }
    painter.set_transform(transform);
}

void BattleView::draw_minimap(Painter& painter, Rect place) {
    const DrawPass pass = pass_for(painter, recent_.latest, 1, camera_.transform());
    const Rect covered = minimap_.draw(pass, terrain_.map(), place);
    minimap_pixels_ = painter.transform().to_pixels(covered);
    painter.flush();
}

} // namespace ib::view
