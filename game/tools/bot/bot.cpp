#include "tools/bot/bot.hpp"

#include "rules/match/match.hpp"
#include "tools/bot/driver.hpp"
#include "tools/bot/gunner.hpp"
#include "tools/bot/senses.hpp"
#include "tools/bot/shirker.hpp"

namespace ib::bot {
namespace {

constexpr Seconds flare_warning = 0.45F; // before a missile would strike
constexpr Seconds flare_interval = 1.2F;
constexpr float mine_range = 4; // tiles

bool needs_a_flare(const Knowledge& known) {
    const Vec2 self = known.self.position;
    const auto is_upon_it = [&](const MissileState& missile) {
        return missile.target == known.self.id &&
               distance(missile.position, self) < missile.speed * flare_warning &&
               known.terrain.clear_between(missile.position, self);
    };
    return known.cockpit.flares > 0 && known.cockpit.shield < flare_warning &&
           std::ranges::any_of(known.missiles, is_upon_it);
}

bool is_tailed(const Knowledge& known) {
    return std::ranges::any_of(known.foes, [&](const Foe& foe) {
        const Vec2 to_self = known.self.position - foe.position;
        const Vec2 way = normalized(to_self);
        return length(to_self) < mine_range + foe.radius && dot(foe.velocity, way) > 1 &&
               dot(direction(known.self.hull), way) > 0.5F;
    });
}

} // namespace

struct Bot::Parts {
    Parts(const Rules& rules, const Scene& scene, TankKind tank, Skill chosen, Random random,
          Handicap handicap, Seat seat, People people)
        : own_tank(std::move(tank)), skill(std::move(chosen)),
          senses(rules, scene, own_tank, skill, handicap, seat, people, random.fork()),
          planner(random.fork()), driver(random.fork()), gunner(random.fork()), shirker(random.fork()) {}

    TankKind own_tank;
    Skill skill;
    Senses senses;
    Planner planner;
    Driver driver;
    Gunner gunner;
    Shirker shirker;
    Ticks until_next_flare = 0;
};

Bot::Bot(const Rules& rules, const Scene& scene, const TankKind& own_tank, const Skill& skill,
         std::uint64_t seed, Handicap handicap, Seat seat, People people)
    // Inverted, so that a battle with the same seed draws other numbers.
    : parts_(std::make_unique<Parts>(rules, scene, own_tank, skill, Random(~seed - seat), handicap, seat,
                                     people)) {}
Bot::~Bot() = default;
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;

Command Bot::act(const Frame& frame) {
    Command command;
    if (frame.outcome != Outcome::running) {
        return command;
    }
    const Knowledge& known = parts_->senses.observe(frame);
    if (known.handicap == Handicap::sit_still || known.self.health == 0) {
        return command;
    }
    if (known.handicap == Handicap::hide) {
        return parts_->shirker.hide(known, parts_->driver);
    }
    if (known.handicap == Handicap::circle_and_fire) {
        return parts_->shirker.circle_and_fire(known);
    }
    parts_->planner.think(known, parts_->gunner.doomed());
    if (known.handicap != Handicap::stand_and_fire) {
        parts_->driver.drive(known, parts_->planner.way(), command);
    }
    parts_->gunner.shoot(known, parts_->planner.errand(), command);

    command.flare = count_down(parts_->until_next_flare) && needs_a_flare(known);
    if (command.flare) {
        parts_->until_next_flare = to_ticks(flare_interval);
    }
    command.mine = known.skill.mines && known.handicap != Handicap::missiles_only &&
                   known.cockpit.mines > 0 && is_tailed(known);
    return command;
}

Bot bot_for(const match::Match& match, const Skill& skill, std::uint64_t seed, Handicap handicap, Seat seat,
            People people) {
    return {match.rules(), match.scene(), match.tank(seat), skill, seed, handicap, seat, people};
}

} // namespace ib::bot
