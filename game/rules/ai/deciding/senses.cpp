#include "base/core/lowest.hpp"
#include "rules/ai/attacks.hpp"
#include "rules/ai/deciding/deciding.hpp"

#include <tuple>
#include <utility>

namespace ib::ai {
namespace {

bool is_raider(const Agent& agent) {
    return agent.tank.placement != nullptr && agent.tank.placement->raider && !agent.tank.is_ally();
}

bool is_hidden(const Agent& agent, const sim::Tank& target, float range) {
    return target.hidden_from(agent.tank.team) ||
           (range > agent.tuning().bush_range && !is_reloading(target) && target.is_player &&
            sim::concealed(agent.world, target));
}

/// How many tiles nearer a player seems, among several: by their share of the harm lately done, and for being
/// the one whom it is already after.
float pull_of(const Agent& agent, const sim::Tank& other) {
    if (!other.is_player || agent.world.seats == 1) {
        return 0;
    }
    float all = 1; // so that a scratch is not the whole of it
    for (const sim::Tank& player : agent.world.players()) {
        all += player.threat;
    }
    const TogetherTuning& tuning = agent.world.rules.battle.together;
    return tuning.threat_pull * other.threat / all +
           (other.id == agent.mind.senses.target ? tuning.loyalty : 0);
}

/// The tuple ranks what counts. The holding times and the margin keep it from flicking between two.
const sim::Tank& choose_quarry(const Agent& agent, Quarries quarries) {
    const Senses& senses = agent.mind.senses;
    const MindTuning& tuning = agent.tuning();
    const bool in_contact = senses.awareness == Awareness::contact;
    return **std::ranges::max_element(quarries, {}, [&](const sim::Tank* candidate) {
        const sim::Tank& other = *candidate;
        const float range = distance(agent.tank.position, other.position);
        const bool present = other.id == senses.target;
        const bool provokes = senses.just_hit && other.id == agent.tank.last_hit_by &&
                              (!in_contact || agent.elapsed(senses.target_since, tuning.grudge));
        const bool engaged = present && in_contact &&
                             (senses.has_shot || !agent.elapsed(senses.target_since, tuning.shortest_stay));
        const bool exposed = !is_hidden(agent, other, range);
        const bool in_sight = range <= agent.traits().attack_range &&
                              agent.world.terrain.clear_between(agent.tank.position, other.position);
        return std::tuple(other.alive(), provokes, engaged, exposed, in_sight,
                          (present ? tuning.range_margin : 0) - range + pull_of(agent, other));
    });
}

/// What a raider goes for: the base, or else the nearest escort. Null if there is neither.
const sim::Tank* prize_for(const Agent& agent, Quarries quarries) {
    if (const sim::Tank* base = agent.world.living_tank(agent.world.progress.base)) {
        return base;
    }
    Lowest<const sim::Tank*> nearest;
    for (const sim::Tank* tank : quarries) {
        if (tank->is_escort()) {
            nearest.offer(tank, distance(agent.tank.position, tank->position));
        }
    }
    return nearest.thing;
}

/// A raider keeps to its prize, unless another is in plain view and it has been hit or they have come close.
const sim::Tank& choose_target(const Agent& agent, Quarries quarries) {
    const sim::Tank& other = choose_quarry(agent, quarries);
    const sim::Tank* prize = is_raider(agent) ? prize_for(agent, quarries) : nullptr;
    if (prize == nullptr) {
        return other;
    }
    const bool provoked =
        agent.tank.last_hit >= 0 && !agent.elapsed(agent.tank.last_hit, agent.tuning().grudge);
    const float margin = agent.mind.senses.target == other.id ? agent.tuning().range_margin : 0;
    const float range = distance(agent.tank.position, other.position);
    const bool fights_back =
        range <= agent.traits().attack_range * (provoked ? 1 : agent.tuning().raider_alarm) + margin &&
        !is_hidden(agent, other, range) &&
        agent.world.terrain.clear_between(agent.tank.position, other.position);
    return fights_back ? other : *prize;
}

bool can_breach(const Agent& agent, const sim::Tank& target) {
    const auto wall = target.id == agent.world.progress.base
                          ? agent.world.terrain.cast(agent.tank.position, target.position)
                          : std::nullopt;
    return wall && agent.world.terrain.at(wall->tile).health > 0 &&
           distance(wall->point, target.position) < target.radius() + agent.tuning().rampart_depth;
}

bool main_attack_reaches(Agent& agent, const sim::Tank& target) {
    Senses& senses = agent.mind.senses;
    const Weapon* weapon = agent.main_weapon();
    if (weapon == nullptr) {
        return agent.rams() ? has_run_at(agent, target) : senses.in_sight;
    }
    if (senses.in_sight || senses.breaching || weapon->round == Round::lob) {
        return true;
    }
    if (agent.traits().bank_shots) {
        senses.mirror = find_bank_shot(agent.world, agent.tank, *weapon, target);
    }
    return senses.mirror.has_value();
}

bool friend_spoils_attack(const Agent& agent, const sim::Tank& target) {
    if (const Weapon* gun = agent.tank.gun.weapon) {
        return would_hit_friend(agent, *gun, target.position);
    }
    return agent.thawed() && agent.rams() && sim::friend_in_the_way(agent.world, agent.tank, target.position);
}

void become(Agent& agent, Awareness awareness) {
    Senses& senses = agent.mind.senses;
    if (awareness == senses.awareness) {
        return;
    }
    if (senses.awareness == Awareness::unaware || senses.awareness == Awareness::searching) {
        senses.noticed_at = awareness == Awareness::unaware ? senses.noticed_at : agent.now();
    }
    senses.awareness = awareness;
    senses.since = agent.now();
}

/// With no contact: goes to where the target last was, searches, and gives up.
void remember(Agent& agent) {
    const Senses& senses = agent.mind.senses;
    const DrivingState& journey = agent.mind.journey;
    const bool arrived =
        !agent.mobile() || (journey.errand == DrivingReason::pursue && journey.route.finished());
    if (senses.awareness == Awareness::contact) {
        become(agent, Awareness::pursuing);
    } else if (senses.awareness == Awareness::pursuing &&
               (arrived || agent.elapsed(senses.since, agent.tuning().memory))) {
        become(agent, Awareness::searching);
    } else if (senses.awareness == Awareness::searching &&
               agent.elapsed(senses.since, agent.tuning().search_time)) {
        become(agent, Awareness::unaware);
    }
}

} // namespace

bool has_lost_quarry(const Agent& agent) {
    const Id target = agent.mind.senses.target;
    return target != Id::none && agent.target().id != target;
}

void perceive(Agent& agent, Quarries quarries) {
    Senses& senses = agent.mind.senses;
    if (quarries.empty()) {
        senses = {.hit_felt = agent.tank.last_hit};
        return;
    }
    const bool nobody_to_look_for = has_lost_quarry(agent);
    const sim::Tank& tank = agent.tank;
    senses.just_hit = std::exchange(senses.hit_felt, tank.last_hit) != tank.last_hit;
    const sim::Tank& target = choose_target(agent, quarries);
    if (std::exchange(senses.target, target.id) != target.id) {
        senses.target_since = agent.now();
    }
    senses.range = distance(tank.position, target.position);

    const float margin = agent.tuning().range_margin;
    const bool exposed = !is_hidden(agent, target, senses.range);
    const float stretch = senses.in_range || agent.presses_in() ? margin : 0;
    const bool near = exposed && senses.range <= agent.traits().attack_range + stretch;
    senses.in_sight = near && agent.world.terrain.clear_between(tank.position, target.position);

    const bool told = is_raider(agent) || (tank.placement != nullptr && tank.placement->alert) ||
                      agent.world.orders_for(tank).woken;
    const float hearing =
        agent.traits().awareness_range + (senses.awareness == Awareness::contact ? margin : 0);
    // In the dark, one that was told is told once, and must then go and look.
    const bool tipped_off = told && senses.noticed_at == long_ago && target.hidden_from(tank.team);
    const bool contact =
        senses.in_sight || senses.just_hit || tipped_off || (exposed && (told || senses.range <= hearing));
    if (contact) {
        senses.last_known = target.position;
        become(agent, Awareness::contact);
    } else if (nobody_to_look_for) {
        become(agent, Awareness::unaware);
    } else {
        remember(agent);
    }

    const bool had_shot = senses.has_shot;
    senses.in_range = contact && near;
    senses.mirror.reset();
    senses.breaching = senses.in_range && !senses.in_sight && can_breach(agent, target);
    senses.has_shot = senses.in_range && main_attack_reaches(agent, target);
    senses.friend_in_way = (senses.in_sight || senses.breaching) && friend_spoils_attack(agent, target);
    if (senses.has_shot && !had_shot) {
        senses.shot_since = agent.now();
    }
}

} // namespace ib::ai
