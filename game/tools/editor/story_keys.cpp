#include "tools/editor/story_keys.hpp"

#include "base/core/text.hpp"
#include "content/levels/triggers.hpp"

#include <map>

namespace ib::editor {
namespace {

const Node* nth_in(const Node* table, std::string_view key, int index) {
    const std::span<const Node> tables = table != nullptr ? listed(*table, key) : std::span<const Node>{};
    return index < std::ssize(tables) ? &tables[index] : nullptr;
}

} // namespace

Means meaning_of(const LevelKey& key) {
    using enum Means;
    static const std::map<std::string_view, Means> meanings{
        {"who", tag},        {"destroyed", tag},   {"pressed", tag},  {"taken", tag},      {"wake", tag},
        {"send", tag},       {"move", tag},        {"destroy", tag},  {"reset", tag},      {"target", tag},
        {"since", cue},      {"fired", cue},       {"enter", area},   {"from", area},      {"patrol", route},
        {"enemies", things}, {"allies", things},   {"props", things}, {"pickups", things}, {"kind", kind},
        {"music", music},    {"terrain", terrain}, {"on", terrain}};
    const auto found = meanings.find(key.name);
    return found != meanings.end() ? found->second : (key.holds == LevelKey::Holds::tile ? tile : plain);
}

const std::vector<Verb>& condition_verbs() {
    static const std::vector<Verb> verbs{{"enter", {"who"}},
                                         {"destroyed", {"count"}},
                                         {"taken", {"count"}},
                                         {"pressed", {"count"}},
                                         {.name = "after", .first = 10},
                                         {"since"},
                                         {"left"},
                                         {.name = "health", .extras = {"who"}, .first = 0.5},
                                         {.name = "phase", .first = 2},
                                         {"fired", {"count"}},
                                         {"trick", {"count"}},
                                         {"did", {"count", "of", "who", "weapon", "with", "without"}},
                                         {"on"},
                                         {.name = "damage", .first = 1},
                                         {.name = "streak", .first = 3},
                                         {.name = "turned", .first = 180},
                                         {.name = "range", .first = 15},
                                         {.name = "relays", .first = 2},
                                         {.name = "bounces", .first = 1},
                                         {.name = "one_shot", .first = 2}};
    return verbs;
}

bool is_extra_of_a_condition(std::string_view key) {
    return std::ranges::any_of(condition_verbs(),
                               [&](const Verb& verb) { return std::ranges::count(verb.extras, key) > 0; });
}

const std::vector<Verb>& action_verbs() {
    static const std::vector<Verb> verbs{
        {"terrain", {"warning"}, "from"},
        {"enemies"},
        {"allies"},
        {"props"},
        {"pickups"},
        {"wake"},
        {"send", {}, "to"},
        {"move", {}, "to"},
        {"destroy"},
        {"reset"},
        {"say", {"speaker"}},
        {"objective", {"goal", "at", "seconds", "marker", "target", "countdown"}},
        {"light", {"fade"}},
        {"music"},
        {"outcome", {"reason"}}};
    return verbs;
}

const Verb& verb_of(const Node& action) {
    const auto found = std::ranges::find_if(
        action_verbs(), [&](const Verb& verb) { return find(action, verb.name) != nullptr; });
    // Only dotted keys hide one, as in `enemies.kind`.
    static const Verb unknown;
    return found != action_verbs().end() ? *found : unknown;
}

bool goes_with(const Node& action, std::string_view key) {
    const Goal goal = from_name<Goal>(name_under(action, "goal")).value_or(Goal{});
    return (key != "reason" || name_under(action, "outcome") == "lost") &&
           (key != "at" || site_of(goal) != Site::none) &&
           (key != "seconds" || victory_in(goal) == Victory::time_lasted);
}

std::optional<Area> area_under(const Node& table, const Node& value, const LevelKey& key) {
    if (key.name == "enter") {
        return Area::between(tile_of(value.items.front()), tile_of(value.items.back()));
    }
    if (key.holds != LevelKey::Holds::tile || (key.name == "to" && find(table, "from") != nullptr)) {
        return std::nullopt;
    }
    return key.name == "from" ? area_in(table, value.key) : Area::square(tile_of(value), 1);
}

const Node* table_at(const Node& file, Part part) {
    const Node* table = part.trigger < 0 ? &file : nth_in(&file, "trigger", part.trigger);
    table = part.action < 0 ? table : nth_in(table, "do", part.action);
    return part.thing < 0 || table == nullptr ? table : nth_in(table, verb_of(*table).name, part.thing);
}

const Node* value_at(const Node& file, const Address& address) {
    const Node* table = table_at(file, address.part);
    return table != nullptr ? find(*table, address.key) : nullptr;
}

const LevelKey* key_within(const LevelKey& table, std::string_view path) {
    const LevelKey* key = &table;
    for (const std::string_view step : split(path, '.')) {
        key = key != nullptr ? key->find(step) : nullptr;
    }
    return key;
}

const LevelKey& key_at(const Node& file, const Address& address) {
    const auto [trigger, action, thing] = address.part;
    const LevelKey* key = trigger < 0 ? &level_keys() : level_keys().find("trigger");
    key = action < 0 ? key : key->find("do");
    key = thing < 0 ? key : key->find(verb_of(*table_at(file, {trigger, action})).name);
    return address.key.empty() ? *key : *key_within(*key, address.key);
}

std::vector<Node> conditions_of(const Node& trigger) {
    constexpr std::string_view dotted = "when.";
    std::vector<Node> conditions;
    for (const Node& item : trigger.items) {
        if (item.key == "when") {
            std::ranges::copy(item.items, std::back_inserter(conditions));
        } else if (item.key.starts_with(dotted)) {
            conditions.emplace_back(item).key.erase(0, dotted.size());
        }
    }
    return conditions;
}

std::vector<std::string> keys_for(const Node& file, Part part) {
    const Node& table = *table_at(file, part);
    std::vector<std::string> keys;
    const auto add = [&](std::string_view key) {
        if (!key.empty() && std::ranges::count(keys, key) == 0) {
            keys.emplace_back(key);
        }
    };
    if (part.thing >= 0) {
        const LevelKey& known = key_at(file, {part});
        for (const char* key : {"kind", "at", "tag", "patrol", "alert", "marked", "health"}) {
            add(known.find(key) != nullptr ? key : "");
        }
    } else {
        const Verb& verb = verb_of(table);
        add(verb.name);
        add(verb.needs);
        for (const std::string_view key : verb.extras) {
            add(goes_with(table, key) ? key : "");
        }
    }
    for (const Node& item : table.items) {
        add(item.key != "to" ? item.key : ""); // an area's other corner
    }
    return keys;
}

} // namespace ib::editor
