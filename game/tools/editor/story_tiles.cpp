#include "tools/editor/story_tiles.hpp"

#include "base/core/text.hpp"
#include "content/levels/level_keys.hpp"

namespace ib::editor {
namespace {

/// Follows a key that may be dotted. Null if it leads nowhere.
const LevelKey* key_within(const LevelKey& table, std::string_view path) {
    const LevelKey* key = &table;
    for (const std::string_view step : split(path, '.')) {
        key = key != nullptr ? key->find(step) : nullptr;
    }
    return key;
}

void move_tiles(Node& node, const LevelKey& key, const std::function<Tile(Tile)>& moved) {
    if (key.holds == LevelKey::Holds::tile) {
        const Tile from = tile_of(node);
        const Tile to = moved(from);
        for (std::size_t axis = 0; axis < 2; ++axis) {
            if (const Node number = number_node(axis == 0 ? to.x : to.y);
                number.value != node.items[axis].value) {
                node.items[axis].value = number.value;
                node.items[axis].spelling = number.spelling;
            }
        }
        return;
    }
    static const LevelKey one_tile{.holds = LevelKey::Holds::tile};
    for (Node& item : node.items) {
        const LevelKey* inner = &key;
        if (key.holds == LevelKey::Holds::tiles) {
            inner = &one_tile;
        } else if (node.form == Node::Form::table) {
            inner = key_within(key, item.key);
        }
        if (inner != nullptr) {
            move_tiles(item, *inner, moved);
        }
    }
}

} // namespace

void move_story_tiles(Node& file, const std::function<Tile(Tile)>& moved) {
    for (Node& item : file.items) {
        const std::string_view first = split(item.key, '.').front();
        if (const LevelKey* key = key_within(level_keys(), item.key);
            key != nullptr && (first == "trigger" || first == "switch")) {
            move_tiles(item, *key, moved);
        }
    }
    if (const Node* marker = find(file, "objective.marker")) {
        set(file, "objective.marker", tile_node(moved(tile_of(*marker))));
    }
}

} // namespace ib::editor
