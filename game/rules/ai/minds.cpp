#include "rules/ai/minds.hpp"

#include "base/core/contract.hpp"
#include "rules/ai/attacks.hpp"
#include "rules/ai/deciding/deciding.hpp"
#include "rules/ai/driving/driver.hpp"
#include "rules/ai/driving/footing.hpp"
#include "rules/ai/driving/traffic.hpp"

namespace ib::ai {
namespace {

constexpr Ticks traffic_ticks = 4;

/// Once in each `interval`, on a tick that differs from one tank to the next.
bool is_due(const Agent& agent, Ticks interval) {
    return (static_cast<std::uint32_t>(agent.now()) + number_of(agent.tank.id)) %
               static_cast<std::uint32_t>(interval) ==
           0;
}

std::vector<Vec2> sight_line_of(const Senses& senses, Vec2 position) {
    if (senses.awareness != Awareness::contact) {
        return {};
    }
    if (senses.mirror) {
        return {position, senses.mirror->bounce_point(position, senses.last_known), senses.last_known};
    }
    return {position, senses.last_known};
}

} // namespace

Minds::Minds(const sim::World& world, Random random)
    : random_(random), enemies_(world, Team::enemy),
      noticed_ticks_(to_ticks(world.rules.minds.noticed_time)) {
    match_minds_to_tanks(world);
}

void Minds::think(const sim::World& world, std::span<Command> commands) {
    expects(commands.size() == world.tanks.size(), "each tank has one command");
    now_ = world.tick;
    if (world.outcome != Outcome::running) {
        return;
    }
    match_minds_to_tanks(world);
    survey(world);
    if (now_ % to_ticks(world.rules.minds.path_interval) == 0) {
        form_squads(world, minds_);
    }
    const Ticks think_ticks = to_ticks(world.rules.minds.think_interval);
    for (std::size_t index = 0; index < minds_.size(); ++index) {
        const sim::Tank& tank = world.tanks[index];
        if (!tank.has_mind()) {
            continue;
        }
        Agent agent{world, tank, minds_[index], side_of(tank).paths};
        if (agent.mind.kind != agent.tank.kind) {
            adopt_kind(agent.mind, *agent.tank.kind);
        }
        if (sim::asleep(world, agent.tank)) {
            continue;
        }
        if (is_due(agent, think_ticks) || has_lost_quarry(agent)) {
            decide(agent);
        }
        commands[index] = act(agent);
    }
}

/// Brings what each side shares up to this tick.
void Minds::survey(const sim::World& world) {
    enemies_.paths.update(world);
    enemies_.neighbours.update(world);
    enemies_.quarries.clear();
    bool any_ally = false;
    for (const sim::Tank& tank : world.tanks) {
        any_ally = any_ally || tank.is_ally();
        if (tank.is_player || (tank.is_ally() && !tank.home)) {
            enemies_.quarries.push_back(&tank);
        }
    }
    if (!any_ally) {
        return;
    }
    Side& allies = allies_ ? *allies_ : allies_.emplace(world, Team::friendly);
    allies.paths.update(world);
    allies.neighbours.update(world);
    if (now_ % to_ticks(world.rules.minds.think_interval) == 0) {
        obstacles_.survey(world, allies.paths);
    }
    allies.quarries.clear();
    for (const sim::Tank& tank : world.tanks) {
        if (tank.team == Team::enemy && tank.living_parts == 0) {
            allies.quarries.push_back(&tank);
        }
    }
}

/// Drops the minds of the dead, and gives newcomers theirs.
void Minds::match_minds_to_tanks(const sim::World& world) {
    if (minds_.size() == world.tanks.size() && minds_.back().id == world.tanks.back().id) {
        return;
    }
    std::erase_if(minds_, [&](const Mind& mind) { return find_by_id(world.tanks, mind.id) == nullptr; });
    for (std::size_t index = minds_.size(); index < world.tanks.size(); ++index) {
        const sim::Tank& tank = world.tanks[index];
        Mind& mind = minds_.emplace_back(Mind{.id = tank.id, .random = random_.fork()});
        mind.traffic.rank = tank.id;
        mind.aim.error = mind.random.spread(1);
        mind.orbit = mind.random.chance(0.5F) ? 1 : -1;
        adopt_kind(mind, *tank.kind);
    }
}

/// For a new tank, or a boss in a new phase, which keeps what it knows but not where it was going.
void Minds::adopt_kind(Mind& mind, const TankKind& kind) {
    mind.kind = &kind;
    mind.journey = {.wanted_pace = kind.mind.patrol_pace, .pace = kind.mind.patrol_pace};
    mind.traffic = {.rank = mind.id};
    const auto learning = std::ranges::find(learning_, std::string_view(kind.name), &Learning::kind);
    mind.learning = static_cast<std::size_t>(learning - learning_.begin());
    if (learning == learning_.end()) {
        learning_.push_back({.kind = kind.name});
    }
}

/// A few times a second.
void Minds::decide(Agent& agent) {
    const Side& side = side_of(agent.tank);
    if (!agent.traits().ignores_player) {
        perceive(agent, side.quarries);
        if (agent.thawed()) {
            watch_for_stalemate(agent);
        }
        learn(agent, learning_[agent.mind.learning]);
        choose_tactic(agent, learning_[agent.mind.learning]);
    }
    if (agent.presses_in() && agent.mind.senses.friend_in_way) {
        clear_line_of_fire(agent, side.neighbours, minds_);
    }
    if (!agent.mobile() || agent.startled()) {
        return;
    }
    review_route(agent);
    if (still_giving_way(agent, minds_) || obey_orders(agent)) {
        return;
    }
    if (agent.is_escorted()) {
        patrol(agent);
        wait_for_players(agent);
    } else if (agent.mind.tactic == Tactic::patrol ||
               (agent.tank.is_ally() && agent.mind.senses.awareness == Awareness::unaware)) {
        patrol(agent);
    } else {
        manoeuvre(agent);
    }
}

/// Every tick.
Command Minds::act(Agent& agent) {
    Command command;
    work_weapons(agent, command);
    if (!agent.mobile()) {
        return command;
    }
    if (agent.rams() && work_ram(agent, command)) {
        halt(agent);
        agent.mind.traffic.speed = 0;
        return command;
    }
    DrivingState& journey = agent.mind.journey;
    if (agent.mind.patrol.waiting && journey.errand != DrivingReason::give_way) {
        agent.mind.traffic.speed = 0;
        keep_footing(agent, command);
        return command;
    }
    journey.route.advance(agent.grid(), agent.tank.position);
    if ((agent.mind.tactic == Tactic::patrol || agent.is_escorted()) && journey.route.finished() &&
        journey.errand != DrivingReason::give_way) {
        follow_route(agent); // without waiting for a thought, so that it never pauses at a stop
    }
    if (is_due(agent, traffic_ticks)) {
        watch_traffic(agent, side_of(agent.tank).neighbours, minds_);
    }
    drive(agent, command);
    if (agent.tank.is_ally() && nears_mine(agent.world, agent.tank, command.drive())) {
        command.set_drive({});
    }
    keep_footing(agent, command);
    return command;
}

void Minds::annotate(Frame& frame) const {
    auto mind = minds_.begin();
    for (TankState& tank : frame.tanks) {
        // Both lists rise by id. Since the last thought, some tanks may have died, and some arrived.
        while (mind != minds_.end() && mind->id < tank.id) {
            ++mind;
        }
        if (mind == minds_.end() || (tank.team != Team::enemy && !tank.ally)) {
            continue;
        }
        tank.tactic = mind->tactic;
        const Senses& senses = mind->senses;
        if (frame.outcome != Outcome::running || tank.mounted_on != Id::none) {
            continue;
        }
        if (tank.ally) {
            tank.mark = mind->patrol.waiting ? Mark::waiting : Mark::none;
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

std::vector<MindReport> Minds::insights(const sim::World& world) const {
    std::vector<MindReport> all;
    for (const Mind& mind : minds_) {
        const sim::Tank* tank = world.living_tank(mind.id);
        if (tank == nullptr || !tank->has_mind()) {
            continue;
        }
        const MindTraits& traits = tank->kind->mind;
        MindReport& insight =
            all.emplace_back(MindReport{.tank = mind.id,
                                        .position = tank->position,
                                        .tactic = mind.tactic,
                                        .errand = name_of(mind.journey.errand),
                                        .stop_range = traits.stop_range(),
                                        .attack_range = traits.attack_range,
                                        .awareness_range = traits.awareness_range,
                                        .sight_line = sight_line_of(mind.senses, tank->position),
                                        .clear_shot = mind.senses.has_shot && !mind.senses.friend_in_way,
                                        .squad_slot = mind.slot,
                                        .weights = learning_[mind.learning].weights});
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
                   mind.patrol.next_stop, mind.aim.error);
    }
    for (const Learning& learning : learning_) {
        for (const float weight : learning.weights) {
            hasher.add(weight);
        }
    }
}

} // namespace ib::ai
