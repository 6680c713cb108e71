#include "client/view/liveries.hpp"

#include "client/view/draw_pass.hpp"

namespace ib::view {
namespace {

std::string badge_sprite(const Livery& livery) {
    return "liveries/" + livery.name;
}

} // namespace

void draw_badge(Painter& painter, Rect box, const Livery& livery, Palette palette, float opacity) {
    painter.icon(badge_sprite(livery), box, 0, faded(livery.colour(palette), opacity));
}

std::string in_livery(std::string_view sprite, const Livery& livery, Palette palette) {
    return platform::in_colour(livery.colour(palette)).append(sprite);
}

Pairing pairing_of(std::span<const Team> teams, Seat seat) {
    const auto is_pair = [&](Team side) {
        const auto size = std::ranges::count(teams, side);
        return size > 1 && size < std::ssize(teams);
    };
    if (!is_pair(teams[seat])) {
        return Pairing::none;
    }
    return *std::ranges::find_if(teams, is_pair) == teams[seat] ? Pairing::light : Pairing::dark;
}

std::vector<SeatLook> seat_looks(const Frame& frame, const Looks& looks, const Options& options) {
    std::vector<SeatLook> seats;
    const std::size_t count = std::min({frame.cockpits.size(), frame.tanks.size(), most_seats});
    std::array<Team, most_seats> teams{};
    std::ranges::transform(std::span(frame.tanks).first(count), teams.begin(), &TankState::team);
    for (Seat seat = 0; seat < count && count > 1; ++seat) {
        const Livery& livery = looks.livery(options.liveries[seat]);
        SignalColours signals = looks.signals(options.palette);
        signals.player = livery.colour(options.palette);
        seats.push_back({frame.player(seat).id, signals, badge_sprite(livery),
                         platform::in_colour(signals.player),
                         pairing_of(std::span(teams).first(count), seat)});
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
