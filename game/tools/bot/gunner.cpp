#include "tools/bot/gunner.hpp"

namespace ib::bot {
namespace {

constexpr Seconds plan_interval = 0.2F;
constexpr Seconds time_to_line_up = 1.5F;
constexpr Seconds press_interval = 0.1F; // besides the skill's own, between presses of the lock
constexpr Seconds sweep_interval = 0.8F; // between presses that feel for hidden enemies
constexpr std::size_t foes_in_mind = 4;  // the lock goes by distance, so far ones take too many presses
constexpr float resting_range = 4;       // tiles from the tank to the cursor

bool has_a_round(const Picture& picture, const Weapon& weapon) {
    return picture.rounds() > 0 || weapon.magazine == 0;
}

} // namespace

void Gunner::shoot(const Picture& picture, const Errand& errand, Command& command) {
    count_pledges(picture);
    if (count_down(until_next_glance_)) {
        until_next_glance_ = 2 * to_ticks(picture.skill.key_interval);
        mark_ = choose_mark(picture, errand, doomed_);
    }
    if (!plan_ && count_down(until_next_plan_)) {
        until_next_plan_ = to_ticks(plan_interval);
        plan_missile(picture, errand);
    }
    const Foe* target = plan_ ? find_by_id(picture.foes, plan_->target) : nullptr;
    if (target == nullptr || picture.tick > plan_->deadline || (mark_ && mark_->urgent)) {
        plan_.reset();
    }
    work_lock(picture, command);
    // The cannon keeps the turret until the lock is on.
    if (plan_ && (picture.cockpit.lock == plan_->target || !mark_)) {
        line_up_missile(picture, *target, command);
    } else {
        lay_cannon(picture, errand, command);
    }
}

void Gunner::count_pledges(const Picture& picture) {
    std::erase_if(pledges_, [&](const Pledge& pledge) { return pledge.seen_by < picture.tick; });
    doomed_.clear();
    for (const Foe& foe : picture.foes) {
        int coming = 0;
        for (const Pledge& pledge : pledges_) {
            coming += pledge.target == foe.id ? pledge.damage : 0;
        }
        if (coming >= foe.health) {
            doomed_.push_back(foe.id);
        }
    }
}

/// Tries the most wanted foe, and one of the others in turn.
void Gunner::plan_missile(const Picture& picture, const Errand& errand) {
    const Weapon* weapon = picture.launcher();
    if (weapon == nullptr || !has_a_round(picture, *weapon)) {
        return;
    }
    const Vec2 self = picture.self.position;

    const bool to_spare = picture.rounds() >= picture.cockpit.max_missiles;
    std::vector<std::pair<Seconds, const Foe*>> ranked;
    for (const Foe& foe : picture.foes) {
        const float range = distance(self, foe.position);
        const bool a_shell_will_do =
            foe.health == 1 && mark_ && mark_->thing == foe.id && range < picture.skill.range * 1.5F;
        const bool known = foe.in_view || foe.id == errand.quarry;
        if (known && !foe.shielded && range < picture.rules.battle.lock_max_range &&
            (to_spare || !a_shell_will_do) &&
            std::find(doomed_.begin(), doomed_.end(), foe.id) == doomed_.end()) {
            const Seconds handy =
                (foe.id == errand.quarry ? 1.0F : 0) + (foe.id == picture.cockpit.lock ? 1.0F : 0);
            ranked.emplace_back(range / 4 - priority_of(picture, foe) - handy, &foe);
        }
    }
    std::sort(ranked.begin(), ranked.end()); // ties go by place in the list, which is by id
    ranked.resize(std::min(ranked.size(), foes_in_mind));
    const auto tries = [&](const Foe& foe) {
        if (const auto launch = find_launch(picture, *weapon, self, foe)) {
            plan_ = {foe.id, *launch, picture.tick + to_ticks(time_to_line_up)};
        }
        return plan_.has_value();
    };
    if (!ranked.empty() && !tries(*ranked.front().second) && ranked.size() > 1) {
        tries(*ranked[1 + turn_++ % (ranked.size() - 1)].second);
    }
}

void Gunner::work_lock(const Picture& picture, Command& command) {
    if (!count_down(until_next_press_)) {
        return;
    }
    const Id lock = picture.cockpit.lock;
    if (plan_ && lock != plan_->target) {
        // The lock only moves outwards, so the quick way to a nearer foe is to let go and start again.
        const Foe* held = find_by_id(picture.foes, lock);
        const Vec2 self = picture.self.position;
        command.unlock =
            held != nullptr && distance(self, held->position) >
                                   distance(self, find_by_id(picture.foes, plan_->target)->position);
        command.lock = true;
        until_next_press_ = to_ticks(press_interval + picture.skill.key_interval);
    } else if (!plan_ && !mark_ && picture.since_progress() > 2) {
        // A lock finds what hides in bushes.
        const Foe* held = find_by_id(picture.foes, lock);
        const bool has_found_one = held != nullptr && picture.terrain.under(held->position).conceals;
        command.lock = !has_found_one && (picture.foes.empty() || picture.since_progress() > 6);
        until_next_press_ = command.lock ? to_ticks(sweep_interval) : 0;
    }
}

void Gunner::line_up_missile(const Picture& picture, const Foe& target, Command& command) {
    const Vec2 self = picture.self.position;
    const Weapon& weapon = *picture.launcher();
    point_at(picture, bearing(self, target.position) + plan_->launch.bend, distance(self, target.position),
             command);
    command.preview = true;
    if (!mouse_.settled() || picture.cockpit.lock != target.id) {
        return;
    }
    // It has driven on since the plan was made.
    const auto time = weapon.round == Round::lob
                          ? plan_->launch.time
                          : missile_time(picture, weapon, self, mouse_.believed(), target);
    if (time) {
        command.missile = true;
        const int damage = std::max(weapon.damage * (weapon.salvo + 1) / 2, weapon.blast.damage);
        pledges_.push_back({target.id, damage, picture.tick + to_ticks(*time + picture.skill.reaction) + 2});
        until_next_plan_ = to_ticks(std::max(picture.skill.missile_pause, weapon.reload));
        until_next_glance_ = 0;
    } else {
        until_next_plan_ = to_ticks(picture.skill.key_interval);
    }
    plan_.reset();
}

void Gunner::lay_cannon(const Picture& picture, const Errand& errand, Command& command) {
    const Vec2 self = picture.self.position;
    const auto point = mark_ ? aim_point_of(picture, *mark_) : std::nullopt;
    if (!point) {
        // It looks to where the next fight will be.
        const Foe* quarry = find_by_id(picture.foes, errand.quarry);
        const Vec2 ahead = quarry != nullptr ? quarry->position : centre_of(errand.destination);
        point_at(picture, distance(self, ahead) > 1 ? bearing(self, ahead) : mouse_.believed(), resting_range,
                 command);
        return;
    }
    const float range = distance(self, *point);
    point_at(picture, bearing(self, *point), range, command);
    const Vec2 line = direction(mouse_.believed()) * resting_range;
    if (!mouse_.settled() ||
        first_strike(picture, self, self + line, picture.self.radius / 2).what == Struck::barrel) {
        return;
    }
    if (picture.cannon() != nullptr) {
        command.fire = true;
    } else if (const Weapon* weapon = picture.launcher();
               weapon != nullptr && pledges_.empty() && picture.rounds() > 0) {
        // With no cannon, walls and switches take a missile with no lock.
        command.unlock = command.missile = true;
        command.lock = false;
        pledges_.push_back(
            {.seen_by = picture.tick + to_ticks(range / weapon->speed + 2 * picture.skill.reaction)});
    }
}

void Gunner::point_at(const Picture& picture, Degrees heading, float range, Command& command) {
    const Vec2 muzzle = picture.self.position + picture.self.velocity * tick_seconds;
    command.set_aim(muzzle + direction(mouse_.follow(picture.skill, heading)) * std::max(range, 1.0F));
}

} // namespace ib::bot
