#include "content/levels/script.hpp"

#include "content/levels/closing.hpp"

#include <iterator>
#include <map>

namespace ib {
namespace {

constexpr Ticks hint_reading_time = to_ticks(5);

Cue new_cue(Script& script) {
    return static_cast<Cue>(script.cue_count++);
}

void add_gate(Script& script, const Gate& gate) {
    const auto tag = static_cast<Tag>(script.tag_count++);
    for (const Tile tile : gate.switches) {
        script.switches.push_back({tile, tag, gate.tiles().middle()});
    }
    script.triggers.push_back({.sort = Trigger::Sort::gate,
                               .name = gate.name,
                               .when = {when::Met{Fate::pressed, tag}},
                               .actions = {then::OpenGate{gate.tiles()}}});
}

void add_lone_switches(Script& script, const Level& level) {
    std::map<Tag, Vec2> doors;
    for (const Trigger& trigger : level.triggers) {
        const auto laid = trigger.all<then::Lay>();
        for_each_test(trigger.when, [&](const Condition& test) {
            if (const auto* met = test.as<when::Met>(); met != nullptr && !laid.empty()) {
                doors.try_emplace(met->tag, laid.front()->patches.front().tiles.middle());
            }
        });
    }
    for (const LoneSwitch& plate : level.switches) {
        const auto door = doors.find(plate.tag);
        script.switches.push_back(
            {plate.at, plate.tag, door != doors.end() ? door->second : centre_of(plate.at)});
    }
}

/// No sooner than the tick after the wave before.
Condition condition_of(const Wave& wave, Cue before) {
    when::Any reasons;
    if (wave.after) {
        reasons.parts.push_back({when::After{to_ticks(*wave.after), before}});
    }
    if (wave.when_phase) {
        reasons.parts.push_back({when::Phase{*wave.when_phase}});
    }
    if (wave.when_left || reasons.parts.empty()) {
        reasons.parts.push_back({when::Left{wave.when_left.value_or(0)}});
    }
    return {when::All{{{when::After{1, before}}, {std::move(reasons)}}}};
}

/// Gives the cue that the next wave waits for.
Cue add_wave(Script& script, const Wave& wave, Cue before, const Rules& rules) {
    const Cue cue = wave.name ? *wave.name : new_cue(script);
    Trigger& trigger = script.triggers.emplace_back(
        Trigger{.sort = Trigger::Sort::wave, .name = cue, .when = condition_of(wave, before)});
    if (!wave.terrain.empty()) {
        trigger.actions.emplace_back(
            then::Lay{wave.terrain, std::max(1, to_ticks(rules.battle.arrival_time))});
    }
    trigger.actions.emplace_back(then::Bring{.tanks = wave.enemies, .pickups = wave.pickups});
    trigger.actions.emplace_back(then::AnnounceWave{});
    return cue;
}

Condition condition_of(const Hint& hint, Cue shown) {
    if (hint.until) {
        return {when::Did{.what = *hint.until, .since = shown}};
    }
    return {when::After{hint_reading_time, shown}};
}

/// One trigger sees that it has been followed, and another shows the next. Gives the cue of that.
Cue add_hint(Script& script, const Hint& hint, int number, Cue shown) {
    const Cue followed = new_cue(script);
    const Cue replaced = new_cue(script);
    script.triggers.push_back({.sort = Trigger::Sort::hint,
                               .name = followed,
                               .when = condition_of(hint, shown),
                               .actions = {then::PassHint{}}});
    script.triggers.push_back(
        {.sort = Trigger::Sort::hint,
         .name = replaced,
         .when = {when::All{{{when::After{hint_farewell, followed}}, {when::After{shortest_hint, shown}}}}},
         .actions = {then::ShowHint{number + 1}}});
    return replaced;
}

} // namespace

Script script_of(const Level& level, const Rules& rules) {
    Script script{.triggers = level.triggers,
                  .tag_count = level.names.tags.size(),
                  .cue_count = level.names.cues.size()};
    for (const Gate& gate : level.gates) {
        add_gate(script, gate);
    }
    add_lone_switches(script, level);
    Cue last = Cue::start;
    for (const Wave& wave : level.waves) {
        last = add_wave(script, wave, last, rules);
    }
    last = Cue::start;
    for (int number = 0; const Hint& hint : level.hints) {
        last = add_hint(script, hint, number++, last);
    }
    if (level.is_arena()) {
        std::ranges::move(closing_triggers(level, rules), std::back_inserter(script.triggers));
    }
    return script;
}

} // namespace ib
