#include "client/battle/pause_menu.hpp"

namespace ib::client {
namespace {

/// Those that the tank has no means to do.
std::vector<std::string_view> idle_actions_of(const sim::Tank& tank) {
    std::vector<std::string_view> idle;
    for (const auto& [action, able] : {std::pair{"drive", tank.mobile()},
                                       {"boost", tank.mobile()},
                                       {"fire", tank.gun.weapon != nullptr},
                                       {"missile", tank.missile_mount().weapon != nullptr},
                                       {"mine", tank.mines.weapon != nullptr},
                                       {"flare", tank.flares.weapon != nullptr}}) {
        if (!able) {
            idle.emplace_back(action);
        }
    }
    return idle;
}

} // namespace

to::Pause pause_menu_of(const LiveBattle& battle, BattleActions actions) {
    const match::Match& match = battle.match();
    return {match.setup().level->name, std::move(actions), match::loadout_played(match.setup()),
            idle_actions_of(match.world().players()[battle.host()])};
}

bool asks_for_pause(const User& user, const platform::Input& input) {
    return input.interrupted() || user.pressed(input, Action::pause) || input.pressed("Escape");
}

} // namespace ib::client
