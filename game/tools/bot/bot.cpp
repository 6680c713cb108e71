#include "tools/bot/bot.hpp"

#include "tools/bot/driver.hpp"
#include "tools/bot/gunner.hpp"
#include "tools/bot/senses.hpp"

namespace ib::bot {
namespace {

constexpr Seconds flare_warning = 0.45F; // before a missile would strike
constexpr Seconds flare_interval = 1.2F;
constexpr float mine_range = 4; // tiles

bool needs_a_flare(const Picture& picture) {
    return picture.cockpit.flares > 0 && picture.cockpit.shield < flare_warning &&
           std::any_of(
               picture.missiles.begin(), picture.missiles.end(),
               [&](const MissileState& missile) {
                   return missile.target == picture.self.id &&
                          distance(missile.position, picture.self.position) < missile.speed * flare_warning &&
                          picture.terrain.clear_between(missile.position, picture.self.position);
               });
}

bool is_tailed(const Picture& picture) {
    return std::any_of(picture.foes.begin(), picture.foes.end(), [&](const Foe& foe) {
        const Vec2 to_self = picture.self.position - foe.position;
        const Vec2 way = normalized(to_self);
        return length(to_self) < mine_range + foe.radius && dot(foe.velocity, way) > 1 &&
               dot(direction(picture.self.hull), way) > 0.5F;
    });
}

} // namespace

struct Bot::Crew {
    Crew(const Rules& rules, const Scene& scene, TankKind tank, Skill chosen, Random random,
         Handicap handicap)
        : own_tank(std::move(tank)), skill(std::move(chosen)),
          senses(rules, scene, own_tank, skill, handicap, random.fork()), planner(random.fork()),
          driver(random.fork()), gunner(random.fork()) {}

    TankKind own_tank;
    Skill skill;
    Senses senses;
    Planner planner;
    Driver driver;
    Gunner gunner;
    Ticks until_next_flare = 0;
};

Bot::Bot(const Rules& rules, const Scene& scene, const TankKind& own_tank, const Skill& skill,
         std::uint64_t seed, Handicap handicap)
    // Inverted, so that a battle with the same seed draws other numbers.
    : crew_(std::make_unique<Crew>(rules, scene, own_tank, skill, Random(~seed), handicap)) {}
Bot::~Bot() = default;
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;

Command Bot::act(const Frame& frame) {
    Command command;
    if (frame.outcome != Outcome::running) {
        return command;
    }
    const Picture& picture = crew_->senses.observe(frame);
    if (picture.handicap == Handicap::sit_still) {
        return command;
    }
    crew_->planner.think(picture, crew_->gunner.doomed());
    if (picture.handicap != Handicap::stand_and_fire) {
        crew_->driver.drive(picture, crew_->planner.way(), command);
    }
    crew_->gunner.shoot(picture, crew_->planner.errand(), command);

    command.flare = count_down(crew_->until_next_flare) && needs_a_flare(picture);
    if (command.flare) {
        crew_->until_next_flare = to_ticks(flare_interval);
    }
    command.mine = picture.skill.mines && picture.handicap != Handicap::missiles_only &&
                   picture.cockpit.mines > 0 && is_tailed(picture);
    return command;
}

} // namespace ib::bot
