#include "tools/editor/toml/node.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib::editor {
namespace {

using Form = Node::Form;

template <class Table>
auto* entry_of(Table& table, std::string_view key) {
    const auto found = std::ranges::find(table.items, key, &Node::key);
    return found == table.items.end() ? nullptr : &*found;
}

template <class Table>
std::span<Table> list_under(Table& table, std::string_view key) {
    Table* entry = entry_of(table, key);
    if (entry == nullptr) {
        return {};
    }
    return entry->form == Form::list ? std::span<Table>(entry->items) : std::span<Table>(entry, 1);
}

void erase_entry(Node& table, std::string_view key) {
    std::erase_if(table.items, [&](const Node& item) { return item.key == key; });
}

/// "player" and "speed" for "player.speed". Both are empty for a plain key.
std::pair<std::string_view, std::string_view> halves_of(std::string_view path) {
    const std::size_t dot = path.find('.');
    return dot == std::string_view::npos ? std::pair<std::string_view, std::string_view>{}
                                         : std::pair{path.substr(0, dot), path.substr(dot + 1)};
}

bool lies_within(const Node& item, std::string_view key) {
    return item.key.starts_with(std::string(key) + '.');
}

} // namespace

Node number_node(double number) {
    const std::string spelling = fmt::format("{:.7g}", number);
    return {.form = Form::scalar, .spelling = spelling, .value = parse_number<double>(spelling).value_or(0)};
}

Node text_node(std::string_view text) {
    // A maker reads the file too, and knows \n better than \u000a.
    std::string spelling;
    for (const std::string_view line : split(text, '\n')) {
        const std::string literal = string_literal(line);
        spelling =
            spelling.empty() ? literal : spelling.substr(0, spelling.size() - 1) + "\\n" + literal.substr(1);
    }
    return {.form = Form::scalar, .spelling = spelling, .value = as_utf8(text)};
}

Node flag_node(bool flag) {
    return {.form = Form::scalar, .spelling = flag ? "true" : "false", .value = flag};
}

Node tile_node(Tile tile) {
    return {.form = Form::list, .items = {number_node(tile.x), number_node(tile.y)}};
}

double number_of(const Node& node) {
    return std::holds_alternative<double>(node.value) ? std::get<double>(node.value) : 0;
}

std::string text_of(const Node& node) {
    return std::holds_alternative<std::string>(node.value) ? std::get<std::string>(node.value) : "";
}

Tile tile_of(const Node& node) {
    return {static_cast<int>(number_of(node.items.at(0))), static_cast<int>(number_of(node.items.at(1)))};
}

std::vector<Tile> tiles_of(const Node* list) {
    std::vector<Tile> tiles;
    if (list != nullptr) {
        std::ranges::transform(list->items, std::back_inserter(tiles), tile_of);
    }
    return tiles;
}

std::string name_under(const Node& table, std::string_view path) {
    const Node* name = find(table, path);
    return name != nullptr ? lower_case(trimmed(text_of(*name))) : "";
}

void assign(Node& node, Node value) {
    if (node.form != value.form || node.form == Form::table) {
        value.key = node.key;
        value.origin = node.headed ? std::nullopt : node.origin;
        node = std::move(value);
    } else if (node.form == Form::list) {
        node.items.resize(value.items.size());
        for (std::size_t index = 0; index < node.items.size(); ++index) {
            assign(node.items[index], std::move(value.items[index]));
        }
    } else if (node.value != value.value) {
        node.value = std::move(value.value);
        node.spelling = std::move(value.spelling);
    }
}

const Node* find(const Node& table, std::string_view path) {
    if (const Node* entry = entry_of(table, path)) {
        return entry;
    }
    const auto [outer, rest] = halves_of(path);
    const Node* inner = outer.empty() ? nullptr : entry_of(table, outer);
    return inner != nullptr ? find(*inner, rest) : nullptr;
}

void set(Node& table, std::string_view path, Node value) {
    if (Node* entry = entry_of(table, path)) {
        assign(*entry, std::move(value));
        return;
    }
    const std::string_view outer = halves_of(path).first;
    const bool dotted = std::ranges::any_of(
        table.items, [&](const Node& item) { return !item.headed && lies_within(item, outer); });
    if (outer.empty() || dotted) {
        std::erase_if(table.items, [&](const Node& item) { return lies_within(item, path); });
        value.key = path;
        // A name and a look read best above a level's map, or a world's levels.
        const auto is_bulk = [](const Node& item) { return item.key == "map" || item.key == "levels"; };
        const bool above = value.form == Form::scalar && !dotted;
        table.items.insert(above ? std::ranges::find_if(table.items, is_bulk) : table.items.end(),
                           std::move(value));
        return;
    }
    Node* inner = entry_of(table, outer);
    set(inner != nullptr ? *inner : table.items.emplace_back(Node{.key = std::string(outer), .headed = true}),
        halves_of(path).second, std::move(value));
}

void unset(Node& table, std::string_view path) {
    std::erase_if(table.items, [&](const Node& item) { return item.key == path || lies_within(item, path); });
    const auto [outer, rest] = halves_of(path);
    if (Node* inner = outer.empty() ? nullptr : entry_of(table, outer);
        inner != nullptr && !inner->items.empty()) {
        unset(*inner, rest);
        if (inner->items.empty()) {
            erase_entry(table, outer);
        }
    }
}

void set_tiles(Node& table, std::string_view key, std::span<const Tile> tiles) {
    if (!tiles.empty()) {
        Node list{.form = Form::list};
        std::ranges::transform(tiles, std::back_inserter(list.items), tile_node);
        set(table, key, std::move(list));
    } else if (!tiles_of(find(table, key)).empty()) {
        unset(table, key);
    }
}

std::span<const Node> listed(const Node& table, std::string_view key) {
    return list_under(table, key);
}

std::span<Node> listed(Node& table, std::string_view key) {
    return list_under(table, key);
}

std::vector<Node> tables_in(const Node& table, std::string_view key) {
    const std::span<const Node> tables = listed(table, key);
    return {tables.begin(), tables.end()};
}

void set_tables(Node& table, std::string_view key, std::vector<Node> tables) {
    Node* entry = entry_of(table, key);
    if (entry != nullptr && entry->form == Form::list && (!tables.empty() || entry->items.empty())) {
        entry->items = std::move(tables);
        return;
    }
    if (entry != nullptr && tables.size() == 1 && tables[0].key == key) {
        *entry = std::move(tables[0]);
        return;
    }
    const bool at_the_top = entry_of(table, "map") != nullptr;
    if (entry != nullptr && !entry->headed && !at_the_top && !tables.empty()) {
        assign(*entry, {.form = Form::list, .items = std::move(tables)});
        return;
    }
    erase_entry(table, key);
    if (!tables.empty()) {
        table.items.push_back(
            {.form = Form::list, .key = std::string(key), .items = std::move(tables), .headed = at_the_top});
    }
}

void forget_origin(Node& node) {
    node.origin.reset();
    node.headed = false;
    std::ranges::for_each(node.items, forget_origin);
}

} // namespace ib::editor
