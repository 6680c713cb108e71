#include "content/levels/flaws/challenge_flaws.hpp"

#include "base/core/text.hpp"

#include <map>
#include <set>

namespace ib {
namespace {

/// All that a level holds, or may come to. It errs only towards "there may be more".
class LevelStock {
public:
    explicit LevelStock(const Inspection& in) : in_(in) {
        const Level& level = in.level;
        add({level.enemies, level.props, level.pickups}, 1);
        add({.tanks = level.allies}, 1);
        props_.insert(level.player.wreck);
        level.terrain.for_each_tile([&](Tile tile) { terrain_.insert(in.terrain_at(tile).name); });
        const Script script = script_of(level, in.rules);
        for (const Trigger& trigger : script.triggers) {
            for (const then::Bring* things : trigger.all<then::Bring>()) {
                add(*things, trigger.repeats ? most_of_a_thing : 1);
            }
            for (const then::Lay* lay : trigger.all<then::Lay>()) {
                for (const Patch& patch : lay->patches) {
                    terrain_.insert(in.rules.terrain[patch.terrain].name);
                }
            }
        }
        terrain_.insert("floor"); // which broken walls and opened gates leave
    }

    /// Empty if the plain test may hold.
    std::string why_never(const Condition& test) const {
        if (!in_.reach.may_hold(test)) {
            return "nothing in the level can bring its condition about";
        }
        if (const auto* did = test.as<when::Did>()) {
            const Deed* deed = std::get_if<Deed>(&did->what);
            return deed != nullptr ? why_never_done(*deed, *did)
                                   : why_never_dealt(name_of(std::get<Trick>(did->what)));
        }
        if (const auto* reached = test.as<when::Reached>()) {
            return reached->measure == Measure::relays && reached->amount > relays_
                       ? fmt::format("the level has {} {}", relays_, relays_ == 1 ? "relay" : "relays")
                       : "";
        }
        const auto* on = test.as<when::On>();
        return on != nullptr && !terrain_.contains(on->terrain) ? "the level has no " + on->terrain : "";
    }

private:
    void add(const then::Bring& things, int times) {
        for (const EnemyPlacement& tank : things.tanks) {
            props_.insert(tank.kind->wreck);
            has_ally_ = has_ally_ || tank.team != Team::enemy;
            if (tank.team == Team::enemy) {
                enemies_[tank.kind->name] += times;
                enemies_[""] += times;
                has_boss_ = has_boss_ || !tank.kind->parts.empty() || !tank.kind->next_phase.empty();
                has_armour_ = has_armour_ || tank.kind->armour_arc > 0;
                has_pickups_ = has_pickups_ || !tank.kind->drop.empty();
            }
        }
        for (const Placement& prop : things.props) {
            props_.insert(prop.kind);
            relays_ += find_named(in_.rules.props, prop.kind)->relay_range > 0 ? times : 0;
        }
        has_pickups_ = has_pickups_ || !things.pickups.empty();
    }

    /// Of a trick or a manner, which share their names.
    std::string why_never_dealt(std::string_view how) const {
        const bool by_missile = how == "missile" || how == "bend" || how == "hairpin" || how == "needle" ||
                                how == "backstab" || how == "relay";
        if (by_missile && !in_.level.player.launcher && !has_pickups_ && !has_boss_) {
            return "the player has no missiles";
        }
        if ((how == "bank" || how == "intercept") && !in_.level.player.gun) {
            return "the player has no cannon";
        }
        if (how == "backstab" && !has_armour_ && !has_boss_) {
            return "no enemy has front armour";
        }
        if (how == "ally" && !has_ally_ && !in_.rules.base.gun && !in_.rules.base.launcher) {
            return "the level has no ally";
        }
        return how == "relay" && relays_ == 0 ? "the level has no relay" : "";
    }

