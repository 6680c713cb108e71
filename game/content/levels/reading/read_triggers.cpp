#include "content/levels/reading/read_triggers.hpp"

#include "base/core/text.hpp"
#include "content/levels/reading/key_names.hpp"
#include "content/levels/reading/read_condition.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

constexpr std::size_t most_trigger_parts = 50'000; // tests and actions
constexpr std::size_t most_tiles_laid = 300'000;
constexpr int longest_radio_line = 190; // characters
constexpr Seconds shortest_wall_warning = 0.25F;

/// One table of a trigger's `do`, and the key that says which action it is.
struct ActionTable {
    DataTable& table;
    std::string_view key;
    const TriggerContext& context;
    const Trigger& trigger;

    Tag tag() const { return context.names.tag_at(table, key); }
    Tile to() const { return context.tiles.one(table, "to").value_or(Tile{}); }
    std::string text(std::string_view under) const {
        std::string typed;
        table.text(under, typed);
        return typed;
    }
};

Action read_lay(const ActionTable& action) {
    const auto& [table, key, context, trigger] = action;
    const TerrainKind* kind = table.named(key, context.rules.terrain);
    const TileBlock tiles = context.tiles.rectangle(table).value_or(TileBlock{});
    const bool is_wall = kind != nullptr && kind->stops_tanks;
    Seconds warning = kind != nullptr && kind->name == "floor"
                          ? 0
                          : std::max(context.rules.battle.arrival_time, shortest_wall_warning);
    table.number("warning", warning, {0, longest_warning});
    if (is_wall && warning < shortest_wall_warning) {
        table.error("warning",
                    fmt::format("a wall never comes unannounced; give it a 'warning' of at least {}",
                                shortest_wall_warning));
    }
    const bool is_trap = is_wall && !trigger.repeats && !table.has("warning");
    return then::Lay{.patches = {{terrain_id(context.rules, kind != nullptr ? kind->name : "floor"), tiles}},
                     .warning = to_ticks(warning),
                     .shuts_in = is_trap ? area_entered(trigger.when) : std::nullopt};
}

Action read_bring(const ActionTable& action) {
    return action.context.read_things(action.table, action.key);
}

Action read_new_objective(const ActionTable& action) {
    then::SetObjective set{action.context.read_objective(action.table), !action.table.has("goal")};
    set.objective.text = action.text(action.key);
    if (site_of(set.objective.goal) == Site::base) {
        action.table.error("goal", "a base stands from the start, so only [objective] can set this goal");
    }
    return set;
}

Action read_say(const ActionTable& action) {
    then::Say line{action.text(action.key), action.text("speaker")};
    check_key_names(action.table, action.key, line.text);
    if (count_characters(line.text) > longest_radio_line) {
        action.table.source().warning(
            action.table.place_of(action.key),
            fmt::format(
                "this line is too long to be read in time; split it into lines of at most {} characters",
                longest_radio_line));
    }
    return line;
}

Action read_light(const ActionTable& action) {
    then::ChangeLight change;
    action.table.choice(action.key, change.to);
    action.table.number("fade", change.fade, {0, longest_fade});
    return change;
}

Action read_music(const ActionTable& action) {
    const std::optional<Wardrobe>& wardrobe = action.context.rules.wardrobe;
    then::PlayMusic music{read_look_name(action.table, action.key, wardrobe ? &wardrobe->music : nullptr)};
    return music;
}

Action read_end(const ActionTable& action) {
    std::size_t outcome = 1;
    action.table.one_of(action.key, outcome, endings);
    then::End end{.won = outcome == 0, .reason = action.text("reason")};
    if (end.won && action.table.has("reason")) {
        action.table.error("reason", "only a defeat has a 'reason'; remove it, or say it on the radio");
    }
    return end;
}

struct ActionRow {
    std::string_view name;
    Action (*read)(const ActionTable&);
};

