// What minds tell the outside: the frame, the debug overlay and the battle's hash.

#include "rules/ai/attacking/bank_shots.hpp"
#include "rules/ai/minds.hpp"

namespace ib::ai {
namespace {

std::vector<Vec2> sight_line_of(const Senses& senses, Vec2 position) {
    if (senses.awareness != Awareness::contact) {
        return {};
    }
    if (senses.mirror) {
        return {position, bounce_point(*senses.mirror, position, senses.last_known), senses.last_known};
    }
    return {position, senses.last_known};
}

} // namespace

void Minds::annotate(Frame& frame) const {
    for (TankState& tank : frame.tanks) {
        const Mind* mind = find_by_id(minds_, tank.id);
        if (mind == nullptr || tank.team != Team::enemy) {
            continue;
        }
        tank.tactic = mind->tactic;
        const Senses& senses = mind->senses;
        if (frame.outcome != Outcome::running || tank.mounted_on != Id::none) {
            continue;
        }
        if (now_ - senses.noticed_at < noticed_ticks_) {
            tank.mark = Mark::noticed;
        } else if (senses.awareness == Awareness::pursuing || senses.awareness == Awareness::searching) {
            tank.mark = Mark::searching;
        }
        if (senses.noticed_at == now_) {
            frame.events.push_back(
                {EventKind::noticed, tank.position, tank.hull, tank.team, tank.id, tank.kind});
        }
    }
}

std::vector<Insight> Minds::insights(const sim::World& world) const {
    std::vector<Insight> all;
    for (const Mind& mind : minds_) {
        const sim::Tank* tank = world.living_tank(mind.id);
        if (tank == nullptr || tank->team != Team::enemy) {
            continue;
        }
        const MindTraits& traits = tank->kind->mind;
        Insight& insight =
            all.emplace_back(Insight{.tank = mind.id,
                                     .position = tank->position,
                                     .tactic = mind.tactic,
                                     .errand = name_of(mind.journey.errand),
                                     .stop_range = traits.stop_range(),
                                     .attack_range = traits.attack_range,
                                     .awareness_range = traits.awareness_range,
                                     .sight_line = sight_line_of(mind.senses, tank->position),
                                     .clear_shot = mind.senses.has_shot && !mind.senses.friend_in_way,
                                     .squad_slot = mind.slot,
                                     .weights = schools_[mind.school].weights});
        if (const auto ahead = mind.journey.route.ahead(); !ahead.empty()) {
            insight.path.assign(ahead.begin(), ahead.end());
            insight.path.insert(insight.path.begin(), tank->position);
        }
        if (mind.senses.awareness != Awareness::unaware) {
            insight.last_known = mind.senses.last_known;
        }
    }
    return all;
}

void Minds::add_state(Hasher& hasher) const {
    hasher.add(random_);
    for (const Mind& mind : minds_) {
        hasher.add(mind.id, mind.random, mind.tactic, mind.tactic_since, mind.senses.awareness,
                   mind.senses.last_known, mind.journey.errand, mind.journey.goal, mind.journey.pace,
                   mind.tour.next_stop, mind.aim.error);
    }
    for (const School& school : schools_) {
        for (const float weight : school.weights) {
            hasher.add(weight);
        }
    }
}

} // namespace ib::ai
