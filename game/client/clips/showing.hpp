#pragma once

#include "client/view/looks.hpp"
#include "client/view/options.hpp"
#include "content/kinds/rules.hpp"
#include "records/replay/replay.hpp"

// What the viewer and a clip share in showing a replay.

namespace ib::client {

/// How long a battle is shown after its last tick, for the smoke to clear.
inline constexpr Ticks usual_aftermath = 90;

/// A frame for that time. The recording has stopped, so nothing is left hanging in the air.
Frame at_rest(Frame last);

/// The seat that fired a round of that team. A picture of one player may not say who did, and that player is
/// then given all of the side's.
std::optional<Seat> seat_behind(const Frame& frame, Id shooter, Team team);

/// The viewer's own, with the replay's liveries and bots.
view::Options options_for(const replay::Replay& replay, view::Options own);

/// What a replay that was played with a mod carries of it.
struct CarriedMod {
    std::shared_ptr<const Rules> rules; ///< with its sprites
    std::optional<view::Looks> looks;
};

/// Nothing if it has none. With the game's own data the picture is only a little plainer, so a mistake in the
/// mod is not reported.
std::optional<CarriedMod> mod_carried_by(const replay::Replay& replay,
                                         const std::filesystem::path& data_folder);

/// For a file that is made from it: safe on any system, and unlike that of any other replay.
std::string export_stem(const replay::Replay& replay, const replay::Battle& battle);

} // namespace ib::client
