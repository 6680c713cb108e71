#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

/// With a dotted line that runs to its gate, until it is pressed.
void draw_switch(const Stage& stage, const SwitchState& plate) {
    if (!plate.pressed) {
        constexpr float pitch = 0.45F;
        const Vec2 way = normalized(plate.gate - plate.position);
        const int dots = static_cast<int>(distance(plate.position, plate.gate) / pitch);
        for (int dot = 1; dot < dots; ++dot) {
            const Vec2 at =
                plate.position + way * (pitch * (static_cast<float>(dot) + fraction_of(stage.cycles(0.8F))));
            if (stage.shows(at, 0.1F)) {
                stage.painter.disc(at, 0.06F, faded(ink, 0.25F));
                stage.painter.disc(at, 0.04F, faded(stage.signals.warning, 0.75F));
            }
        }
        const float ripple = fraction_of(stage.cycles(0.7F));
        stage.painter.ring(plate.position, mix(0.45F, 0.9F, ripple), 0.05F,
                           faded(stage.signals.warning, 1 - ripple));
    }
    stage.put(plate.pressed ? "marks/switch_down" : "marks/switch_up", {plate.position});
}

void draw_exit(const Stage& stage, Vec2 at) {
    const bool ours = site_of(stage.frame.objective.goal) != Site::convoy_exit;
    const Colour colour = ours ? stage.signals.good : stage.signals.enemy;
    stage.glow(at, 1.6F, faded(colour, 0.5F));
    stage.put("marks/exit", {at, 0, 1, ours ? white : lightened(colour, 0.75F)});
    for (const float offset : {0.0F, 0.5F}) {
        const float phase = fraction_of(stage.cycles(0.5F) + offset);
        stage.painter.ring(at, mix(1.4F, 0.7F, phase), 0.06F, faded(colour, 0.8F * pulse(phase)));
    }
}

void draw_mine(const Stage& stage, const MineState& mine) {
    const Colour colour = stage.signals.of(mine.team);
    const std::string_view name = mine.team == Team::friendly ? "shots/mine" : "shots/enemy_mine";
    if (mine.armed) {
        stage.dashed_ring(mine.position, mine.trigger_radius, 10, 0.5F, stage.cycles(0.05F) * 360, 0.04F,
                          faded(colour, 0.7F));
    }
    const Pose pose{mine.position, 0, mine.tripped ? 1.2F : 1, mine.armed ? white : rgb(0xa0a0a0)};
    stage.put_shadow(name, pose, 0.1F);
    stage.put(name, pose);
    if (mine.tripped) {
        stage.glow(mine.position, 1, lightened(colour, 0.4F));
    } else if (mine.armed) {
        stage.glow(mine.position, 0.32F, faded(lightened(colour, 0.4F), pulse(stage.cycles(1.2F))));
    }
}

/// The blast's true reach, and a ring that meets it at the moment of landing.
void draw_landing(const Stage& stage, const LobState& lob) {
    const Colour colour = faded(stage.signals.of(lob.team), ramp(0, 0.08F, lob.progress));
    const float radius = lob.blast_radius;
    stage.painter.disc(lob.landing, radius * lob.progress, faded(colour, 0.22F));
    stage.painter.ring(lob.landing, radius * lob.progress, 0.04F, faded(colour, 0.7F));
    stage.painter.ring(lob.landing, radius, 0.13F, faded(ink, 0.6F));
    stage.painter.ring(lob.landing, radius, 0.06F, lightened(colour, 0.15F));
    for (const Degrees angle : {45.0F, 135.0F, 225.0F, 315.0F}) {
        const Vec2 spoke = direction(angle);
        stage.painter.line(lob.landing + spoke * (radius - 0.3F), lob.landing + spoke * radius, 0.07F,
                           colour);
        stage.painter.line(lob.landing + spoke * 0.08F, lob.landing + spoke * 0.26F, 0.06F, colour);
    }
}

void draw_arrival(const Stage& stage, const ArrivalState& arrival) {
    const Colour colour = faded(stage.signals.enemy, ramp(0, 0.1F, arrival.progress));
    const float radius = arrival.radius + 0.3F;
    stage.glow(arrival.position, radius * (0.6F + arrival.progress), faded(ink, 0.7F * arrival.progress));
    stage.painter.ring(arrival.position, radius, 0.16F, faded(ink, 0.65F));
    stage.painter.arc(arrival.position, radius, -90, 360 * arrival.progress, 0.09F, lightened(colour, 0.2F));
    stage.put("effects/danger",
              {arrival.position, 0, 0.9F + 0.3F * arrival.progress, lightened(colour, 0.2F)});
    for (const Degrees angle : {45.0F, 135.0F, 225.0F, 315.0F}) {
        const Vec2 out = direction(angle);
        const Vec2 tip = arrival.position + out * (radius + 0.12F + 0.5F * (1 - ease_out(arrival.progress)));
        stage.inked({tip + (out + perpendicular(out)) * 0.16F, tip, tip + (out - perpendicular(out)) * 0.16F},
                    0.07F, colour);
    }
}

} // namespace

void draw_markings(const Stage& stage) {
    const Frame& frame = stage.frame;
    for (const SwitchState& plate : frame.switches) {
        draw_switch(stage, plate);
    }
    if (frame.objective.exit) {
        draw_exit(stage, *frame.objective.exit);
    }
    for (const MineState& mine : frame.mines) {
        if (stage.shows(mine.position, mine.trigger_radius + 1)) {
            draw_mine(stage, mine);
        }
    }
    for (const LobState& lob : frame.lobs) {
        draw_landing(stage, lob);
    }
    for (const ArrivalState& arrival : frame.arrivals) {
        draw_arrival(stage, arrival);
    }
}

} // namespace ib::view
