#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

/// Arrowheads that march from one to the other.
void draw_link(const DrawPass& pass, const RelayState& relay, const Lockable& next, Colour colour) {
    constexpr float pitch = 0.8F;
    const Vec2 way = normalized(next.position - relay.position);
    const float span = distance(relay.position, next.position) - next.radius;
    if (!pass.shows(nearest_on_segment(pass.visible.centre(), relay.position, next.position),
                    length(pass.visible.size()) / 2)) {
        return;
    }
    pass.painter.line(relay.position, relay.position + way * span, 0.035F, faded(colour, 0.45F));
    const int marks = static_cast<int>(std::min(span, 1000.0F) / pitch);
    for (int mark = 0; mark <= marks; ++mark) {
        const float along = pitch * (static_cast<float>(mark) + fraction_of(pass.cycles(1.2F)));
        const Vec2 at = relay.position + way * along;
        if (const Vec2 aside = perpendicular(way) * 0.12F; along < span && pass.shows(at, 0.3F)) {
            pass.inked({at - way * 0.12F + aside, at, at - way * 0.12F - aside}, 0.045F,
                       faded(colour, ramp(span, span - 0.4F, along)));
        }
    }
}

void draw_relay(const DrawPass& pass, const RelayState& relay) {
    const KindSprite sprite = pass.first_that_exists(
        {pass.looks.prop(relay.kind).sprite, {"props/" + relay.kind}, {"props/relay", 0.45F}});
    const Pose pose{relay.position, 0, sprite.scale_for(relay.radius)};
    pass.put_shadow(sprite.name, pose, 0.1F);
    pass.put(sprite.name, pose);
    // Its needle points the way that a missile would leave. With nowhere to send one, it searches.
    const std::optional<Lockable> next = pass.frame.lockable(relay.onward());
    const Degrees heading =
        next ? bearing(relay.position, next->position) : 360 * fraction_of(pass.cycles(0.2F));
    if (next) {
        pass.glow(relay.position, 0.55F, faded(pass.signals.player, 0.35F + 0.3F * pulse(pass.cycles(1.2F))));
    }
    pass.put("marks/relay_needle",
             {relay.position, heading, 1, next ? lightened(pass.signals.player, 0.5F) : rgb(0x8a8f9c)});
}

/// A lock on a relay shows whom the last of its chain has in sight.
void draw_locked_chain(const DrawPass& pass) {
    const Frame& frame = pass.frame;
    std::vector<Id> passed;
    for (const RelayState* relay = find_by_id(frame.relays, pass.cockpit().lock);
         relay != nullptr && std::ranges::count(passed, relay->id) == 0;) {
        passed.push_back(relay->id);
        const Id next = relay->onward(passed);
        if (const TankState* const tank = find_by_id(frame.tanks, next)) {
            draw_link(pass, *relay, *frame.lockable(next), white);
            pass.dashed_ring(tank->position, tank->radius + 0.35F, 8, 0.6F, pass.cycles(0.1F) * 360, 0.06F,
                             lightened(pass.signals.player, 0.45F));
        }
        relay = find_by_id(frame.relays, next);
    }
}

} // namespace

void draw_relays(const DrawPass& pass) {
    const Frame& frame = pass.frame;
    for (const RelayState& relay : frame.relays) {
        if (const std::optional<Lockable> next = frame.lockable(relay.link)) {
            draw_link(pass, relay, *next, faded(lightened(pass.signals.player, 0.45F), 0.8F));
        }
    }
    pass.for_each_seat(draw_locked_chain);
    pass.draw_each(frame.relays, 1, draw_relay);
}

} // namespace ib::view