    std::string why_never_done(Deed deed, const when::Did& did) const {
        if (deed == Deed::pickup && !has_pickups_ && !has_boss_) {
            return "the level has no pick-up";
        }
        if (deed == Deed::smash && find_named(in_.rules.props, did.only.of) != nullptr &&
            !props_.contains(did.only.of) && !has_boss_) {
            return "the level has no " + did.only.of;
        }
        if (deed != Deed::kill && deed != Deed::hit) {
            return "";
        }
        const auto found = enemies_.find(did.only.of);
        const std::int64_t count = found != enemies_.end() ? found->second : 0;
        if (!has_boss_ && count < (deed == Deed::kill ? did.count : 1)) {
            const std::string noun = count == 1 ? "enemy" : "enemies";
            return fmt::format("the level has {} {}", count,
                               did.only.of.empty() ? noun : "of the kind " + in_quotes(did.only.of));
        }
        return did.only.with ? why_never_dealt(name_of(*did.only.with)) : "";
    }

    const Inspection& in_;
    std::map<std::string, std::int64_t> enemies_; ///< by kind, and under "" in all
    std::set<std::string> terrain_;
    std::set<std::string> props_; ///< wrecks too
    int relays_ = 0;
    bool has_ally_ = false;
    bool has_boss_ = false; ///< whose parts and phases might be anything
    bool has_armour_ = false;
    bool has_pickups_ = false;
};

/// Whether the one plain test cannot hold unless the other has.
bool test_implies(const Condition& one, const Condition& other) {
    if (const auto *did = one.as<when::Did>(), *barred = other.as<when::Did>();
        did != nullptr && barred != nullptr) {
        return did->what == barred->what && did->count >= barred->count && barred->since == Cue::start &&
               (barred->only == did->only || barred->only == DeedFilter{});
    }
    if (const auto *most = one.as<when::Reached>(), *barred = other.as<when::Reached>();
        most != nullptr && barred != nullptr) {
        return most->measure == barred->measure && most->amount >= barred->amount;
    }
    const auto* after = one.as<when::After>();
    const auto* barred = other.as<when::After>();
    return after != nullptr && barred != nullptr && barred->since == Cue::start &&
           after->time >= barred->time;
}

/// Empty if it may be met.
std::string why_never_met(const Inspection& in, const LevelStock& stock, const Challenge& challenge) {
    const auto starts_true = [](const Condition& test) { return test_implies({when::After{}}, test); };
    if (!chances_of(challenge.never, [&](const Condition& test) {
             return Chances{.fails = !starts_true(test)};
         }).fails) {
        return "its 'never' always holds";
    }
    const Objective& objective = in.level.objective;
    if (victory_in(objective.goal) == Victory::time_lasted &&
        std::ranges::none_of(in.level.triggers, &Trigger::leads_on) &&
        test_implies({when::After{to_ticks(objective.seconds)}}, challenge.never)) {
        return "the battle lasts longer than it allows";
    }
    std::string why = "what it has under 'not' always holds";
    const auto of_test = [&](const Condition& test) {
        const std::string reason = test_implies(test, challenge.never)
                                       ? "its 'never' forbids what it asks for"
                                       : stock.why_never(test);
        why = reason.empty() ? why : reason;
        return Chances{reason.empty(), !starts_true(test)};
    };
    return chances_of(challenge.once, of_test).holds && chances_of(challenge.when, of_test).holds ? "" : why;
}

} // namespace

void check_challenges(Inspection& in) {
    if (in.level.challenges.empty()) {
        return;
    }
    const LevelStock stock(in);
    for (int number = 1; const Challenge& challenge : in.level.challenges) {
        if (const std::string why = why_never_met(in, stock, challenge); !why.empty()) {
            in.flaws.push_back({.severity = Severity::warning,
                                .at = in.level.start,
                                .message = fmt::format("challenge {} can never be met: {}", number, why),
                                .place = challenge.place});
        }
        ++number;
    }
}

} // namespace ib
