#include "content/tiled/import/level_text.hpp"

#include "base/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ib::tiled {
namespace {

/// Tiled sorts properties by name; a level reads better with `kind` first and `medals` last.
std::vector<const DataValue*> in_reading_order(const DataValue& table, const LevelKey& keys) {
    std::multimap<std::ptrdiff_t, const DataValue*> ranked;
    for (const DataValue& item : table.items) {
        const LevelKey* key = keys.find(item.key);
        ranked.emplace(key != nullptr ? key - keys.keys.data() : std::ssize(keys.keys), &item);
    }
    std::vector<const DataValue*> items;
    items.reserve(ranked.size());
    for (const auto& [rank, item] : ranked) {
        items.push_back(item);
    }
    return items;
}

bool is_list_of_tables(const DataValue& value) {
    return value.type == ValueType::list && !value.items.empty() &&
           std::all_of(value.items.begin(), value.items.end(),
                       [](const DataValue& item) { return item.type == ValueType::table; });
}

} // namespace

LevelText::LevelText(const DataValue& level) {
    mark(level);
    const auto items = in_reading_order(level, level_keys());
    for (const DataValue* item : items) {
        if (item->key == "map") {
            write_map(*item);
        } else if (item->type != ValueType::table && !is_list_of_tables(*item)) {
            write_key(*item, level_keys());
            write("\n");
        }
    }
    for (const DataValue* item : items) {
        const LevelKey& keys = *level_keys().find(item->key);
        if (item->type == ValueType::table) {
            write_heading('[' + item->key + ']', *item, keys);
        } else if (is_list_of_tables(*item)) {
            for (const DataValue& table : item->items) {
                write_heading("[[" + item->key + "]]", table, keys);
            }
        }
    }
}

Spot LevelText::origin_at(Place place) const {
    return std::prev(origins_.upper_bound(std::max(place, Place{})))->second;
}

void LevelText::write(std::string_view text) {
    toml_ += text;
    const std::size_t last_end = text.rfind('\n');
    if (last_end != std::string_view::npos) {
        end_ = {end_.line + static_cast<int>(std::count(text.begin(), text.end(), '\n')), 1};
        text.remove_prefix(last_end + 1);
    }
    end_.column += count_characters(text);
}

void LevelText::write_map(const DataValue& map) {
    mark(map);
    write("map = ");
    // A mod may draw its terrain with the very quote that would end the map.
    if (map.text.find("'''") != std::string::npos) {
        write(string_literal(map.text) + '\n');
        return;
    }
    write("'''\n");
    for (const DataValue& letter : map.items) {
        const Place place{end_.line + static_cast<int>(letter.items[1].number),
                          1 + static_cast<int>(letter.items[0].number)};
        origins_[place] = origin_of(letter);
        origins_.try_emplace({place.line, place.column + 1}, origin_of(map));
    }
    write(map.text + "'''\n");
}

void LevelText::write_heading(std::string_view heading, const DataValue& table, const LevelKey& keys) {
    write("\n");
    mark(table);
    write(fmt::format("{}\n", heading));
    for (const DataValue* item : in_reading_order(table, keys)) {
        write_key(*item, keys);
        write("\n");
    }
}

void LevelText::write_key(const DataValue& item, const LevelKey& keys) {
    const LevelKey* key = keys.find(item.key);
    mark(item);
    write((key != nullptr ? item.key : string_literal(item.key)) + " = ");
    write_value(item, key != nullptr ? *key : keys);
}

void LevelText::write_value(const DataValue& value, const LevelKey& keys) {
    mark(value);
    std::string_view gap;
    if (value.type == ValueType::table) {
        write("{ ");
        for (const DataValue* item : in_reading_order(value, keys)) {
            write(std::exchange(gap, ", "));
            write_key(*item, keys);
        }
        write(value.items.empty() ? "}" : " }");
    } else if (value.type == ValueType::list) {
        const bool tall = value.items.size() > 1 && is_list_of_tables(value);
        write(tall ? "[\n    " : "[");
        for (const DataValue& item : value.items) {
            write(std::exchange(gap, tall ? ",\n    " : ", "));
            write_value(item, keys);
        }
        write(tall ? ",\n]" : "]");
    } else if (value.type == ValueType::number) {
        write(fmt::format("{}", value.number));
    } else if (value.type == ValueType::flag) {
        write(value.flag ? "true" : "false");
    } else {
        write(string_literal(value.text));
    }
}

} // namespace ib::tiled
