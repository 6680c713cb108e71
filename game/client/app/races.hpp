#pragma once

#include "client/app/app.hpp"
#include "client/panels/rival.hpp"

namespace ib::client {

/// The data that suits a replay: the campaign that it is of, or the rules, looks and sprites of the mod that
/// it carries. Failing those it is `present`, unless that is custom.
std::shared_ptr<GameData> data_for(const App& app, const replay::Replay& replay,
                                   const std::shared_ptr<GameData>& present);

/// Opens the rival's level or run, with the rival's difficulty, loadout and seed until it is left. The game's
/// own copy of a level is used if it is the same, so that a best time counts; or else the one in the replay.
void open_race(App& app, Context context, to::Race race);

/// For a screen that has just opened. It does nothing unless that is a battle.
void set_rival(Screen& screen, std::optional<replay::Replay> rival);

/// Of the battle or the run that is on top.
RaceNews race_news(const App& app, const to::Result& result);
RaceNews race_news(const App& app, const to::SpeedrunResult& result);

} // namespace ib::client
