#include "tools/bot/gunner.hpp"

#include "tools/bot/company.hpp"
#include "tools/bot/priorities.hpp"

namespace ib::bot {
namespace {

constexpr Degrees fastest_tracking = 3; // a tick; anything faster is a jump to a new mark
constexpr Degrees near_enough = 3;
constexpr Seconds wander_interval = 0.35F;
constexpr float wander_rate = 9; // the share of the way that it closes each second

constexpr Seconds plan_interval = 0.2F;
constexpr Seconds time_to_line_up = 1.5F;
constexpr Seconds press_interval = 0.1F; // besides the skill's own, between presses of the lock
constexpr Seconds sweep_interval = 0.8F; // between presses that feel for hidden enemies
constexpr std::size_t foes_in_mind = 4;  // the lock goes by distance, so far ones take too many presses
constexpr Seconds thrift_time = 3; // with no progress, after which it spends its last missile on anything
constexpr float resting_range = 4; // tiles from the tank to the cursor

// Looking for enemies in the dark.
constexpr Degrees torch_swing = 50;   // to each side of its way
constexpr Degrees swing_rate = 150;   // of the swing's cycle, each second
constexpr Seconds torch_patience = 8; // with no progress, before a spare missile is sent to light the way

bool has_a_round(const Knowledge& known, const Weapon& weapon) {
    return known.rounds() > 0 || weapon.magazine == 0;
}

/// The rack refills just as fast with one missile left in it, and that one can be used again and again.
bool can_afford(const Knowledge& known, const Launch& launch) {
    const bool keeps_one = known.skill.keeps_a_missile && known.rules.battle.tricks.returns_missile &&
                           known.handicap == Handicap::none && known.cockpit.max_missiles > 1;
    return launch.free || !keeps_one || known.rounds() > 1 || known.since_progress() > thrift_time;
}

/// Of a foe or a relay.
std::optional<Vec2> place_of(const Knowledge& known, Id id) {
    if (const Foe* foe = find_by_id(known.foes, id)) {
        return foe->position;
    }
    const RelayState* relay = find_by_id(known.relays, id);
    return relay != nullptr ? std::optional(relay->position) : std::nullopt;
}

} // namespace

Degrees Mouse::follow(const Skill& skill, Degrees wanted) {
    if (const Degrees jump = turn_between(wanted_, wanted); std::abs(jump) > fastest_tracking) {
        lag_ = wrapped(lag_ - jump);
    }
    wanted_ = wanted;
    lag_ *= 1 - skill.aim_rate * tick_seconds;
    if (count_down(until_next_wander_)) {
        until_next_wander_ = to_ticks(wander_interval);
        wander_goal_ = random_.spread(skill.aim_error);
    }
    wander_ = mix(wander_, wander_goal_, wander_rate * tick_seconds);
    return believed() + wander_;
}

bool Mouse::settled() const {
    return std::abs(lag_) < near_enough;
}

void Gunner::shoot(const Knowledge& known, const Task& errand, Command& command) {
    count_shots_in_flight(known);
    if (count_down(until_next_glance_)) {
        until_next_glance_ = 2 * to_ticks(known.skill.key_interval);
        mark_ = choose_mark(known, errand, doomed_);
    }
    if (!plan_ && count_down(until_next_plan_)) {
        until_next_plan_ = to_ticks(plan_interval);
        plan_missile(known, errand);
    }
    const Foe* target = plan_ ? find_by_id(known.foes, plan_->target) : nullptr;
    if (target == nullptr || known.tick > plan_->deadline || (mark_ && mark_->urgent)) {
        plan_.reset();
    }
    work_lock(known, command);
    // The cannon keeps the turret until the lock is on.
    if (plan_ && (known.cockpit.lock == plan_->lock() || !mark_)) {
        line_up_missile(known, *target, command);
    } else {
        lay_cannon(known, errand, command);
    }
}

void Gunner::count_shots_in_flight(const Knowledge& known) {
    std::erase_if(in_flight_, [&](const ShotInFlight& shot) { return shot.seen_by < known.tick; });
    doomed_.clear();
    for (const Foe& foe : known.foes) {
        int coming = foe.under_way;
        for (const ShotInFlight& shot : in_flight_) {
            coming += shot.target == foe.id ? shot.damage : 0;
        }
        if (coming >= foe.health) {
            doomed_.push_back(foe.id);
        }
    }
}

/// Tries the most wanted foe, and one of the others in turn.
void Gunner::plan_missile(const Knowledge& known, const Task& errand) {
    const Weapon* weapon = known.launcher();
    if (weapon == nullptr || !has_a_round(known, *weapon)) {
        return;
    }
    const Vec2 self = known.self.position;

    const bool to_spare = known.rounds() >= known.cockpit.max_missiles;
    std::vector<std::pair<Seconds, const Foe*>> ranked;
    for (const Foe& foe : known.foes) {
        const float range = distance(self, foe.position);
        const bool a_shell_will_do =
            foe.health == 1 && mark_ && mark_->thing == foe.id && range < known.skill.range * 1.5F;
        const bool in_mind = foe.in_view || foe.id == errand.quarry;
        const bool in_reach =
            range < known.rules.battle.lock_max_range ||
            std::ranges::any_of(
                known.relays, [&](const RelayState& relay) { return leads_to(known, relay, foe); });
        if (in_mind && !foe.shielded && in_reach && (to_spare || !a_shell_will_do) &&
            std::ranges::count(doomed_, foe.id) == 0) {
            const Seconds handy =
                (foe.id == errand.quarry ? 1.0F : 0) + (foe.id == known.cockpit.lock ? 1.0F : 0);
            const bool free =
                could_be_free(known, *weapon, foe) && !known.terrain.clear_between(self, foe.position);
            ranked.emplace_back(range / 4 - priority_of(known, foe) - handy - (free ? missile_worth : 0),
                                &foe);
        }
    }
    std::ranges::sort(ranked); // ties go by place in the list, which is by id
    ranked.resize(std::min(ranked.size(), foes_in_mind));
    const auto tries = [&](const Foe& foe) {
        if (const auto launch = find_launch(known, *weapon, self, foe);
            launch && can_afford(known, *launch)) {
            plan_ = {foe.id, *launch, known.tick + to_ticks(time_to_line_up)};
        }
        return plan_.has_value();
    };
    if (!ranked.empty() && !tries(*ranked.front().second) && ranked.size() > 1) {
        tries(*ranked[1 + turn_++ % (ranked.size() - 1)].second);
    }
}

void Gunner::work_lock(const Knowledge& known, Command& command) {
    if (!count_down(until_next_press_)) {
        return;
    }
    const Id lock = known.cockpit.lock;
    if (plan_ && lock != plan_->lock()) {
        // The lock only moves outwards, so the quick way to a nearer foe is to let go and start again.
        const auto held = place_of(known, lock);
        const Vec2 self = known.self.position;
        command.unlock = held && distance(self, *held) > distance(self, *place_of(known, plan_->lock()));
        command.lock = true;
        until_next_press_ = to_ticks(press_interval + known.skill.key_interval);
    } else if (!plan_ && !mark_ && known.since_progress() > 2) {
        // A lock finds what hides in bushes.
        const Foe* held = find_by_id(known.foes, lock);
        const bool has_found_one = held != nullptr && known.terrain.under(held->position).conceals;
        command.lock = !has_found_one && (known.foes.empty() || known.since_progress() > 6);
        until_next_press_ = command.lock ? to_ticks(sweep_interval) : 0;
    }
}

void Gunner::line_up_missile(const Knowledge& known, const Foe& target, Command& command) {
    const Vec2 self = known.self.position;
    const Weapon& weapon = *known.launcher();
    const RelayState* relay = find_by_id(known.relays, plan_->launch.relay);
    const Vec2 locked = relay != nullptr ? relay->position : target.position;
    point_at(known, bearing(self, locked) + plan_->launch.bend, distance(self, locked), command);
    command.preview = true;
    if (!mouse_.settled() || known.cockpit.lock != plan_->lock()) {
        return;
    }
    // It has driven on since the plan was made.
    const Degrees bend = turn_between(bearing(self, locked), mouse_.believed());
    const auto launch =
        weapon.round == Round::lob ? plan_->launch : try_launch(known, weapon, self, bend, target, relay);
    if (launch && can_afford(known, *launch) && (relay == nullptr || leads_to(known, *relay, target))) {
        command.missile = true;
        const int damage = std::max(weapon.damage * (weapon.salvo + 1) / 2, weapon.blast.damage);
        in_flight_.push_back(
            {target.id, damage, known.tick + to_ticks(launch->time + known.skill.reaction) + 2});
        until_next_plan_ = to_ticks(std::max(known.skill.missile_pause, weapon.reload));
        until_next_glance_ = 0;
    } else {
        until_next_plan_ = to_ticks(known.skill.key_interval);
    }
    plan_.reset();
}

void Gunner::lay_cannon(const Knowledge& known, const Task& errand, Command& command) {
    const Vec2 self = known.self.position;
    const auto point = mark_ ? aim_point_of(known, *mark_) : std::nullopt;
    if (!point) {
        // It looks to where the next fight will be.
        const Foe* quarry = find_by_id(known.foes, errand.quarry);
        const Vec2 ahead = quarry != nullptr ? quarry->position : centre_of(errand.destination);
        if (known.groping && quarry == nullptr) {
            search_by_light(known, ahead, command);
            return;
        }
        point_at(known, distance(self, ahead) > 1 ? bearing(self, ahead) : mouse_.believed(), resting_range,
                 command);
        return;
    }
    const float range = distance(self, *point);
    point_at(known, bearing(self, *point), range, command);
    const Vec2 line = direction(mouse_.believed()) * resting_range;
    if (!mouse_.settled() ||
        first_strike(known, self, self + line, known.self.radius / 2).what == Struck::barrel ||
        is_a_friend_between(known, self + direction(mouse_.believed()) * range)) {
        return;
    }
    if (known.cannon() != nullptr) {
        command.fire = true;
    } else if (const Weapon* weapon = known.launcher();
               weapon != nullptr && in_flight_.empty() && known.rounds() > 0) {
        // With no cannon, walls and switches take a missile with no lock.
        command.unlock = command.missile = true;
        command.lock = false;
        in_flight_.push_back(
            {.seen_by = known.tick + to_ticks(range / weapon->speed + 2 * known.skill.reaction)});
    }
}

/// Swings the headlight across its way, or all round if it is going nowhere.
void Gunner::search_by_light(const Knowledge& known, Vec2 ahead, Command& command) {
    const Vec2 self = known.self.position;
    const Degrees cycle = wrapped(swing_rate * to_seconds(known.tick));
    const Degrees heading =
        distance(self, ahead) > 1 ? bearing(self, ahead) + torch_swing * direction(cycle).y : cycle;
    point_at(known, heading, resting_range, command);
    const Weapon* weapon = known.launcher();
    command.missile =
        weapon != nullptr && weapon->glow > 0 && known.foes.empty() &&
        known.cockpit.missiles == known.cockpit.max_missiles && known.since_progress() > torch_patience &&
        first_strike(known, self, self + direction(mouse_.believed()) * (2 * resting_range), weapon->radius)
                .what == Struck::nothing;
}

void Gunner::point_at(const Knowledge& known, Degrees heading, float range, Command& command) {
    const Vec2 muzzle = known.self.position + known.self.velocity * tick_seconds;
    command.set_aim(muzzle + direction(mouse_.follow(known.skill, heading)) * std::max(range, 1.0F));
}

} // namespace ib::bot
