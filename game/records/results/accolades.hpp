#pragma once

#include "base/protocol/frame.hpp"

namespace ib::results {

/// What a result says of one player in a party.
enum class Accolade : std::uint8_t {
    // For leading the party in one figure of a `Contribution`. Where two are as well earned, the first is
    // given.
    medic,
    bender,
    spotter,
    ace,
    hammer,
    magnet,
    // For those who led in none that was left.
    unsinkable,
    grafter,
    mascot,
    // True of anyone, for those whose own has been given.
    team_player,
    dark_horse,
    good_company,
};
constexpr auto names_of(Accolade /*tag*/) {
    return name_list("medic", "bender", "spotter", "ace", "hammer", "magnet", "unsinkable", "grafter",
                     "mascot", "team_player", "dark_horse", "good_company");
}

/// A different one for each seat, and true of it. A player who leads in several figures is known for their
/// largest share.
std::vector<Accolade> accolades_of(std::span<const Cockpit> cockpits);

} // namespace ib::results
