#include "client/view/instruments/seat_marks.hpp"

#include "client/view/instruments/pointers.hpp"

namespace ib::view {
namespace {

constexpr float tag_size = 0.58F; // units
constexpr Seconds introduction = 1.1F;
/// How far a wreck's call spreads, in tiles.
constexpr float call_reach = 1.6F;

/// With any partner's beside it, on the plate that they share.
void draw_name_tag(const DrawPass& pass, Vec2 at) {
    const Pairing pairing = pass.seats[pass.seat].pairing;
    std::vector<Seat> partners;
    for (Seat other = 0; other < pass.seats.size() && pairing != Pairing::none; ++other) {
        if (other != pass.seat && pass.seats[other].pairing == pairing) {
            partners.push_back(other);
        }
    }
    const Vec2 pitch{0.36F * pass.unit, 0};
    const Vec2 extra = pitch * static_cast<float>(partners.size());
    draw_pairing_plate(pass.painter, Rect::around(at, Vec2{0.9F, 0.72F} * pass.unit + extra), pairing);
    at -= extra / 2;
    pairing == Pairing::none ? pass.put_rimmed_badge(at, tag_size) : pass.put_badge(at, tag_size);
    at.x += 0.14F * pass.unit;
    for (const Seat partner : partners) {
        pass.as_seat(partner).put_badge(at += pitch, 0.34F);
    }
}

void mark_living(const DrawPass& pass, const TankPast& past) {
    const TankState& tank = pass.own_tank();
    // A ring closes on it as the battle opens and when it is back, so that its player finds it.
    const float age = std::min(pass.since(0), pass.since(past.arrived)) / introduction;
    if (age < 1) {
        pass.inked_ring(tank.position, mix(2.4F * pass.unit, 0.7F, ease_out(age)), 0.1F * pass.unit,
                        faded(pass.signals.player, ramp(1, 0.7F, age)));
    }
    draw_name_tag(pass, mark_places(pass, tank, past).badge);
}

/// From each friend who is near enough to be the cause.
void draw_lifelines(const DrawPass& pass) {
    const TankState& wreck = pass.own_tank();
    for (const TankState& helper : pass.frame.players()) {
        if (helper.health > 0 && helper.team == wreck.team &&
            distance(helper.position, wreck.position) < 1.3F * call_reach) {
            pass.inked({helper.position, wreck.position}, 0.07F * pass.unit, pass.signals.good);
            pass.put("effects/plus", {mix(helper.position, wreck.position, fraction_of(pass.cycles(2))), 0,
                                      0.7F * pass.unit});
        }
    }
}

void call_for_help(const DrawPass& pass) {
    const Vec2 at = pass.own_tank().position;
    const Colour colour = pass.signals.player;
    const float revival = pass.cockpit().revival;
    const auto call = [&](Vec2 badge) {
        pass.put_rimmed_badge(badge, 0.48F);
        const float lift = 0.68F + 0.12F * pulse(pass.cycles(1.5F));
        pass.put("effects/help",
                 {badge - Vec2{0, lift * pass.unit}, 0, 1.15F * pass.unit, lightened(colour, 0.35F)});
    };
    if (!in_sight(pass, at)) {
        const Pointer pointer = pointer_to(pass, at, 1.2F);
        pass.put("effects/pointer", {pointer.at + direction(pointer.heading) * (0.75F * pass.unit),
                                     pointer.heading, 1.1F * pass.unit, colour});
        call(pointer.at + Vec2{0, 0.3F * pass.unit} - direction(pointer.heading) * (0.3F * pass.unit));
        return;
    }
    if (revival > 0) {
        draw_lifelines(pass);
        pass.painter.ring(at, 0.85F, 0.24F * pass.unit, faded(ink, 0.8F));
        pass.painter.arc(at, 0.85F, -90, 360 * revival, 0.15F * pass.unit, colour);
    } else {
        const float spread = fraction_of(pass.cycles(0.8F));
        pass.inked_ring(at, mix(0.6F, call_reach, ease_out(spread)), 0.07F * pass.unit,
                        faded(colour, 1 - spread));
        pass.dashed_ring(at, 0.85F, 8, 0.6F, 0, 0.08F * pass.unit, colour);
    }
    call(at);
}

} // namespace

MarkPlaces mark_places(const DrawPass& pass, const TankState& tank, const TankPast& past) {
    const float unit = pass.unit;
    float armour = 0.88F + 0.2F * unit;
    float badge = -(0.9F + 0.4F * unit);
    if (past.crowded_above != past.crowded_below) {
        armour *= past.crowded_above ? 1 : -1;
        badge = armour + std::copysign(0.55F * unit, armour);
    }
    // The bars of two who stand side by side must not run into one.
    float width = 1.15F * unit;
    for (const TankState& other : pass.frame.players()) {
        if (other.id != tank.id && other.health > 0) {
            width = std::min(width, std::max(distance(other.position, tank.position) - 0.2F * unit, 0.7F));
        }
    }
    return {tank.position + Vec2{0, badge},
            Rect::around(tank.position + Vec2{0, armour}, {width, 0.16F * unit})};
}

void draw_seat_marks(const DrawPass& pass, const TankMemory& memory) {
    pass.for_each_seat([&](const DrawPass& own) {
        const TankState& tank = own.own_tank();
        if (tank.health > 0) {
            mark_living(own, memory.of(tank.id));
        } else if (awaits_help(own.frame, own.seat)) {
            call_for_help(own);
        } else {
            own.put_badge(tank.position, 0.45F, 0.6F);
        }
    });
}

} // namespace ib::view
