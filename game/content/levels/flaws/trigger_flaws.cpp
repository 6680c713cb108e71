#include "content/levels/flaws/trigger_flaws.hpp"

#include "base/core/overloaded.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

/// Each door takes two surveys of the map, so only so many tiles' worth are looked into.
constexpr int most_tiles_surveyed = 8'000'000;
constexpr int least_door_cost = 20'000; // in the same tiles, for going through the triggers

/// Whether it can be set off by the trigger of that name.
bool waits_for(const Trigger& trigger, std::optional<Cue> cue) {
    bool found = false;
    for_each_test(trigger.when, [&](const Condition& test) {
        const auto* after = test.as<when::After>();
        const auto* fired = test.as<when::Fired>();
        const auto* did = test.as<when::Did>();
        const Cue awaited =
            after != nullptr ? after->since
                             : (fired != nullptr ? fired->cue : (did != nullptr ? did->since : Cue::start));
        found = found || (awaited != Cue::start && (!cue || awaited == *cue));
    });
    return found;
}

struct PickupTally {
    int repairs = 0;
    int others = 0;
};

/// For each tag, all that is there or may come.
std::vector<PickupTally> tally_pickups(const Level& level, const Rules& rules) {
    std::vector<PickupTally> tallies(level.names.tags.size());
    const auto add = [&](const std::vector<Placement>& pickups, int times) {
        for (const Placement& pickup : pickups) {
            PickupTally& tally = tallies[index_of(pickup.tag)];
            (find_named(rules.pickups, pickup.kind)->only_repairs() ? tally.repairs : tally.others) += times;
        }
    };
    add(level.pickups, 1);
    for (const Wave& wave : level.waves) {
        add(wave.pickups, 1);
    }
    for (const Trigger& trigger : level.triggers) {
        for (const then::Bring* things : trigger.all<then::Bring>()) {
            add(things->pickups, trigger.repeats ? static_cast<int>(most_of_a_thing) : 1);
        }
    }
    return tallies;
}

class TriggerInspector {
public:
    TriggerInspector(const Level& level, const Rules& rules, const Reach& reach)
        : level_(level), rules_(rules), reach_(reach), pickups_(tally_pickups(level, rules)) {}

    std::vector<Flaw> inspect() {
        const int door_cost = std::max(level_.terrain.width() * level_.terrain.height(), least_door_cost);
        int surveyed = 0;
        for (std::size_t index = 0; index < level_.triggers.size(); ++index) {
            const Trigger& trigger = level_.triggers[index];
            if (!reach_.can_fire(index)) {
                report(Severity::error, trigger,
                       fmt::format("{} can never fire: {}", title_of(trigger), why_never(trigger.when)));
                continue;
            }
            check_tags(trigger);
            check_repairs(trigger);
            if (builds_a_wall(trigger) && surveyed < most_tiles_surveyed) {
                surveyed += door_cost;
                check_door(trigger);
            }
        }
        check_way_to_win();
        return std::move(flaws_);
    }

private:
    void report(Severity severity, const Trigger& trigger, std::string message) {
        flaws_.push_back({.severity = severity,
                          .at = level_.start,
                          .message = std::move(message),
                          .place = trigger.place});
    }

    std::string title_of(const Trigger& trigger) const {
        return trigger.name ? "the trigger " + name_of_cue(*trigger.name)
                            : fmt::format("trigger {}", &trigger - level_.triggers.data() + 1);
    }
    std::string name_of_cue(Cue cue) const { return in_quotes(level_.names.cues[index_of(cue)]); }
    std::string name_of_tag(Tag tag) const { return in_quotes(level_.names.tags[index_of(tag)]); }

    /// The level's own that can fire, and of which `is_wanted` holds.
    std::vector<const Trigger*> live(const std::function<bool(const Trigger&)>& is_wanted) const {
        std::vector<const Trigger*> found;
        for (std::size_t index = 0; index < level_.triggers.size(); ++index) {
            if (reach_.can_fire(index) && is_wanted(level_.triggers[index])) {
                found.push_back(&level_.triggers[index]);
            }
        }
        return found;
    }

