#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

/// With a dotted line that runs to its gate, until it is pressed.
void draw_switch(const DrawPass& pass, const SwitchState& plate) {
    if (!plate.pressed) {
        constexpr float pitch = 0.45F;
        const Vec2 way = normalized(plate.gate - plate.position);
        const int dots = static_cast<int>(distance(plate.position, plate.gate) / pitch);
        for (int dot = 1; dot < dots; ++dot) {
            const Vec2 at =
                plate.position + way * (pitch * (static_cast<float>(dot) + fraction_of(pass.cycles(0.8F))));
            if (pass.shows(at, 0.1F)) {
                pass.painter.disc(at, 0.06F, faded(ink, 0.25F));
                pass.painter.disc(at, 0.04F, faded(pass.signals.warning, 0.75F));
            }
        }
        const float ripple = fraction_of(pass.cycles(0.7F));
        pass.painter.ring(plate.position, mix(0.45F, 0.9F, ripple), 0.05F,
                          faded(pass.signals.warning, 1 - ripple));
    }
    pass.put(plate.pressed ? "marks/switch_down" : "marks/switch_up", {plate.position});
}

void draw_exit(const DrawPass& pass, Vec2 at) {
    const bool ours = site_of(pass.frame.objective.goal) != Site::convoy_exit;
    const Colour colour = ours ? pass.signals.good : pass.signals.enemy;
    pass.glow(at, 1.6F, faded(colour, 0.5F));
    pass.put("marks/exit", {at, 0, 1, ours ? white : lightened(colour, 0.75F)});
    for (const float offset : {0.0F, 0.5F}) {
        const float phase = fraction_of(pass.cycles(0.5F) + offset);
        pass.painter.ring(at, mix(1.4F, 0.7F, phase), 0.06F, faded(colour, 0.8F * pulse(phase)));
    }
}

void draw_mine(const DrawPass& pass, const MineState& mine) {
    const Colour colour = pass.colour_of(mine.team, mine.shooter);
    const std::string_view name = is_players(mine.team) ? "shots/mine" : "shots/enemy_mine";
    if (mine.armed) {
        pass.dashed_ring(mine.position, mine.trigger_radius, 10, 0.5F, pass.cycles(0.05F) * 360, 0.04F,
                         faded(colour, 0.7F));
    }
    const Pose pose{mine.position, 0, mine.tripped ? 1.2F : 1, mine.armed ? white : rgb(0xa0a0a0)};
    pass.put_shadow(name, pose, 0.1F);
    pass.put(pass.painted(name, mine.team, mine.shooter), pose);
    if (const SeatLook* const owner = owner_among(pass.seats, mine.team, mine.shooter)) {
        pass.put(owner->badge, {mine.position, 0, 0.6F, owner->colour()});
    }
    if (mine.tripped) {
        pass.glow(mine.position, 1, lightened(colour, 0.4F));
    } else if (mine.armed) {
        pass.glow(mine.position, 0.32F, faded(lightened(colour, 0.4F), pulse(pass.cycles(1.2F))));
    }
}

/// The blast's true reach, and a ring that meets it at the moment of landing.
void draw_landing(const DrawPass& pass, const LobState& lob) {
    const Colour colour = faded(pass.colour_of(lob.team, lob.shooter), ramp(0, 0.08F, lob.progress));
    const float radius = lob.blast_radius;
    pass.painter.disc(lob.landing, radius * lob.progress, faded(colour, 0.22F));
    pass.painter.ring(lob.landing, radius * lob.progress, 0.04F, faded(colour, 0.7F));
    pass.painter.ring(lob.landing, radius, 0.13F, faded(ink, 0.6F));
    pass.painter.ring(lob.landing, radius, 0.06F, lightened(colour, 0.15F));
    for (const Degrees angle : {45.0F, 135.0F, 225.0F, 315.0F}) {
        const Vec2 spoke = direction(angle);
        pass.painter.line(lob.landing + spoke * (radius - 0.3F), lob.landing + spoke * radius, 0.07F, colour);
        pass.painter.line(lob.landing + spoke * 0.08F, lob.landing + spoke * 0.26F, 0.06F, colour);
    }
}

void draw_arrival(const DrawPass& pass, const ArrivalState& arrival) {
    const Colour colour =
        faded(arrival.ally ? pass.signals.player : pass.signals.enemy, ramp(0, 0.1F, arrival.progress));
    const float radius = arrival.radius + 0.3F;
    pass.glow(arrival.position, radius * (0.6F + arrival.progress), faded(ink, 0.7F * arrival.progress));
    pass.painter.ring(arrival.position, radius, 0.16F, faded(ink, 0.65F));
    pass.painter.arc(arrival.position, radius, -90, 360 * arrival.progress, 0.09F, lightened(colour, 0.2F));
    pass.put(arrival.ally ? "effects/marked" : "effects/danger",
             {arrival.position, 0, 0.9F + 0.3F * arrival.progress, lightened(colour, 0.2F)});
    for (const Degrees angle : {45.0F, 135.0F, 225.0F, 315.0F}) {
        const Vec2 out = direction(angle);
        const Vec2 tip = arrival.position + out * (radius + 0.12F + 0.5F * (1 - ease_out(arrival.progress)));
        pass.inked({tip + (out + perpendicular(out)) * 0.16F, tip, tip + (out - perpendicular(out)) * 0.16F},
                   0.07F, colour);
    }
}

/// The new ground spreads from the middle of each tile, inside a line of warning.
void draw_patch(const DrawPass& pass, const PatchState& patch) {
    const Rect area = area_of(patch);
    const float presence = ramp(0, 0.1F, patch.progress);
    const Colour colour = faded(plan_colour(pass.look, patch.surface), 0.8F * presence);
    const float side = mix(0.2F, 0.85F, patch.progress);
    for (const Tile tile :
         TileBlock{tile_at(pass.visible.top_left()), tile_at(pass.visible.bottom_right())}) {
        if (area.contains(centre_of(tile))) {
            pass.painter.rect(Rect::around(centre_of(tile), {side, side}), colour);
        }
    }
    pass.painter.rounded_outline(area.inset(-0.04F), 0.14F, 0.16F, faded(ink, 0.6F * presence));
    pass.painter.rounded_outline(area, 0.1F, 0.08F,
                                 faded(pass.signals.warning, presence * mix(0.6F, 1, pulse(pass.cycles(2)))));
}

} // namespace

void draw_markings(const DrawPass& pass) {
    const Frame& frame = pass.frame;
    for (const PatchState& patch : frame.patches) {
        draw_patch(pass, patch);
    }
    for (const SwitchState& plate : frame.switches) {
        draw_switch(pass, plate);
    }
    if (frame.objective.exit) {
        draw_exit(pass, *frame.objective.exit);
    }
    for (const MineState& mine : frame.mines) {
        if (pass.shows(mine.position, mine.trigger_radius + 1)) {
            draw_mine(pass, mine);
        }
    }
    for (const LobState& lob : frame.lobs) {
        draw_landing(pass, lob);
    }
    for (const ArrivalState& arrival : frame.arrivals) {
        draw_arrival(pass, arrival);
    }
}

} // namespace ib::view