const std::vector<ActionRow>& action_rows() {
    using Table = const ActionTable&;
    static const std::vector<ActionRow> rows{
        {"terrain", read_lay},
        {"enemies", read_bring},
        {"allies", read_bring},
        {"props", read_bring},
        {"pickups", read_bring},
        {"wake", [](Table it) -> Action { return then::Wake{it.tag()}; }},
        {"send", [](Table it) -> Action { return then::Send{it.tag(), it.to()}; }},
        {"move",
         [](Table it) -> Action { return then::Move{it.context.names.who_at(it.table, it.key), it.to()}; }},
        {"destroy", [](Table it) -> Action { return then::Destroy{it.tag()}; }},
        {"reset", [](Table it) -> Action { return then::Reset{it.tag()}; }},
        {"objective", read_new_objective},
        {"say", read_say},
        {"light", read_light},
        {"music", read_music},
        {"outcome", read_end},
    };
    return rows;
}

void read_action(DataTable& table, const TriggerContext& context, Trigger& trigger) {
    std::vector<ActionRow> named = action_rows();
    std::erase_if(named, [&](const ActionRow& row) { return !table.has(row.name); });
    if (named.size() == 1) {
        trigger.actions.push_back(named[0].read({table, named[0].name, context, trigger}));
        return;
    }
    if (!named.empty()) {
        table.error(named[1].name, fmt::format("'{}' and '{}' are two actions; give each its own {{ }}",
                                               named[0].name, named[1].name));
    } else if (const std::vector<DataValue>& keys = table.value().items; keys.empty()) {
        table.source().error(table.place(), "this action is empty; remove it");
    } else {
        table.source().error(keys[0].key_place, "unknown action " + in_quotes(keys[0].key) +
                                                    suggestion(keys[0].key, names_in(action_rows())));
    }
    table.skip_the_rest();
}

Trigger read_trigger(DataTable& table, const TriggerContext& context) {
    Trigger trigger{.name = context.names.give_name(table), .place = table.place()};
    table.with_table("when", [&](DataTable& when) {
        trigger.when = read_condition(when, {context.rules, &context.tiles, &context.names});
    });
    Seconds every = shortest_beat;
    table.number("every", every, {shortest_beat, longest_time});
    trigger.every = table.has("every") ? to_ticks(every) : 0;
    trigger.repeats = trigger.every > 0;
    table.flag("repeat", trigger.repeats);
    if (trigger.every > 0 && !trigger.repeats) {
        table.error("repeat", "'every' makes it repeat; remove one of them");
    }
    table.each_in_list("do", [&](DataTable& action) { read_action(action, context, trigger); });
    return trigger;
}

} // namespace

std::vector<Trigger> read_triggers(DataTable& file, const TriggerContext& context) {
    std::vector<Trigger> triggers;
    std::size_t parts = 0;
    std::size_t laid = 0;
    bool refused = false;
    file.each_in_list("trigger", [&](DataTable& table) {
        if (refused) {
            table.skip_the_rest();
            return;
        }
        const Trigger& trigger = triggers.emplace_back(read_trigger(table, context));
        for_each_test(trigger.when, [&](const Condition& /*test*/) { ++parts; });
        parts += trigger.actions.size();
        for (const then::Lay* lay : trigger.all<then::Lay>()) {
            laid += static_cast<std::size_t>(lay->patches.front().tiles.count());
        }
        const auto check = [&](std::size_t count, std::size_t most, std::string_view things) {
            if (count > most) {
                table.source().error(table.place(),
                                     fmt::format("too many {}: the limit is {}", things, most));
                refused = true;
            }
        };
        check(triggers.size(), most_of_a_thing, "triggers");
        check(parts, most_trigger_parts, "conditions and actions");
        check(laid, most_tiles_laid, "tiles laid by triggers");
    });
    return refused ? std::vector<Trigger>{} : std::move(triggers);
}

} // namespace ib