    std::string why_never(const Condition& condition) const {
        const auto unfired = [&](Cue cue) {
            return "it waits for " + name_of_cue(cue) + ", which never does";
        };
        const auto among = [&](const std::vector<Condition>& parts) {
            const auto culprit =
                std::ranges::find_if(parts, [&](const Condition& part) { return !reach_.may_hold(part); });
            return culprit != parts.end() ? why_never(*culprit) : "its 'any' is empty";
        };
        return std::visit(
            Overloaded{
                [&](const when::All& all) { return among(all.parts); },
                [&](const when::Any& any) { return among(any.parts); },
                [&](const when::After& after) { return unfired(after.since); },
                [&](const when::Did& did) { return unfired(did.since); },
                [&](const when::Fired& fired) {
                    return fired.count == 1
                               ? unfired(fired.cue)
                               : fmt::format("{} cannot fire {} times", name_of_cue(fired.cue), fired.count);
                },
                [&](const when::Enter& enter) {
                    return enter.who == Tag::none ? "no player can reach its area; open a way to it"
                                                  : fmt::format("nothing tagged {} can come into its area",
                                                                name_of_tag(enter.who));
                },
                [&](const when::Health& health) {
                    return "no tank that comes is tagged " + name_of_tag(health.who);
                },
                [](const when::Left& left) {
                    return fmt::format("more than {} enemies cannot be reached or hit", left.enemies);
                },
                [](const when::Phase& phase) {
                    return fmt::format("no enemy can be brought to phase {}", phase.number);
                },
                [&](const when::Met& met) {
                    return fmt::format("not {} that is tagged {} can be {}", met.count > 0 ? "enough" : "all",
                                       name_of_tag(met.tag), name_of(met.fate));
                },
                [](const when::Reached& reached) {
                    return fmt::format("nothing here can bring '{}' to {}", name_of(reached.measure),
                                       reached.amount);
                },
                [](const when::On& on) { return "no player can drive on any " + on.terrain; },
                [](const when::None& /*none*/) {
                    return std::string("what it has under 'not' always holds");
                }},
            condition.test);
    }

    /// An action on a tag that has nothing of the right sort does nothing.
    void check_tags(const Trigger& trigger) {
        const auto need = [&](Tag tag, int Reach::Census::* sort, std::string_view key,
                              std::string_view what) {
            if (tag != Tag::none && reach_.census_of(tag).*sort == 0) {
                report(Severity::warning, trigger,
                       fmt::format("'{}' does nothing in {}: no {} is tagged {}", key, title_of(trigger),
                                   what, name_of_tag(tag)));
            }
        };
        using Census = Reach::Census;
        for (const Action& action : trigger.actions) {
            std::visit(
                Overloaded{[&](const then::Wake& wake) { need(wake.tanks, &Census::tanks, "wake", "tank"); },
                           [&](const then::Send& send) {
                               need(send.tanks, &Census::drivers, "send", "tank that drives");
                           },
                           [&](const then::Move& move) { need(move.tanks, &Census::tanks, "move", "tank"); },
                           [&](const then::Destroy& end) {
                               need(end.things, &Census::bodies, "destroy", "tank or prop");
                           },
                           [&](const then::Reset& reset) {
                               need(reset.switches, &Census::switches, "reset", "switch");
                           },
                           [](const auto& /*other*/) {}},
                action);
        }
    }

    /// A remark that is never made holds nothing up.
    void check_repairs(const Trigger& trigger) {
        const auto if_never_hurt = [&](const Condition& test) {
            const auto* met = test.as<when::Met>();
            if (met == nullptr || met->fate != Fate::taken) {
                return Chances{};
            }
            const auto [repairs, others] = pickups_[index_of(met->tag)];
            return Chances{.holds = repairs == 0 || (met->count > 0 && others >= met->count)};
        };
        const bool is_remark = !trigger.name && trigger.all<then::Say>().size() == trigger.actions.size();
        if (!is_remark && !chances_of(trigger.when, if_never_hurt).holds) {
            report(Severity::warning, trigger,
                   title_of(trigger) +
                       " waits for a repair to be taken, which a player who is unhurt cannot do; "
                       "use another pick-up, or 'enter'");
        }
    }

