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
        if (tanks_seen_ > most_tanks_seen) {
            return "";
        }
        if (const auto* did = test.as<when::Did>()) {
            const Deed* deed = std::get_if<Deed>(&did->what);
            return deed != nullptr ? why_never_done(*deed, *did)
                                   : why_never_shown(std::get<Trick>(did->what), did->count);
        }
        if (const auto* reached = test.as<when::Reached>()) {
            return why_never_reached(*reached);
        }
        const auto* on = test.as<when::On>();
        return on != nullptr && !terrain_.contains(on->terrain) ? "the level has no " + on->terrain : "";
    }

private:
    /// Past this, as a mod's bosses may be, nothing is claimed.
    static constexpr int most_tanks_seen = 50'000;
    /// By kind, and under "" in all.
    using Counts = std::map<std::string, std::int64_t>;

    static void count(Counts& counts, const std::string& kind, std::int64_t times) {
        if (!kind.empty()) {
            counts[kind] += times;
            counts[""] += times;
        }
    }

    /// Empty if there are that many. `noun` and `nouns` are for when they may be of any kind.
    static std::string why_too_few(const Counts& counts, const std::string& kind, std::int64_t wanted,
                                   const std::string& noun, const std::string& nouns) {
        const std::int64_t found = counts.contains(kind) ? counts.at(kind) : 0;
        const std::string what =
            kind.empty() ? (found == 1 ? noun : nouns) : "of the kind " + in_quotes(kind);
        return found < wanted ? fmt::format("the level has {} {}", found, what) : "";
    }

    std::string why_too_few_enemies(std::int64_t wanted, const std::string& kind = "") const {
        return why_too_few(enemies_, kind, wanted, "enemy", "enemies");
    }

    void add(const then::Bring& things, int times) {
        for (const EnemyPlacement& tank : things.tanks) {
            has_ally_ = has_ally_ || tank.team != Team::enemy;
            add(*tank.kind, tank.team, times);
        }
        for (const Placement& prop : things.props) {
            props_.insert(prop.kind);
            relays_ += find_named(in_.rules.props, prop.kind)->is_relay() ? times : 0;
        }
        for (const Placement& pickup : things.pickups) {
            count(pickups_, pickup.kind, times);
        }
    }

    /// Each of a boss's phases and parts counts as a tank.
    void add(const TankKind& kind, Team team, std::int64_t times) {
        if (++tanks_seen_ > most_tanks_seen) {
            return;
        }
        props_.insert(kind.wreck);
        count(pickups_, kind.drop, times);
        if (team == Team::enemy) {
            count(enemies_, kind.name, times);
            has_armour_ = has_armour_ || kind.armour_arc > 0;
        }
        for (const Part& part : kind.parts) {
            if (const TankKind* rider = find_named(in_.rules.enemies, part.kind)) {
                add(*rider, team, rider->regrow > 0 ? most_of_a_thing : times);
            }
        }
        if (const TankKind* next = find_named(in_.rules.enemies, kind.next_phase)) {
            phases_ += times;
            add(*next, team, times);
        }
    }

    /// Of a trick or a manner, which share their names.
    std::string why_never_dealt(std::string_view how) const {
        const bool by_missile = how == "missile" || how == "bend" || how == "hairpin" || how == "needle" ||
                                how == "backstab" || how == "relay";
        if (by_missile && !in_.level.player.launcher && pickups_.empty()) {
            return "the player has no missiles";
        }
        if ((how == "bank" || how == "intercept") && !in_.level.player.gun) {
            return "the player has no cannon";
        }
        if (how == "backstab" && !has_armour_) {
            return "no enemy has front armour";
        }
        if (how == "ally" && !has_ally_ && !in_.rules.base.gun && !in_.rules.base.launcher) {
            return "the level has no ally";
        }
        return how == "relay" && relays_ == 0 ? "the level has no relay" : "";
    }

    std::string why_never_shown(Trick trick, std::int64_t times) const {
        return trick == Trick::double_kill ? why_too_few_enemies(2 * times) : why_never_dealt(name_of(trick));
    }

    std::string why_never_reached(const when::Reached& reached) const {
        switch (reached.measure) {
        case Measure::relays:
            return reached.amount > relays_
                       ? fmt::format("the level has {} {}", relays_, relays_ == 1 ? "relay" : "relays")
                       : "";
        case Measure::one_shot: return why_too_few_enemies(reached.amount);
        case Measure::turned:
        case Measure::range: return why_never_dealt("missile");
        default: return "";
        }
    }

    std::string why_never_done(Deed deed, const when::Did& did) const {
        const std::string& kind = did.only.of;
        switch (deed) {
        case Deed::pickup: return why_too_few(pickups_, kind, did.count, "pick-up", "pick-ups");
        case Deed::missile: return why_never_dealt("missile");
        case Deed::phase:
            return did.count > phases_ ? fmt::format("its bosses change phase {} {}", phases_,
                                                     phases_ == 1 ? "time" : "times")
                                       : "";
        case Deed::smash:
            return find_named(in_.rules.props, kind) != nullptr && !props_.contains(kind)
                       ? "the level has no " + kind
                       : "";
        case Deed::kill:
        case Deed::hit: {
            const std::string why = why_too_few_enemies(deed == Deed::kill ? did.count : 1, kind);
            return why.empty() && did.only.with ? why_never_dealt(name_of(*did.only.with)) : why;
        }
        default: return "";
        }
    }

    const Inspection& in_;
    Counts enemies_;
    Counts pickups_; ///< drops too
    std::set<std::string> terrain_;
    std::set<std::string> props_; ///< wrecks too
    int tanks_seen_ = 0;
    int relays_ = 0;
    std::int64_t phases_ = 0; ///< after the first of each boss
    bool has_ally_ = false;
    bool has_armour_ = false;
};

/// Whether the one plain test cannot hold unless the other has.
bool test_implies(const Condition& one, const Condition& other) {
    if (const auto* any = other.as<when::Any>()) {
        return std::ranges::any_of(any->parts,
                                   [&](const Condition& part) { return test_implies(one, part); });
    }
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
    const auto kills =
        static_cast<int>(std::ranges::count(in.level.enemies, Team::enemy, &EnemyPlacement::team));
    if (victory_in(objective.goal) == Victory::all_destroyed && in.level.triggers.empty() &&
        test_implies({when::Did{Deed::kill, kills}}, challenge.never)) {
        return "the battle cannot be won with so few kills";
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
