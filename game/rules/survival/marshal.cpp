#include "rules/survival/marshal.hpp"

#include "rules/sim/battle/casualties.hpp"
#include "rules/sim/battle/waves.hpp"
#include "rules/sim/shots/damage.hpp"
#include "rules/sim/tanks/lock_on.hpp"
#include "rules/sim/tanks/supplies.hpp"
#include "rules/survival/muster.hpp"
#include "rules/survival/seeds.hpp"

namespace ib::survival {
namespace {

/// What it destroys falls in the same tick, and so cooks off in turn.
void cook_off(sim::World& world, const Event& kill, const Blast& blast) {
    if (blast.radius > 0) {
        sim::explode(world, {.centre = kill.at,
                             .blast = blast,
                             .name = "cook_off",
                             .team = Team::friendly,
                             .shooter = world.player().id,
                             .spared = kill.subject});
        sim::clear_casualties(world);
        sim::drop_stale_locks(world);
    }
}

} // namespace

Marshal::Marshal(std::shared_ptr<const Plan> plan, Difficulty difficulty, std::uint64_t seed)
    : plan_(std::move(plan)), difficulty_(std::move(difficulty)), seed_(seed),
      field_(plan_->waves, stream_for(seed, Draw::landings)), garage_(plan_->upgrades), scorer_(*plan_) {}

void Marshal::rule(sim::World& world, const Command& player) {
    // A kill on the tick of the player's death counts; one in the aftermath does not.
    if (over_) {
        scorer_.forget_awards();
        return;
    }
    // By index and by copy, since reacting can post more events.
    for (std::size_t index = 0; index < world.events.size(); ++index) { // NOLINT(modernize-loop-convert)
        react(world, Event(world.events[index]));
    }
    scorer_.watch(world);
    over_ = world.outcome != Outcome::running;
    if (over_) {
        return;
    }

    switch (stage_) {
    case Stage::opening: begin_wave(world); break;
    case Stage::fighting: fight(world); break;
    case Stage::breather:
        if (world.tick - since_ >= to_ticks(plan_->waves.breather)) {
            make_offer(world);
        }
        break;
    case Stage::choosing:
        if (player.choice >= 1 && player.choice <= offer_.size()) {
            take(world, *offer_[player.choice - 1]);
        }
        break;
    }
    field_.tend(world);
}

void Marshal::enter(Stage stage, const sim::World& world) {
    stage_ = stage;
    since_ = world.tick;
}

void Marshal::begin_wave(sim::World& world) {
    Muster muster = muster_wave(*plan_, seed_, ++wave_);
    reserve_.assign(muster.groups.begin(), muster.groups.end());
    destroyed_before_ = world.progress.destroyed;
    scorer_.begin_wave();

    const float zeal = zeal_of(plan_->waves, wave_);
    world.difficulty.enemy_shot_speed = difficulty_.enemy_shot_speed * std::sqrt(zeal);
    world.difficulty.enemy_turret = difficulty_.enemy_turret * zeal;
    world.difficulty.enemy_reload = difficulty_.enemy_reload / zeal;

    Field::restock(world);
    if (!muster.pickup.empty()) {
        field_.drop(world, muster.pickup);
    }
    sim::call_wave(world, {}); // only to announce it: its groups follow one by one
    enter(Stage::fighting, world);
}

void Marshal::fight(sim::World& world) {
    const WavePlan& waves = plan_->waves;
    const int left = sim::enemies_left(world);
    const Ticks waited = world.tick - since_;
    if (!reserve_.empty()) {
        const bool has_room = left + std::ssize(reserve_.front()) <= crowd_of(waves, wave_);
        const bool overdue = waited >= to_ticks(waves.overtime) && left < waves.most_crowd;
        if (left == 0 || overdue ||
            (has_room && waited >= to_ticks(waves.group_gap / zeal_of(waves, wave_)))) {
            field_.land(world, reserve_.front());
            reserve_.pop_front();
            since_ = world.tick;
        }
    } else if (left == 0) {
        scorer_.clear_wave(wave_, world.player().position);
        sim::heal(world, world.player(), garage_.perks().wave_repair);
        enter(Stage::breather, world);
    } else if (waited >= to_ticks(waves.overtime) * (is_boss_wave(waves, wave_) ? 2 : 1)) {
        begin_wave(world);
    }
}

void Marshal::make_offer(sim::World& world) {
    // Nothing is left to hurt a player who is reading the cards.
    const auto is_hostile = [](const auto& round) { return round.origin.team == Team::enemy; };
    std::erase_if(world.shells, is_hostile);
    std::erase_if(world.missiles, is_hostile);
    std::erase_if(world.lobs, is_hostile);
    std::erase_if(world.mines, is_hostile);

    offer_ = garage_.offer(world.player(), wave_, stream_for(seed_, Draw::offer, wave_));
    enter(offer_.empty() ? Stage::opening : Stage::choosing, world);
}

void Marshal::take(sim::World& world, const Upgrade& upgrade) {
    garage_.fit(world, upgrade);
    offer_.clear();
    sim::Tank& player = world.player();
    rearm(player);
    player.shield += to_ticks(garage_.perks().wave_shield);
    scorer_.lengthen_combo(garage_.perks().combo_time);
    scorer_.award(Feat::bounty, player.position, std::int64_t{upgrade.points} * wave_);
    begin_wave(world);
}

void Marshal::react(sim::World& world, const Event& event) {
    if (is_kill(event)) {
        cook_off(world, event, garage_.perks().cook_off);
        salvaged_ += garage_.perks().salvage;
        if (sim::Mount& launcher = world.player().launcher; salvaged_ >= 1 && launcher.weapon != nullptr) {
            salvaged_ -= 1;
            launcher.rounds += launcher.rounds < launcher.weapon->magazine ? 1 : 0;
        }
    } else if (event.kind == EventKind::tank_arrived) {
        if (sim::Tank* tank = find_by_id(world.tanks, event.subject)) {
            tank->max_health += extra_health_of(plan_->waves, wave_);
            tank->health = tank->max_health;
        }
    }
}

void Marshal::annotate(const sim::World& world, Frame& frame) const {
    Standing& standing = frame.standing.emplace(scorer_.standing());
    standing.upgrades = garage_.taken();
    for (const Upgrade* upgrade : offer_) {
        standing.offer.push_back({upgrade->name, garage_.rank_of(*upgrade)});
    }
    frame.objective.done = world.progress.destroyed - destroyed_before_;
    frame.objective.total = frame.objective.done + sim::enemies_left(world);
    for (const std::vector<std::string>& group : reserve_) {
        frame.objective.total += static_cast<int>(group.size());
    }
}

void Marshal::add_state(Hasher& hasher) const {
    const Standing standing = scorer_.standing();
    hasher.add(stage_, since_, wave_, reserve_.size(), salvaged_, field_.random());
    hasher.add(standing.score, standing.multiplier, standing.combo_meter);
    for (const Upgrade& upgrade : plan_->upgrades) {
        hasher.add(garage_.rank_of(upgrade));
    }
}

} // namespace ib::survival
