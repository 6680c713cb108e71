#include "rules/ai/senses.hpp"

#include "rules/ai/attacking/bank_shots.hpp"
#include "rules/ai/attacking/gunnery.hpp"
#include "rules/ai/attacking/ramming.hpp"
#include "rules/sim/stats.hpp"

#include <utility>

namespace ib::ai {
namespace {

bool is_raider(const Crew& crew) {
    return crew.tank.placement != nullptr && crew.tank.placement->raider;
}

bool is_hidden(const Crew& crew, const sim::Tank& target, float range) {
    const bool has_fired =
        target.gun.reloading > 0 || target.launcher.reloading > 0 || target.special.reloading > 0;
    return range > crew.tuning().bush_range && !has_fired && target.id == crew.world.player().id &&
           sim::concealed(crew.world, target);
}

/// A raider keeps to the base, unless the player is in plain view and has hit it or come close.
const sim::Tank& choose_target(const Crew& crew) {
    const sim::Tank& player = crew.world.player();
    const sim::Tank* base = is_raider(crew) ? crew.world.living_tank(crew.world.progress.base) : nullptr;
    if (base == nullptr) {
        return player;
    }
    const bool provoked = crew.tank.last_hit >= 0 && !crew.elapsed(crew.tank.last_hit, crew.tuning().grudge);
    const float margin = crew.mind.senses.target == player.id ? crew.tuning().range_margin : 0;
    const float range = distance(crew.tank.position, player.position);
    const bool fights_back =
        range <= crew.traits().attack_range * (provoked ? 1 : crew.tuning().raider_alarm) + margin &&
        !is_hidden(crew, player, range) &&
        crew.world.terrain.clear_between(crew.tank.position, player.position);
    return fights_back ? player : *base;
}

bool can_breach(const Crew& crew, const sim::Tank& target) {
    const auto wall = target.id == crew.world.progress.base
                          ? crew.world.terrain.cast(crew.tank.position, target.position)
                          : std::nullopt;
    return wall && crew.world.terrain.at(wall->tile).health > 0 &&
           distance(wall->point, target.position) < target.radius() + crew.tuning().rampart_depth;
}

bool main_attack_reaches(Crew& crew, const sim::Tank& target) {
    Senses& senses = crew.mind.senses;
    const Weapon* weapon = crew.tank.gun.weapon != nullptr ? crew.tank.gun.weapon : crew.tank.launcher.weapon;
    if (weapon == nullptr) {
        return crew.rams() ? has_run_at(crew, target) : senses.in_sight;
    }
    if (senses.in_sight || senses.breaching || weapon->round == Round::lob) {
        return true;
    }
    if (crew.traits().bank_shots) {
        senses.mirror = find_bank_shot(crew.world, crew.tank, *weapon, target);
    }
    return senses.mirror.has_value();
}

void become(Crew& crew, Awareness awareness) {
    Senses& senses = crew.mind.senses;
    if (awareness == senses.awareness) {
        return;
    }
    if (senses.awareness == Awareness::unaware || senses.awareness == Awareness::searching) {
        senses.noticed_at = awareness == Awareness::unaware ? senses.noticed_at : crew.now();
    }
    senses.awareness = awareness;
    senses.since = crew.now();
}

/// With no contact: goes to where the target last was, searches, and gives up.
void remember(Crew& crew) {
    const Senses& senses = crew.mind.senses;
    const Journey& journey = crew.mind.journey;
    const bool arrived = !crew.mobile() || (journey.errand == Errand::pursue && journey.route.finished());
    if (senses.awareness == Awareness::contact) {
        become(crew, Awareness::pursuing);
    } else if (senses.awareness == Awareness::pursuing &&
               (arrived || crew.elapsed(senses.since, crew.tuning().memory))) {
        become(crew, Awareness::searching);
    } else if (senses.awareness == Awareness::searching &&
               crew.elapsed(senses.since, crew.tuning().search_time)) {
        become(crew, Awareness::unaware);
    }
}

} // namespace

void perceive(Crew& crew) {
    Senses& senses = crew.mind.senses;
    const sim::Tank& tank = crew.tank;
    const sim::Tank& target = choose_target(crew);
    senses.target = target.id;
    senses.range = distance(tank.position, target.position);
    senses.just_hit = std::exchange(senses.hit_felt, tank.last_hit) != tank.last_hit;

    const float margin = crew.tuning().range_margin;
    const bool exposed = !is_hidden(crew, target, senses.range);
    const bool near = exposed && senses.range <= crew.traits().attack_range + (senses.in_range ? margin : 0);
    senses.in_sight = near && crew.world.terrain.clear_between(tank.position, target.position);

    const bool told = is_raider(crew) || (tank.placement != nullptr && tank.placement->alert);
    const float hearing =
        crew.traits().awareness_range + (senses.awareness == Awareness::contact ? margin : 0);
    const bool contact = senses.in_sight || senses.just_hit || (exposed && (told || senses.range <= hearing));
    if (contact) {
        senses.last_known = target.position;
        become(crew, Awareness::contact);
    } else {
        remember(crew);
    }

    const bool had_shot = senses.has_shot;
    senses.in_range = contact && near;
    senses.mirror.reset();
    senses.breaching = senses.in_range && !senses.in_sight && can_breach(crew, target);
    senses.has_shot = senses.in_range && main_attack_reaches(crew, target);
    senses.friend_in_way = (senses.in_sight || senses.breaching) && tank.gun.weapon != nullptr &&
                           would_hit_friend(crew, *tank.gun.weapon, target.position);
    if (senses.has_shot && !had_shot) {
        senses.shot_since = crew.now();
    }
}

} // namespace ib::ai
