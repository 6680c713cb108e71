#pragma once

#include "content/levels/level_keys.hpp"
#include "tools/editor/draft.hpp"

// What the editor knows of a trigger's keys, beyond what `level_keys` says, and how it finds one.

namespace ib::editor {

/// Those from `tag` to `things` are given by pointing at the map.
enum class Means : std::uint8_t { plain, cue, terrain, music, kind, tag, area, tile, route, things };
constexpr auto names_of(Means /*tag*/) {
    return name_list("plain", "cue", "terrain", "music", "kind", "tag", "area", "tile", "route", "things");
}
constexpr bool is_pointed(Means means) {
    return means >= Means::tag;
}
Means meaning_of(const LevelKey& key);

/// The key that says which condition or action something is, and the keys that go with it.
struct Verb {
    std::string_view name;
    std::vector<std::string_view> extras;
    std::string_view needs; ///< a place that it cannot do without
    double first = 0;       ///< what a number starts as
};

const std::vector<Verb>& condition_verbs();
/// It only says more of another key, as `count` does.
bool is_extra_of_a_condition(std::string_view key);
const std::vector<Verb>& action_verbs();
const Verb& verb_of(const Node& action);
/// Some of an action's extras mean something only beside a certain goal or outcome.
bool goes_with(const Node& action, std::string_view key);
/// The tile or area that a value of `table` stands for. Nothing for an area's second corner.
std::optional<Area> area_under(const Node& table, const Node& value, const LevelKey& key);

/// A table: the whole file, a trigger, one of its actions, or a thing that the action brings. Each counts
/// from 0, and one past the last stands for a new one.
struct Part {
    int trigger = -1;
    int action = -1;
    int thing = -1;

    friend bool operator==(Part, Part) = default;
};

/// A key of that table, such as "when.enter". With none, the table itself.
struct Address {
    Part part;
    std::string key;

    friend bool operator==(const Address&, const Address&) = default;
};

/// These are null if there is no such thing.
const Node* table_at(const Node& file, Part part);
const Node* value_at(const Node& file, const Address& address);
/// `path` may be dotted.
const LevelKey* key_within(const LevelKey& table, std::string_view path);
/// The key must be one that a level can have there.
const LevelKey& key_at(const Node& file, const Address& address);

/// The keys of a trigger's `when`, however it is written.
std::vector<Node> conditions_of(const Node& trigger);
/// Those of an action or a brought thing that are worth a row: all that it has, and the usual others.
std::vector<std::string> keys_for(const Node& file, Part part);

/// Calls `visit(table, value, key)` for each key at any depth of `node`, which `key` describes.
template <class Tree, class Visit>
void visit_keys(Tree& node, const LevelKey& key, const Visit& visit) {
    for (Tree& item : node.items) {
        const bool in_list = node.form == Node::Form::list;
        const LevelKey* inner = in_list ? &key : key_within(key, item.key);
        if (inner != nullptr && !in_list) {
            visit(node, item, *inner);
        }
        if (inner != nullptr) {
            visit_keys(item, *inner, visit);
        }
    }
}

} // namespace ib::editor
