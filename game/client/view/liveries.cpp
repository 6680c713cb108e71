#include "client/view/liveries.hpp"

#include "client/view/draw_pass.hpp"

namespace ib::view {
namespace {

std::string badge_sprite(const Livery& livery) {
    return "liveries/" + livery.name;
}

Pairing pairing_of(const Frame& frame, Team team) {
    const auto is_pair = [&](Team side) {
        const auto size = std::ranges::count(frame.players(), side, &TankState::team);
        return size > 1 && size < std::ssize(frame.players());
    };
    if (!is_pair(team)) {
        return Pairing::none;
    }
    const auto first = std::ranges::find_if(frame.players(), is_pair, &TankState::team);
    return first->team == team ? Pairing::light : Pairing::dark;
}

} // namespace

void draw_badge(Painter& painter, Rect box, const Livery& livery, Palette palette, float opacity) {
    painter.icon(badge_sprite(livery), box, 0, faded(livery.colour(palette), opacity));
}

std::string in_livery(std::string_view sprite, const Livery& livery, Palette palette) {
    return platform::in_colour(livery.colour(palette)).append(sprite);
}

std::vector<SeatLook> seat_looks(const Frame& frame, const Looks& looks, const Options& options) {
    std::vector<SeatLook> seats;
    const std::size_t count = std::min({frame.cockpits.size(), frame.tanks.size(), most_seats});
    for (Seat seat = 0; seat < count && count > 1; ++seat) {
        const Livery& livery = looks.livery(options.liveries[seat]);
        SignalColours signals = looks.signals(options.palette);
        signals.player = livery.colour(options.palette);
        seats.push_back({frame.player(seat).id, signals, badge_sprite(livery),
                         platform::in_colour(signals.player), pairing_of(frame, frame.player(seat).team)});
    }
    return seats;
}

const SeatLook* owner_among(std::span<const SeatLook> seats, Team team, Id tank) {
    const auto found = std::ranges::find(seats, tank, &SeatLook::tank);
    return found != seats.end() && is_players(team) ? &*found : nullptr;
}

void draw_pairing_plate(Painter& painter, Rect box, Pairing pairing) {
    if (pairing == Pairing::none) {
        return;
    }
    const bool light = pairing == Pairing::light;
    const float side = std::min(box.width, box.height);
    const float corner = side * (light ? 0.5F : 0.14F);
    painter.rounded_rect(box.inset(-side * 0.05F), corner * 1.1F, light ? ink : white);
    painter.rounded_rect(box, corner, light ? white : ink);
}

} // namespace ib::view
