#include "rules/survival/run.hpp"

#include "rules/sim/battle/revival.hpp"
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

#include <algorithm>
#include <deque>

namespace ib::survival {
namespace {

template <class Rounds>
void spend_hostile(Rounds& rounds) {
    for (auto& round : rounds) {
        round.spent = round.origin.team == Team::enemy;
    }
}

/// What one seat has of a run.
struct Kit {
    Upgrades upgrades;
    std::vector<const Upgrade*> offer;
    float salvaged = 0; ///< towards the next missile

    Hand hand() const {
        Hand shown{upgrades.taken()};
        for (const Upgrade* upgrade : offer) {
            shown.offer.push_back({upgrade->name, upgrades.rank_of(*upgrade)});
        }
        return shown;
    }
};

Seat seat_of(const sim::World& world, const sim::Tank& player) {
    return static_cast<Seat>(&player - world.players().data());
}

/// The player who struck it last, or else the nearest.
Seat killer_in(const sim::World& world, const Event& kill) {
    const auto blow =
        std::ranges::find_if(world.events.rbegin(), world.events.rend(), [&](const Event& event) {
            return event.kind == EventKind::tank_hit && event.subject == kill.subject;
        });
    const sim::Tank* player = blow != world.events.rend() ? world.find_player(blow->by) : nullptr;
    return seat_of(world, player != nullptr ? *player : world.nearest_player(kill.at));
}

void salvage(sim::Tank& player, Kit& kit) {
    kit.salvaged += kit.upgrades.perks().salvage;
    if (const auto& launcher = player.kind->launcher; launcher && kit.salvaged >= 1) {
        player.launcher.rounds += player.launcher.rounds < launcher->magazine ? 1 : 0;
        kit.salvaged -= 1;
    }
}

float numbers_in(const sim::World& world) {
    return world.rules.battle.together.odds.at(world.seats - 1).numbers;
}

/// The referee of a run: wave, breather, choice of upgrade, and the next wave, until every player is down.
class RunReferee final : public sim::Referee {
public:
    RunReferee(std::shared_ptr<const Plan> plan, std::uint64_t seed)
        : plan_(std::move(plan)), seed_(seed), spawner_(plan_->waves, stream_for(seed, Draw::landings)),
          scorer_(*plan_) {
        for (Seat seat = 0; seat < most_seats; ++seat) {
            kits_.push_back({Upgrades(plan_->upgrades)});
        }
    }

    void react(sim::World& world, const Event& event) override {
        if (over_) {
            return;
        }
        if (is_kill(event)) {
            const Seat seat = killer_in(world, event);
            sim::explode(world, {.centre = event.at,
                                 .blast = kits_[seat].upgrades.perks().cook_off,
                                 .name = "cook_off",
                                 .team = Team::friendly,
                                 .shooter = world.players()[seat].id,
                                 .spared = event.subject});
            salvage(world.players()[seat], kits_[seat]);
        } else if (event.kind == EventKind::tank_arrived && event.team == Team::enemy) {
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
        case Stage::choosing: hear_choices(world, seats); break;
        }
        spawner_.tend(world);
    }

    void annotate(const sim::World& world, Frame& frame) const override {
        Standing& standing = frame.standing.emplace(scorer_.standing());
        Hand first = kits_.front().hand();
        standing.upgrades = std::move(first.upgrades);
        standing.offer = std::move(first.offer);
        for (Seat seat = 1; seat < world.seats; ++seat) {
            standing.later_hands.push_back(kits_[seat].hand());
        }
        if (choice_ends_) {
            standing.choice_ends_in = whole_seconds(*choice_ends_ - world.tick);
        }
        frame.objective.done = world.progress.destroyed - destroyed_before_;
        frame.objective.total = frame.objective.done + sim::enemies_left(world);
        for (const std::vector<std::string>& group : reserve_) {
            frame.objective.total += static_cast<int>(group.size());
        }
    }

    void add_state(Hasher& hasher) const override {
        const Standing standing = scorer_.standing();
        hasher.add(stage_, since_, wave_, reserve_.size(), kits_.front().salvaged, spawner_.random());
        hasher.add(standing.score, standing.multiplier, standing.combo_meter);
        for (const Kit& kit : kits_) {
            if (&kit != &kits_.front() && kit.upgrades.taken().empty()) {
                continue; // as a run of one seat has always been hashed
            }
            for (const Upgrade& upgrade : plan_->upgrades) {
                hasher.add(kit.upgrades.rank_of(upgrade));
            }
        }
    }

private:
    enum class Stage : std::uint8_t { opening, fighting, breather, choosing };

