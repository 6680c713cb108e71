#include "client/hud/abilities.hpp"

#include "rules/sim/world.hpp"

namespace ib::client {

std::vector<std::string_view> idle_actions_of(const match::Match& match, Seat seat) {
    const sim::Tank& tank = match.world().players()[seat];
    const bool owns_camera = match.setup().seats == 1;
    std::vector<std::string_view> idle;
    for (const auto& [action, able] : {std::pair{"drive", tank.mobile()},
                                       {"boost", tank.mobile()},
                                       {"fire", tank.gun.weapon != nullptr},
                                       {"missile", tank.missile_mount().weapon != nullptr},
                                       {"mine", tank.mines.weapon != nullptr},
                                       {"flare", tank.flares.weapon != nullptr},
                                       {"zoom", owns_camera},
                                       {"zoom_in", owns_camera},
                                       {"zoom_out", owns_camera}}) {
        if (!able) {
            idle.emplace_back(action);
        }
    }
    return idle;
}

bool can_follow(std::string_view text, const Prompts& prompts, std::span<const std::string_view> idle) {
    bool able = true;
    ui::for_each_part(text, [&](std::string_view part, bool is_blank) {
        const std::optional<Action> action = part == "zoom" ? Action::zoom_in : from_name<Action>(part);
        if (is_blank && (std::ranges::count(idle, part) > 0 || (action && !is_at_hand(prompts, *action)))) {
            able = false;
        }
    });
    return able;
}

} // namespace ib::client
