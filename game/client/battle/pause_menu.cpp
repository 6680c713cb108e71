#include "client/battle/pause_menu.hpp"

#include "client/hud/abilities.hpp"

namespace ib::client {

to::Pause pause_menu_of(const LiveBattle& battle, BattleActions actions) {
    const match::Match& match = battle.match();
    std::vector<std::string_view> idle = idle_actions_of(match, battle.host());
    for (const Seat seat : battle.party().peoples_seats()) {
        const std::vector<std::string_view> theirs = idle_actions_of(match, seat);
        std::erase_if(idle, [&](std::string_view action) { return std::ranges::count(theirs, action) == 0; });
    }
    return {match.setup().level->name, std::move(actions), match::loadout_played(match.setup()), idle};
}

bool asks_for_pause(const User& user, const platform::Input& input) {
    return input.interrupted() || user.pressed(input, Action::pause) || input.pressed("Escape");
}

} // namespace ib::client
