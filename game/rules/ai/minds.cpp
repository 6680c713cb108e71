#include "rules/ai/minds.hpp"

#include "rules/ai/attacking/gunnery.hpp"
#include "rules/ai/attacking/ramming.hpp"
#include "rules/ai/driving/driver.hpp"
#include "rules/ai/driving/giving_way.hpp"
#include "rules/ai/driving/traffic.hpp"
#include "rules/ai/manoeuvres/manoeuvres.hpp"
#include "rules/ai/manoeuvres/patrol.hpp"
#include "rules/ai/senses.hpp"
#include "rules/ai/squads.hpp"
#include "rules/ai/tactics.hpp"

namespace ib::ai {
namespace {

constexpr Ticks traffic_ticks = 4;

/// Once in each `interval`, on a tick that differs from one tank to the next.
bool is_due(const Crew& crew, Ticks interval) {
    return (static_cast<std::uint32_t>(crew.now()) + number_of(crew.tank.id)) %
               static_cast<std::uint32_t>(interval) ==
           0;
}

} // namespace

Minds::Minds(const sim::World& world, Random random)
    : random_(random), roads_(world), neighbours_(world),
      noticed_ticks_(to_ticks(world.rules.minds.noticed_time)) {
    muster(world);
}

void Minds::think(const sim::World& world, std::span<Command> commands) {
    now_ = world.tick;
    if (world.outcome != Outcome::running) {
        return;
    }
    muster(world);
    roads_.update(world);
    neighbours_.update(world);
    if (now_ % to_ticks(world.rules.minds.path_interval) == 0) {
        form_squad(world, minds_);
    }
    const Ticks think_ticks = to_ticks(world.rules.minds.think_interval);
    for (std::size_t index = 0; index < minds_.size(); ++index) {
        Crew crew{world, world.tanks[index], minds_[index], roads_};
        if (crew.tank.team != Team::enemy) {
            continue;
        }
        if (crew.mind.kind != crew.tank.kind) {
            enrol(crew.mind, *crew.tank.kind);
        }
        if (is_due(crew, think_ticks)) {
            decide(crew);
        }
        commands[index] = act(crew);
    }
}

/// Drops the minds of the dead, and gives newcomers theirs.
void Minds::muster(const sim::World& world) {
    if (minds_.size() == world.tanks.size() && minds_.back().id == world.tanks.back().id) {
        return;
    }
    std::erase_if(minds_, [&](const Mind& mind) { return find_by_id(world.tanks, mind.id) == nullptr; });
    for (std::size_t index = minds_.size(); index < world.tanks.size(); ++index) {
        const sim::Tank& tank = world.tanks[index];
        Mind& mind = minds_.emplace_back(Mind{.id = tank.id, .random = random_.fork()});
        mind.manners.rank = tank.id;
        mind.aim.error = mind.random.spread(1);
        mind.orbit = mind.random.chance(0.5F) ? 1 : -1;
        enrol(mind, *tank.kind);
    }
}

/// For a new tank, or a boss in a new phase, which keeps what it knows but not where it was going.
void Minds::enrol(Mind& mind, const TankKind& kind) {
    mind.kind = &kind;
    mind.journey = {.wanted_pace = kind.mind.patrol_pace, .pace = kind.mind.patrol_pace};
    mind.manners = {.rank = mind.id};
    const auto school = std::ranges::find(schools_, std::string_view(kind.name), &School::kind);
    mind.school = static_cast<std::size_t>(school - schools_.begin());
    if (school == schools_.end()) {
        schools_.push_back({.kind = kind.name});
    }
}

/// A few times a second.
void Minds::decide(Crew& crew) {
    if (!crew.traits().ignores_player) {
        perceive(crew);
        learn(crew, schools_[crew.mind.school]);
        choose_tactic(crew, schools_[crew.mind.school]);
    }
    if (!crew.mobile() || crew.startled()) {
        return;
    }
    review_route(crew);
    if (still_giving_way(crew)) {
        return;
    }
    if (crew.mind.tactic == Tactic::patrol) {
        patrol(crew);
    } else {
        manoeuvre(crew);
    }
}

/// Every tick.
Command Minds::act(Crew& crew) {
    Command command;
    work_weapons(crew, command);
    if (!crew.mobile()) {
        return command;
    }
    if (crew.rams() && work_ram(crew, command)) {
        halt(crew);
        crew.mind.manners.speed = 0;
        return command;
    }
    Journey& journey = crew.mind.journey;
    journey.route.advance(crew.grid(), crew.tank.position);
    if (crew.mind.tactic == Tactic::patrol && journey.route.finished() &&
        journey.errand != Errand::give_way) {
        follow_route(crew); // without waiting for a thought, so that it never pauses at a stop
    }
    if (is_due(crew, traffic_ticks)) {
        mind_the_traffic(crew, neighbours_, minds_);
    }
    drive(crew, command);
    return command;
}

} // namespace ib::ai
