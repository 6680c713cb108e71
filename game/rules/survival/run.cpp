#include "rules/survival/run.hpp"

#include "rules/sim/battle/spawning.hpp"
#include "rules/sim/shots/damage.hpp"
#include "rules/sim/tanks/supplies.hpp"
#include "rules/sim/tick.hpp"
#include "rules/survival/arena.hpp"
#include "rules/survival/score.hpp"
#include "rules/survival/seeds.hpp"
#include "rules/survival/spawner.hpp"
#include "rules/survival/upgrades.hpp"
#include "rules/survival/waves.hpp"

#include <deque>

namespace ib::survival {
namespace {

template <class Rounds>
void spend_hostile(Rounds& rounds) {
    for (auto& round : rounds) {
        round.spent = round.origin.team == Team::enemy;
    }
}

/// The referee of a run: wave, breather, choice of upgrade, and the next wave, until every player is down.
class RunReferee final : public sim::Referee {
public:
    RunReferee(std::shared_ptr<const Plan> plan, std::uint64_t seed)
        : plan_(std::move(plan)), seed_(seed), spawner_(plan_->waves, stream_for(seed, Draw::landings)),
          upgrades_(plan_->upgrades), scorer_(*plan_) {}

    void react(sim::World& world, const Event& event) override {
        if (over_) {
            return;
        }
        if (is_kill(event)) {
            sim::explode(world, {.centre = event.at,
                                 .blast = upgrades_.perks().cook_off,
                                 .name = "cook_off",
                                 .team = Team::friendly,
                                 .shooter = world.nearest_player(event.at).id,
                                 .spared = event.subject});
            salvage(world);
        } else if (event.kind == EventKind::tank_arrived) {
            if (sim::Tank* tank = find_by_id(world.tanks, event.subject)) {
                tank->max_health += extra_health_of(plan_->waves, wave_);
                tank->health = tank->max_health;
            }
        }
    }

    void rule(sim::World& world, std::span<const Command> seats) override {
        // A kill on the tick of the last player's death counts; one in the aftermath does not.
        if (over_) {
            scorer_.forget_awards();
            return;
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
            for (const Command& command : seats) { // taking one empties the offer
                if (command.choice >= 1 && command.choice <= offer_.size()) {
                    take(world, *offer_[command.choice - 1]);
                }
            }
            break;
        }
        spawner_.tend(world);
    }

    void annotate(const sim::World& world, Frame& frame) const override {
        Standing& standing = frame.standing.emplace(scorer_.standing());
        standing.upgrades = upgrades_.taken();
        for (const Upgrade* upgrade : offer_) {
            standing.offer.push_back({upgrade->name, upgrades_.rank_of(*upgrade)});
        }
        frame.objective.done = world.progress.destroyed - destroyed_before_;
        frame.objective.total = frame.objective.done + sim::enemies_left(world);
        for (const std::vector<std::string>& group : reserve_) {
            frame.objective.total += static_cast<int>(group.size());
        }
    }

    void add_state(Hasher& hasher) const override {
        const Standing standing = scorer_.standing();
        hasher.add(stage_, since_, wave_, reserve_.size(), salvaged_, spawner_.random());
        hasher.add(standing.score, standing.multiplier, standing.combo_meter);
        for (const Upgrade& upgrade : plan_->upgrades) {
            hasher.add(upgrades_.rank_of(upgrade));
        }
    }

private:
    enum class Stage : std::uint8_t { opening, fighting, breather, choosing };

    void salvage(sim::World& world) {
        salvaged_ += upgrades_.perks().salvage;
        if (salvaged_ < 1) {
            return;
        }
        bool taken = false;
        for (sim::Tank& player : world.players()) {
            if (const auto& launcher = player.kind->launcher) {
                player.launcher.rounds += player.launcher.rounds < launcher->magazine ? 1 : 0;
                taken = true;
            }
        }
        salvaged_ -= taken ? 1 : 0;
    }

    void enter(Stage stage, const sim::World& world) {
        stage_ = stage;
        since_ = world.tick;
    }

