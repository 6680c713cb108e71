#include "rules/match/level_tanks.hpp"

#include <map>

namespace ib::match {

void for_each_list_of_tanks(Level& level, const std::function<void(std::vector<EnemyPlacement>&)>& visit) {
    visit(level.enemies);
    visit(level.allies);
    for (Wave& wave : level.waves) {
        visit(wave.enemies);
    }
    for (Trigger& trigger : level.triggers) {
        for (Action& action : trigger.actions) {
            if (auto* bring = std::get_if<then::Bring>(&action)) {
                visit(bring->tanks);
            }
        }
    }
}

void change_each_kind(Level& level, const std::function<void(TankKind&, Team)>& change) {
    using Kind = std::shared_ptr<const TankKind>;
    std::map<std::pair<Kind, Team>, Kind> changed;
    for_each_list_of_tanks(level, [&](std::vector<EnemyPlacement>& tanks) {
        for (EnemyPlacement& tank : tanks) {
            Kind& kind = changed[{tank.kind, tank.team}];
            if (!kind) {
                TankKind copy = *tank.kind;
                change(copy, tank.team);
                kind = std::make_shared<const TankKind>(std::move(copy));
            }
            tank.kind = kind;
        }
    });
}

} // namespace ib::match
