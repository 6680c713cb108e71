#include "rules/sim/triggers/hope.hpp"

#include "base/core/overloaded.hpp"
#include "rules/sim/triggers/conditions.hpp"

namespace ib::sim {
namespace {

/// Each finds the triggers that those of the last could set off.
constexpr int most_sweeps = 32;

/// What the rest of a battle may hold.
class Outlook {
public:
    explicit Outlook(const World& world)
        : world_(world), may_fire_(world.script.triggers.size()), cues_(world.script.cue_count),
          tags_(world.script.tag_count) {}

    bool has_hope() {
        for (int sweep = 0; sweep < most_sweeps; ++sweep) {
            bool found = false;
            for (std::size_t index = 0; index < may_fire_.size(); ++index) {
                const Trigger& trigger = world_.script.triggers[index];
                const TriggerRecord& record = world_.story.triggers[index];
                if (may_fire_[index] || (record.fired.times > 0 && !trigger.repeats) ||
                    !may_hold(trigger.when)) {
                    continue;
                }
                if (trigger.leads_on() || (record.promised && trigger.ends_in(false))) {
                    return true;
                }
                may_fire_[index] = found = true;
                foresee(trigger);
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

private:
    void foresee(const Trigger& trigger) {
        if (trigger.name) {
            cues_[index_of(*trigger.name)] = true;
        }
        const auto note = [&](const auto& placements) {
            for (const auto& placement : placements) {
                tags_[index_of(placement.tag)] = true;
            }
        };
        for (const then::Bring* things : trigger.all<then::Bring>()) {
            note(things->tanks);
            note(things->props);
            note(things->pickups);
        }
    }

    bool may_hold(const Condition& condition) const {
        return chances_of(condition, [this](const Condition& test) { return chances_of_test(test); }).holds;
    }

    Chances chances_of_test(const Condition& test) const {
        const Story& story = world_.story;
        const bool now = holds(world_, test);
        const auto comes = [&](Cue cue) { return static_cast<bool>(cues_[index_of(cue)]); };
        const auto more_of = [&](Tag tag) { return static_cast<bool>(tags_[index_of(tag)]); };
        const auto dated = [&](Cue since) {
            return Chances{story.of(since).times > 0 || comes(since), !now || comes(since)};
        };
        return std::visit(
            Overloaded{[&](const when::After& after) { return dated(after.since); },
                       [&](const when::Did& did) { return dated(did.since); },
                       [&](const when::Fired& fired) { return Chances{now || comes(fired.cue), !now}; },
                       [&](const when::Phase& /*phase*/) { return Chances{.fails = !now}; },
                       [&](const when::Reached& /*reached*/) { return Chances{.fails = !now}; },
                       [&](const when::Enter& enter) {
                           const auto [lost, total] = story.of(enter.who).of(Fate::destroyed);
                           return Chances{.holds =
                                              enter.who == Tag::none || lost < total || more_of(enter.who)};
                       },
                       [&](const when::Met& met) {
                           return Chances{.fails = !now || met.fate == Fate::pressed ||
                                                   (met.count == 0 && more_of(met.tag))};
                       },
                       [](const auto& /*other*/) { return Chances{}; }},
            test.test);
    }

    const World& world_;
    std::vector<bool> may_fire_;
    std::vector<bool> cues_; ///< that may fire from now on
    std::vector<bool> tags_; ///< of which more may come
};

} // namespace

bool is_hopeless(const World& world) {
    // A level that never had a way to win runs on, as one with nothing to destroy does.
    return victory_in(world.objective().goal) == Victory::scripted &&
           std::ranges::any_of(world.script.triggers, &Trigger::leads_on) && !Outlook(world).has_hope();
}

} // namespace ib::sim
