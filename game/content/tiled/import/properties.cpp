#include "content/tiled/import/properties.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/tiled/format/element.hpp"

#include <fmt/core.h>

namespace ib::tiled {
namespace {

using Holds = LevelKey::Holds;
using Path = std::span<const std::string_view>;

void restamp(DataValue& value, Spot origin) {
    value.place = made_at(origin, value.type).place;
    for (DataValue& item : value.items) {
        restamp(item, origin);
    }
}

bool wants_text(const LevelKey& key, std::string_view typed) {
    return key.holds == Holds::text || key.holds == Holds::choice ||
           (key.holds == Holds::weapon && !trimmed(typed).starts_with('{'));
}

class PropertyReader {
public:
    explicit PropertyReader(MapFiles& files) : files_(files) {}

    void apply(const Property& property, const LevelKey& keys, DataValue& table) {
        const std::string name = key_of(property);
        follow(property, split(name, '.'), keys, table);
    }

private:
    void follow(const Property& property, Path path, const LevelKey& keys, DataValue& table) {
        const LevelKey* key = keys.find(path.front());
        if (key == nullptr) {
            files_.error(property.spot, "unknown property " + in_quotes(property.name) +
                                            suggestion(path.front(), names_in(keys.keys)));
        } else if (path.size() == 1 && (property.type != "class" || key->keys.empty())) {
            if (auto value = value_of(property, *key)) {
                set_key(table, key->name, std::move(*value));
            }
        } else if (key->keys.empty()) {
            files_.error(property.spot, fmt::format("unknown property {}; '{}' has no keys inside it",
                                                    in_quotes(property.name), key->name));
        } else if (key->holds == Holds::tables) {
            follow_into_list(property, path.subspan(1), *key, table);
        } else {
            enter(property, path.subspan(1), *key, inner_table(table, *key, property.spot));
        }
    }

    void enter(const Property& property, Path rest, const LevelKey& key, DataValue& table) {
        if (!rest.empty()) {
            follow(property, rest, key, table);
            return;
        }
        for (const Property& member : property.members) {
            apply(member, key, table);
        }
    }

    /// The items are kept in the order of their numbers. With no number, it is the first.
    void follow_into_list(const Property& property, Path rest, const LevelKey& key, DataValue& table) {
        const auto given = rest.empty() ? std::nullopt : number_in(rest.front());
        rest = rest.subspan(given ? 1 : 0);
        if (rest.empty() && property.type != "class") {
            files_.error(property.spot, fmt::format("{} needs a key after its number, as in '{}.1.{}'",
                                                    in_quotes(property.name), key.name, key.keys[0].name));
            return;
        }
        const double number = given.value_or(1);
        auto& items = inner_value(table, key.name, ValueType::list, property.spot).items;
        auto item = std::find_if(items.begin(), items.end(), [&](const DataValue& other) {
            return other.type == ValueType::table && other.number >= number;
        });
        if (item == items.end() || item->number != number) {
            item = items.insert(item, made_at(property.spot, ValueType::table));
            item->number = number;
        }
        enter(property, rest, key, *item);
    }

    /// "gun" and "gun.reload" together change the weapon that the first one names.
    static DataValue& inner_table(DataValue& table, const LevelKey& key, Spot origin) {
        const DataValue* before = find_key(table, key.name);
        const bool named = before != nullptr && before->type == ValueType::text && key.holds == Holds::weapon;
        const std::optional<DataValue> base = named ? std::optional(*before) : std::nullopt;
        DataValue& inner = inner_value(table, key.name, ValueType::table, origin);
        if (base) {
            set_key(inner, "base", *base);
        }
        return inner;
    }

    std::optional<DataValue> value_of(const Property& property, const LevelKey& key) {
        if (property.type == "list") {
            DataValue list = made_at(property.spot, ValueType::list);
            for (const Property& member : property.members) {
                if (auto item = value_of(member, key)) {
                    list.items.push_back(std::move(*item));
                }
            }
            return list;
        }
        if (property.type == "class") {
            DataValue table = made_at(property.spot, ValueType::table);
            enter(property, {}, key, table);
            return table;
        }
        return wants_text(key, property.value) ? text_value(property.value, property.spot)
                                               : typed_value(property, key);
    }

    /// Anything but text is written as it would be in a level file.
    std::optional<DataValue> typed_value(const Property& property, const LevelKey& key) {
        Diagnostics problems;
        Source source("", "value = " + std::string(trimmed(property.value)), problems);
        auto top = parse_toml(source);
        if (top && top->items.size() == 1 && top->items[0].type != ValueType::date) {
            restamp(top->items[0], property.spot);
            return std::move(top->items[0]);
        }
        const bool comma = problems.text().find("decimal comma") != std::string::npos;
        files_.error(property.spot, fmt::format("'{}' must be {}, not {}", key.name, example_of(key, comma),
                                                in_quotes(property.value)));
        return std::nullopt;
    }

    static std::string_view example_of(const LevelKey& key, bool has_comma) {
        switch (key.holds) {
        case Holds::number:
        case Holds::whole: return has_comma ? "a number with no decimal comma, such as 2.5" : "a number";
        case Holds::flag: return "true or false";
        case Holds::tile: return "a tile, such as [3, 2]";
        case Holds::tiles: return "a list of tiles, such as [[3, 2], [8, 2]]";
        default: return "a table, as a level file writes it";
        }
    }

    MapFiles& files_;
};

/// Ends a warning about a key that belongs in an inner table.
std::string pointer_to(std::string_view name, const LevelKey& keys) {
    for (const LevelKey& key : keys.keys) {
        if (key.holds == Holds::table && key.find(name) != nullptr) {
            return fmt::format("; did you mean '{}.{}'?", key.name, name);
        }
    }
    return "";
}

} // namespace

std::string key_of(const Property& property) {
    return lower_case(trimmed(property.name));
}

void apply_property(const Property& property, const LevelKey& keys, DataValue& table, MapFiles& files) {
    if (files.hopeless()) {
        return;
    }
    const std::string name = key_of(property);
    const std::string first = name.substr(0, name.find('.'));
    if (keys.find(first) != nullptr || !likeliest_meaning(first, names_in(keys.keys)).empty()) {
        PropertyReader(files).apply(property, keys, table);
    } else {
        files.warning(property.spot, "the property " + in_quotes(property.name) +
                                         " means nothing here, and is left out" + pointer_to(name, keys));
    }
}

} // namespace ib::tiled
