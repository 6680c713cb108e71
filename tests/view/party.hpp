#pragma once

#include "view/studio.hpp"

namespace ib::test {

/// A seat at each place, with ids from 1, and no enemies to point out.
inline Frame party_at(std::initializer_list<Vec2> places) {
    Frame frame{.objective = {.goal = Goal::survive}, .cockpits = std::vector<Cockpit>(places.size())};
    for (int id = 1; const Vec2 place : places) {
        frame.tanks.push_back(tank_at(place, id++, Team::friendly));
    }
    return frame;
}

/// As each seat has them at first, in the standard palette.
inline Colour colour_of_seat(Seat seat) {
    return shipped_looks().liveries[seat].colour(view::Palette::standard);
}
inline std::string badge_of_seat(Seat seat) {
    return "liveries/" + shipped_looks().liveries[seat].name;
}

} // namespace ib::test
