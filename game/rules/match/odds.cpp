#include "rules/match/odds.hpp"

#include "rules/match/level_tanks.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace ib::match {
namespace {

/// A level that is a crowd already is made no slower to play.
constexpr int most_extras = 200;
constexpr float most_health = 1'000'000;

int scaled(int health, float factor) {
    return std::max(
        1, static_cast<int>(std::lround(std::min(static_cast<float>(health) * factor, most_health))));
}

/// Says what health each kind of enemy has.
class Toughener {
public:
    Toughener(const Rules& rules, const Odds& odds)
        : odds_(odds), missile_damage_(rules.player.launcher ? rules.player.launcher->damage : 0) {
        for (const TankKind& kind : rules.enemies) {
            for (const Part& part : kind.parts) {
                for (const TankKind* phase : phases_of(rules, *find_named(rules.enemies, part.kind))) {
                    parts_.insert(phase->name);
                }
            }
        }
    }

    /// What one missile destroys, it still does, so that a bend still comes back. Among a boss's parts that
    /// is kept only for those that must fall to a bend.
    int health_of(const TankKind& kind) const {
        if (kind.defences.shut_range > 0) {
            return kind.health; // each player is one more to shut it, which is odds enough
        }
        if (kind.boss || (parts_.contains(kind.name) && kind.regrow == 0)) {
            return scaled(kind.health, odds_.boss_health);
        }
        return kind.health > missile_damage_ ? scaled(kind.health, odds_.health) : kind.health;
    }

private:
    Odds odds_;
    int missile_damage_;
    std::set<std::string> parts_;
};

/// A gun that is fixed has its place by design, and so has whatever the objective names.
bool can_be_copied(const EnemyPlacement& tank) {
    const TankKind& kind = *tank.kind;
    return tank.team == Team::enemy && !tank.marked && !kind.boss && kind.parts.empty() && kind.speed > 0 &&
           (kind.gun || kind.launcher || kind.mines || kind.rams());
}

/// Each has its original's place, route and tag, and is moved aside as it lands.
void add_extras(Level& level, float numbers) {
    float owed = 0.5F;
    int added = 0;
    for_each_list_of_tanks(level, [&](std::vector<EnemyPlacement>& tanks) {
        std::vector<EnemyPlacement> extras;
        for (const EnemyPlacement& tank : tanks) {
            owed += can_be_copied(tank) ? numbers - 1 : 0;
            for (; owed >= 1 && added < most_extras; ++added) {
                extras.emplace_back(tank).extra = true;
                owed -= 1;
            }
        }
        tanks.insert(tanks.end(), extras.begin(), extras.end());
    });
}

void add_health(Level& level, Rules& rules, const Odds& odds) {
    const Toughener toughener(rules, odds);
    change_each_kind(level, [&](TankKind& kind, Team team) {
        kind.health = team == Team::enemy ? toughener.health_of(kind) : scaled(kind.health, odds.ally_health);
    });
    for (TankKind& kind : rules.enemies) {
        kind.health = toughener.health_of(kind);
    }
    rules.base.health = scaled(rules.base.health, odds.ally_health);
    if (int& own = level.objective.base_health; own > 0) {
        own = scaled(own, odds.ally_health);
    }
}

} // namespace

void raise_the_odds(Outfit& outfit) {
    Rules rules = *outfit.rules;
    Level level = *outfit.level;
    const Odds odds = rules.battle.together.odds.at(outfit.tanks.size() - 1);
    add_health(level, rules, odds);
    add_extras(level, odds.numbers);
    outfit.difficulty.enemy_reload /= odds.fire_rate;
    outfit.difficulty.enemy_shot_speed *= odds.shot_speed;
    outfit.rules = std::make_shared<const Rules>(std::move(rules));
    outfit.level = std::make_shared<const Level>(std::move(level));
}

} // namespace ib::match
