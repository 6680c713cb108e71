#include "rules/match/outfit.hpp"

#include "base/core/contract.hpp"
#include "content/levels/mirror.hpp"
#include "rules/match/level_tanks.hpp"
#include "rules/match/match.hpp"
#include "rules/match/odds.hpp"

namespace ib::match {
namespace {

TankKind tank_with(const std::string& hull, const Level& level, const Rules& rules) {
    if (hull == standard_hull || !level.hull.empty()) {
        return level.player;
    }
    const Hull* chosen = find_named(rules.hulls, hull);
    expects(chosen != nullptr, "the rules have each seat's hull");
    TankKind tank = chosen->tank;
    for (const DataValue& keys : level.player_changes) {
        lay_over(keys, rules, tank);
    }
    return tank;
}

void hold_light(Daylight light, Level& level) {
    level.light = light;
    for (Trigger& trigger : level.triggers) {
        std::erase_if(trigger.actions,
                      [](const Action& action) { return std::holds_alternative<then::ChangeLight>(action); });
    }
}

void apply_modifiers(const Setup& setup, Outfit& outfit) {
    const Rules& plain = *setup.rules;
    Rules rules = *outfit.rules;
    Level level = *outfit.level;
    bool mirrored = false;
    const auto lay_on = [&](const Modifier& modifier) {
        modify(modifier, rules);
        modify(modifier, outfit.difficulty);
        for (TankKind& tank : outfit.tanks) {
            modify(modifier, Fleet::player, plain, tank);
            if (level.is_arena()) {
                modify(modifier, Fleet::rivals, plain, tank);
            }
        }
        for (TankKind& kind : rules.enemies) {
            modify(modifier, Fleet::enemies, plain, kind);
        }
        change_each_kind(level, [&](TankKind& kind, Team team) {
            modify(modifier, team == Team::enemy ? Fleet::enemies : Fleet::allies, plain, kind);
        });
        if (modifier.light) {
            hold_light(*modifier.light, level);
        }
        mirrored = mirrored || modifier.mirror;
    };
    if (level.is_arena()) {
        lay_on(plain.versus);
    }
    for (const Modifier& modifier : plain.modifiers) {
        if (setup.loadout.has(modifier.name)) {
            lay_on(modifier);
        }
    }
    if (mirrored) {
        mirror(level, rules);
    }
    outfit.rules = std::make_shared<const Rules>(std::move(rules));
    outfit.level = std::make_shared<const Level>(std::move(level));
}

} // namespace

Outfit outfit_of(const Setup& setup) {
    expects(setup.rules && setup.level, "a setup has its rules and its level");
    expects(within(*setup.rules, setup.loadout) == setup.loadout,
            "the rules have all that the loadout names");
    Outfit outfit{setup.rules, setup.level, setup.difficulty};
    for (Seat seat = 0; seat < setup.seats; ++seat) {
        outfit.tanks.push_back(tank_with(setup.hull_of(seat), *setup.level, *setup.rules));
    }
    if (setup.seats > 1 && !setup.level->puzzle &&
        !setup.level->is_arena()) { // first, so that a modifier has the last word
        raise_the_odds(outfit);
    }
    if (!setup.loadout.modifiers.empty() || setup.level->is_arena()) {
        apply_modifiers(setup, outfit);
    }
    return outfit;
}

Loadout loadout_played(const Setup& setup) {
    return {setup.level->hull.empty() ? setup.loadout.hull : setup.level->hull, setup.loadout.modifiers};
}

} // namespace ib::match
