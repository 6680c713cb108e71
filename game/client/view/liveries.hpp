#pragma once

#include "base/protocol/frame.hpp"
#include "client/platform/graphics/painter.hpp"
#include "client/view/looks.hpp"

// How each of several players is told from the others, in a battle and on a menu.

namespace ib::view {

/// Its shape in its colour, as large as fits. It is rasterised for that size, so do not animate the size.
void draw_badge(platform::Painter& painter, platform::Rect box, const Livery& livery, Palette palette,
                float opacity = 1);
/// The name of that sprite as the livery paints it. A stem, such as "tanks/player", will do.
std::string in_livery(std::string_view sprite, const Livery& livery, Palette palette);

/// In versus, what the seats that share a side all stand on. A seat that is on its own has none.
enum class Pairing : std::uint8_t { none, light, dark };
/// `teams` are by seat.
Pairing pairing_of(std::span<const Team> teams, Seat seat);

/// How one seat looks in one battle.
struct SeatLook {
    Id tank = Id::none;
    SignalColours signals; ///< with the livery's colour as the `player`'s
    std::string badge;     ///< a sprite, to be tinted
    std::string paint;     ///< goes before a sprite's name
    Pairing pairing = Pairing::none;

    Colour colour() const { return signals.player; }
};

/// Empty for a battle of one seat, whose player wears none.
std::vector<SeatLook> seat_looks(const Frame& frame, const Looks& looks, const Options& options);

/// Null unless one of them drives that tank, and the thing is still on a player's side.
const SeatLook* owner_among(std::span<const SeatLook> seats, Team team, Id tank);

/// What a pair's badges lie on: a white pill, or a black slab. Nothing, for no pair.
void draw_pairing_plate(platform::Painter& painter, platform::Rect box, Pairing pairing);

} // namespace ib::view