    void enter(Stage stage, const sim::World& world) {
        stage_ = stage;
        since_ = world.tick;
    }

    void begin_wave(sim::World& world) {
        if (wave_ == 0) {
            difficulty_ = world.difficulty;
        }
        WaveContents contents = contents_of_wave(*plan_, seed_, ++wave_, numbers_in(world));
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
            const float numbers = numbers_in(world);
            const int crowd = std::min(static_cast<int>(static_cast<float>(crowd_of(waves, wave_)) * numbers),
                                       waves.most_crowd);
            const bool has_room = left + std::ssize(reserve_.front()) <= crowd;
            const bool overdue = waited >= to_ticks(waves.overtime) && left < waves.most_crowd;
            if (left == 0 || overdue ||
                (has_room && waited >= to_ticks(waves.group_gap / zeal_of(waves, wave_) / numbers))) {
                spawner_.land(world, reserve_.front());
                reserve_.pop_front();
                since_ = world.tick;
            }
        } else if (left == 0) {
            scorer_.clear_wave(wave_, world.first_living_player().position);
            for (sim::Tank& player : world.players()) {
                if (!player.alive() && world.rules.battle.together.revive_time > 0) {
                    sim::revive(world, player, Id::none);
                }
                sim::heal(world, player, kits_[seat_of(world, player)].upgrades.perks().wave_repair);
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

        for (Seat seat = 0; seat < world.seats; ++seat) {
            Random deck = stream_for(seed_, Draw::offer, wave_);
            for (Seat earlier = 0; earlier < seat; ++earlier) {
                deck = deck.fork();
            }
            kits_[seat].offer = kits_[seat].upgrades.offer(world.players()[seat], wave_, deck);
        }
        enter(is_anyone_choosing() ? Stage::choosing : Stage::opening, world);
    }

    bool is_anyone_choosing() const {
        return std::ranges::any_of(kits_, [](const Kit& kit) { return !kit.offer.empty(); });
    }

    /// The first to choose starts a clock, so nobody can hold up the run, and nobody is hurried past their
    /// cards.
    void hear_choices(sim::World& world, std::span<const Command> seats) {
        const bool time_is_up = choice_ends_ && world.tick >= *choice_ends_;
        for (Seat seat = 0; seat < world.seats; ++seat) {
            const std::vector<const Upgrade*>& offer = kits_[seat].offer;
            const std::size_t choice = seats[seat].choice;
            if (choice >= 1 && choice <= offer.size()) {
                take(world, seat, *offer[choice - 1]);
            } else if (time_is_up && !offer.empty()) {
                take(world, seat, *offer.front());
            }
        }
        if (!is_anyone_choosing()) {
            ready_for_the_next_wave(world);
            begin_wave(world);
        }
    }

    void take(sim::World& world, Seat seat, const Upgrade& upgrade) {
        sim::Tank& player = world.players()[seat];
        kits_[seat].upgrades.fit(world, player, upgrade);
        kits_[seat].offer.clear();
        scorer_.award(AwardReason::bounty, player.position, std::int64_t{upgrade.points} * wave_);
        choice_ends_ = choice_ends_.value_or(world.tick + to_ticks(plan_->waves.choice_time));
    }

    void ready_for_the_next_wave(sim::World& world) {
        choice_ends_.reset();
        Seconds longest_combo = 0;
        for (sim::Tank& player : world.players()) {
            const Perks& perks = kits_[seat_of(world, player)].upgrades.perks();
            rearm(player);
            player.shield += to_ticks(perks.wave_shield);
            longest_combo = std::max(longest_combo, perks.combo_time);
        }
        scorer_.lengthen_combo(longest_combo);
    }

    std::shared_ptr<const Plan> plan_;
    Difficulty difficulty_; ///< of the first wave
    std::uint64_t seed_;
    Spawner spawner_;
    std::deque<Kit> kits_; ///< by seat. A deque, since tanks point into them
    Scorer scorer_;

    Stage stage_ = Stage::opening;
    Ticks since_ = 0; ///< the tick on which the stage began, or the last group was called
    int wave_ = 0;
    int destroyed_before_ = 0;                     ///< when the wave began
    std::deque<std::vector<std::string>> reserve_; ///< this wave's groups that are still to land
    std::optional<Ticks> choice_ends_;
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