    bool is_lasting_wall(const Patch& patch) const {
        const TerrainKind& kind = rules_.terrain[patch.terrain];
        return kind.stops_tanks && kind.health == 0;
    }

    static std::vector<Patch> patches_of(const Trigger& trigger) {
        std::vector<Patch> patches;
        for (const then::Lay* lay : trigger.all<then::Lay>()) {
            patches.push_back(lay->patches.front());
        }
        return patches;
    }

    bool builds_a_wall(const Trigger& trigger) const {
        return std::ranges::any_of(patches_of(trigger),
                                   [&](const Patch& patch) { return is_lasting_wall(patch); });
    }

    bool reopens(const Trigger& opener, const std::vector<Patch>& door) const {
        return std::ranges::any_of(patches_of(opener), [&](const Patch& opening) {
            return !is_lasting_wall(opening) && std::ranges::any_of(door, [&](const Patch& wall) {
                return is_lasting_wall(wall) && wall.tiles.overlaps(opening.tiles);
            });
        });
    }

    static bool is_within(const Reach& reach, const Objective& objective) {
        switch (victory_in(objective.goal)) {
        case Victory::all_destroyed: return reach.can_hit_any(false);
        case Victory::marked_destroyed: return reach.can_hit_any(true);
        case Victory::exit_reached: return reach.can_drive_to(objective.at);
        case Victory::scripted: return false;
        default: return true;
        }
    }

    /// Whether a player who is confined to `reach` once `door` has fired could still come to an end.
    bool can_finish(const Reach& reach, const Trigger& door) const {
        const auto sets = door.all<then::SetObjective>();
        const auto own = std::ranges::find(sets, false, &then::SetObjective::keeps_goal);
        const auto brings_an_end = [&](const Trigger& trigger) {
            const auto is_met = [&](const then::SetObjective* set) {
                return !set->keeps_goal && is_within(reach, set->objective);
            };
            const bool follows = &trigger == &door || (door.name && waits_for(trigger, door.name));
            return (trigger.ends_in(false) && follows) ||
                   (trigger.ends_in(true) && (&trigger == &door || reach.may_hold(trigger.when))) ||
                   (own == sets.end() && std::ranges::any_of(trigger.all<then::SetObjective>(), is_met));
        };
        return is_within(reach, own != sets.end() ? (*own)->objective : level_.objective) ||
               !live(brings_an_end).empty();
    }

    /// Where a player is, or may well be, as it fires.
    TileBlock place_of_player(const Trigger& trigger) const {
        const auto moves = trigger.all<then::Move>();
        if (const auto move = std::ranges::find(moves, Tag::none, &then::Move::tanks); move != moves.end()) {
            return {(*move)->to, (*move)->to};
        }
        return area_entered(trigger.when).value_or(TileBlock{level_.start, level_.start});
    }

    void check_door(const Trigger& trigger) {
        const std::vector<Patch> door = patches_of(trigger);
        const Reach inside = reach_.after(door, place_of_player(trigger));
        if (!can_finish(reach_, trigger) || level_.puzzle) {
            return; // the fault lies elsewhere; and a puzzle's door may shut behind a missile
        }
        const auto openers = live([&](const Trigger& other) {
            return &other != &trigger && reopens(other, door) && inside.may_hold(other.when);
        });
        const Tile corner = door.front().tiles.first;
        const std::string wall =
            fmt::format("the {} that {} lays at [{}, {}]", rules_.terrain[door.front().terrain].name,
                        title_of(trigger), corner.x, corner.y);
        if (can_finish(inside, trigger)) {
            if (openers.empty() && area_entered(trigger.when)) {
                warn_of_enemy_shut_out(trigger, inside, wall);
            }
        } else if (openers.empty()) {
            // Otherwise the player may be sure to have gone through by then.
            const auto* clock = trigger.when.as<when::After>();
            const bool certain =
                area_entered(trigger.when) || (clock != nullptr && clock->since == Cue::start);
            report(certain ? Severity::error : Severity::warning, trigger,
                   wall +
                       " seals off the goal; add a trigger that a player who is cut off can fire, to open it "
                       "again or to end the level");
        } else {
            warn_of_early_opening(trigger, openers, wall);
        }
    }