    void begin_wave(sim::World& world) {
        if (wave_ == 0) {
            difficulty_ = world.difficulty;
        }
        WaveContents contents = contents_of_wave(*plan_, seed_, ++wave_);
        reserve_.assign(contents.groups.begin(), contents.groups.end());
        destroyed_before_ = world.progress.destroyed;
        scorer_.begin_wave();

        const float zeal = zeal_of(plan_->waves, wave_);
        world.difficulty.enemy_shot_speed = difficulty_.enemy_shot_speed * std::sqrt(zeal);
        world.difficulty.enemy_turret = difficulty_.enemy_turret * zeal;
        world.difficulty.enemy_reload = difficulty_.enemy_reload / zeal;

        Spawner::restock(world);
        if (!contents.pickup.empty()) {
            spawner_.drop(world, contents.pickup);
        }
        sim::announce_wave(world); // its groups follow one by one
        enter(Stage::fighting, world);
    }

    void fight(sim::World& world) {
        const WavePlan& waves = plan_->waves;
        const int left = sim::enemies_left(world);
        const Ticks waited = world.tick - since_;
        if (!reserve_.empty()) {
            const bool has_room = left + std::ssize(reserve_.front()) <= crowd_of(waves, wave_);
            const bool overdue = waited >= to_ticks(waves.overtime) && left < waves.most_crowd;
            if (left == 0 || overdue ||
                (has_room && waited >= to_ticks(waves.group_gap / zeal_of(waves, wave_)))) {
                spawner_.land(world, reserve_.front());
                reserve_.pop_front();
                since_ = world.tick;
            }
        } else if (left == 0) {
            scorer_.clear_wave(wave_, world.first_living_player().position);
            for (sim::Tank& player : world.players()) {
                sim::heal(world, player, upgrades_.perks().wave_repair);
            }
            enter(Stage::breather, world);
        } else if (waited >= to_ticks(waves.overtime) * (is_boss_wave(waves, wave_) ? 2 : 1)) {
            begin_wave(world);
        }
    }

    void make_offer(sim::World& world) {
        // Nothing is left to hurt a player who is reading the cards.
        spend_hostile(world.shells);
        spend_hostile(world.missiles);
        spend_hostile(world.lobs);
        spend_hostile(world.mines);

        const sim::Tank& worst_hurt =
            *std::ranges::max_element(world.players(), {}, [](const sim::Tank& player) {
                return player.alive() ? wounds_of(player) : -1;
            });
        offer_ = upgrades_.offer(worst_hurt, wave_, stream_for(seed_, Draw::offer, wave_));
        enter(offer_.empty() ? Stage::opening : Stage::choosing, world);
    }

    void take(sim::World& world, const Upgrade& upgrade) {
        upgrades_.fit(world, upgrade);
        offer_.clear();
        for (sim::Tank& player : world.players()) {
            rearm(player);
            player.shield += to_ticks(upgrades_.perks().wave_shield);
        }
        scorer_.lengthen_combo(upgrades_.perks().combo_time);
        scorer_.award(AwardReason::bounty, world.first_living_player().position,
                      std::int64_t{upgrade.points} * wave_);
        begin_wave(world);
    }

    std::shared_ptr<const Plan> plan_;
    Difficulty difficulty_; ///< of the first wave
    std::uint64_t seed_;
    Spawner spawner_;
    Upgrades upgrades_;
    Scorer scorer_;

    Stage stage_ = Stage::opening;
    Ticks since_ = 0; ///< the tick on which the stage began, or the last group was called
    int wave_ = 0;
    int destroyed_before_ = 0;                     ///< when the wave began
    std::deque<std::vector<std::string>> reserve_; ///< this wave's groups that are still to land
    std::vector<const Upgrade*> offer_;
    float salvaged_ = 0; ///< towards the next missile
    bool over_ = false;
};

} // namespace

match::Setup run_setup(match::Setup setup, std::shared_ptr<const Plan> plan) {
    Level arena = make_arena(plan->arena, *setup.rules, setup.seed);
    arena.source = plan->source;
    setup.level = std::make_shared<const Level>(std::move(arena));
    setup.referee = [plan = std::move(plan), seed = setup.seed] {
        return std::make_unique<RunReferee>(plan, seed);
    };
    return setup;
}

} // namespace ib::survival