    /// Only where nothing could have made the player deal with that enemy first.
    void warn_of_enemy_shut_out(const Trigger& trigger, const Reach& inside, const std::string& wall) {
        const auto alters = [&](const Trigger& other) {
            return other.leads_on() || (&other != &trigger && !other.all<then::Lay>().empty());
        };
        if (victory_in(level_.objective.goal) != Victory::all_destroyed ||
            trigger.when.as<when::Enter>() == nullptr || !live(alters).empty()) {
            return;
        }
        const auto shut_out = std::ranges::find_if(level_.enemies, [&](const EnemyPlacement& enemy) {
            return reach_.can_hit(enemy) && !inside.can_hit(enemy);
        });
        if (shut_out != level_.enemies.end()) {
            report(Severity::warning, trigger,
                   fmt::format("{} seals off the {} at [{}, {}], if that is still alive; open it again", wall,
                               shut_out->kind->name, shut_out->at.x, shut_out->at.y));
        }
    }

    void warn_of_early_opening(const Trigger& trigger, const std::vector<const Trigger*>& openers,
                               const std::string& wall) {
        const auto* clock = trigger.when.as<when::After>();
        const auto may_be_spent = [&](const Trigger* opener) {
            const auto* its_clock = opener->when.as<when::After>();
            const bool is_later = clock != nullptr && its_clock != nullptr && clock->since == Cue::start &&
                                  its_clock->time >= clock->time;
            return !opener->repeats && !is_later && !waits_for(*opener, std::nullopt) &&
                   !(opener->name && waits_for(trigger, opener->name));
        };
        if (!std::ranges::all_of(openers, may_be_spent)) {
            return;
        }
        // A shot can go through the open doorway, but a player cannot pass the area without setting it off.
        const Reach outside = reach_.after(patches_of(trigger), {level_.start, level_.start});
        const auto needs_a_player_inside = [&](const Trigger* opener) {
            return area_entered(opener->when) && !outside.may_hold(opener->when);
        };
        if (std::ranges::none_of(openers, needs_a_player_inside)) {
            report(Severity::warning, *openers.front(),
                   fmt::format(
                       "{} may fire too soon to open {}, which then seals off the goal; make it wait for "
                       "that, with 'since'",
                       title_of(*openers.front()), wall));
        }
    }

    void check_way_to_win() {
        const auto sets_goal = [](const Trigger& trigger) {
            return !trigger.all<then::SetObjective>().empty();
        };
        bool scripted = victory_in(level_.objective.goal) == Victory::scripted;
        bool can_win = !scripted && is_within(reach_, level_.objective);
        for (const Trigger* trigger : live(sets_goal)) {
            for (const then::SetObjective* set : trigger->all<then::SetObjective>()) {
                const Victory victory = victory_in(set->objective.goal);
                if (set->keeps_goal) {
                    continue;
                }
                scripted = scripted || victory == Victory::scripted;
                can_win = can_win || is_within(reach_, set->objective);
                if (victory != Victory::scripted && !is_within(reach_, set->objective)) {
                    report(Severity::error, *trigger,
                           fmt::format("the goal that {} sets cannot be met: {}", title_of(*trigger),
                                       victory == Victory::exit_reached
                                           ? "its exit cannot be reached"
                                           : "it has no target that can be hit"));
                }
            }
        }
        if (scripted && !can_win &&
            live([](const Trigger& trigger) { return trigger.ends_in(true); }).empty()) {
            flaws_.push_back({.message =
                                  "this level cannot be won: only a trigger can win it; give one that can "
                                  "fire { outcome = \"won\" }"});
        }
    }

    const Level& level_;
    const Rules& rules_;
    const Reach& reach_;
    std::vector<PickupTally> pickups_; ///< by tag
    std::vector<Flaw> flaws_;
};

} // namespace

std::vector<Flaw> find_trigger_flaws(const Level& level, const Rules& rules, const Reach& reach) {
    return TriggerInspector(level, rules, reach).inspect();
}

} // namespace ib
