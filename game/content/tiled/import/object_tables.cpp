#include "content/tiled/import/object_tables.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/tiled/format/element.hpp"

#include <fmt/format.h>

namespace ib::tiled {
namespace {

/// In lower case, and without blanks round it.
std::string key_of(const Property& property) {
    return lower_case(trimmed(property.name));
}

using Holds = LevelKey::Holds;
using Path = std::span<const std::string_view>;

void restamp(DataValue& value, FileOffset origin) {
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

    /// Sets the key of `table` that the property names; `keys` says what the table may hold. A dot leads
    /// into an inner table, as in "gun.reload", and a number into a list, as in "hint.2.text".
    /// The key decides how the value is read, since Tiled makes a new property a string.
    void apply(const Property& property, const LevelKey& keys, DataValue& table) {
        const std::string name = key_of(property);
        follow(property, split(name, '.'), keys, table);
    }

private:
    void follow(const Property& property, Path path, const LevelKey& keys, DataValue& table) {
        const LevelKey* key = keys.find(path.front());
        if (key == nullptr) {
            files_.error(property.where, "unknown property " + in_quotes(property.name) +
                                             suggestion(path.front(), names_in(keys.keys)));
        } else if (path.size() == 1 && (property.type != "class" || key->keys.empty())) {
            if (auto value = value_of(property, *key)) {
                set_key(table, key->name, std::move(*value));
            }
        } else if (key->keys.empty()) {
            files_.error(property.where, fmt::format("unknown property {}; '{}' has no keys inside it",
                                                     in_quotes(property.name), key->name));
        } else if (key->holds == Holds::tables) {
            follow_into_list(property, path.subspan(1), *key, table);
        } else {
            enter(property, path.subspan(1), *key, inner_table(table, *key, property.where));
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
            files_.error(property.where, fmt::format("{} needs a key after its number, as in '{}.1.{}'",
                                                     in_quotes(property.name), key.name, key.keys[0].name));
            return;
        }
        const double number = given.value_or(1);
        auto& items = inner_value(table, key.name, ValueType::list, property.where).items;
        auto item = std::find_if(items.begin(), items.end(), [&](const DataValue& other) {
            return other.type == ValueType::table && other.number >= number;
        });
        if (item == items.end() || item->number != number) {
            item = items.insert(item, made_at(property.where, ValueType::table));
            item->number = number;
        }
        enter(property, rest, key, *item);
    }

    /// "gun" and "gun.reload" together change the weapon that the first one names.
    static DataValue& inner_table(DataValue& table, const LevelKey& key, FileOffset origin) {
        const DataValue* before = table.find(key.name);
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
            DataValue list = made_at(property.where, ValueType::list);
            for (const Property& member : property.members) {
                if (auto item = value_of(member, key)) {
                    list.items.push_back(std::move(*item));
                }
            }
            return list;
        }
        if (property.type == "class") {
            DataValue table = made_at(property.where, ValueType::table);
            enter(property, {}, key, table);
            return table;
        }
        return wants_text(key, property.value) ? text_value(property.value, property.where)
                                               : typed_value(property, key);
    }

    /// Anything but text is written as it would be in a level file.
    std::optional<DataValue> typed_value(const Property& property, const LevelKey& key) {
        Diagnostics problems;
        Source source("", "value = " + std::string(trimmed(property.value)), problems);
        auto top = parse_toml(source);
        if (top && top->items.size() == 1 && top->items[0].type != ValueType::date) {
            restamp(top->items[0], property.where);
            return std::move(top->items[0]);
        }
        const bool comma = problems.text().find("decimal comma") != std::string::npos;
        files_.error(property.where, fmt::format("'{}' must be {}, not {}", key.name, example_of(key, comma),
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

constexpr std::size_t most_listed_values = 400'000;

int size_of(const Meaning& meaning, const DataValue& table) {
    const DataValue* radius = table.find("radius");
    const bool given = radius != nullptr && radius->number > 0 && radius->number < 2;
    return given ? TankKind{.radius = static_cast<float>(radius->number)}.size() : meaning.size;
}

/// Each value in a list takes far more memory than its text does.
std::size_t commas_in(const Property& property) {
    std::size_t commas = std::count(property.value.begin(), property.value.end(), ',');
    for (const Property& member : property.members) {
        commas += commas_in(member);
    }
    return commas;
}

/// A route may be typed as a list of tiles, or be the id of a line. So may a relay's link be a tile, or an
/// id.
bool is_link(const Property& property) {
    return (key_of(property) == "patrol" || key_of(property) == "link") && number_in(property.value);
}

} // namespace

ObjectTables::ObjectTables(const Map& map, const Grid& grid, MapFiles& files) : grid_(grid), files_(files) {
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            by_id_.emplace(object.id, &object);
        }
    }
}

std::optional<Thing> ObjectTables::thing(const Object& object, const Meaning& meaning) {
    DataValue table = made_at(object.where, ValueType::table);
    fill(table, object.properties, *level_keys().find(name_of(meaning.role)), {"kind", "at"});
    Tile at = grid_.tile_of(object, size_of(meaning, table));
    if (meaning.role == Role::enemy || meaning.role == Role::ally) {
        if (const Object* line = linked(object, "patrol")) {
            set_key(table, "patrol", route(*line));
        } else if (!object.points.empty()) {
            at = grid_.route_of(object).front();
            set_key(table, "patrol", route(object));
        }
    }
    if (const Object* next = meaning.role == Role::prop ? linked(object, "link") : nullptr) {
        set_key(table, "link", tile_value(grid_.tile_of(*next, 1), object.where));
    }
    if (!grid_.contains(at)) {
        files_.error(object.where, fmt::format("this {} is outside the map; move it in", object.class_name));
        return std::nullopt;
    }
    if (meaning.role != Role::player) {
        set_key(table, "kind", text_value(meaning.kind, object.where));
        set_key(table, "at", tile_value(at, object.where));
    }
    return Thing{meaning, at, std::move(table)};
}

DataValue ObjectTables::block(const Object& object, Role role) {
    const std::string_view corner = role == Role::gate ? "from" : "at";
    DataValue table = made_at(object.where, ValueType::table);
    fill(table, object.properties, *level_keys().find(name_of(role)), {corner, "to"});
    const auto [from, to] = grid_.area_of(object);
    set_key(table, corner, tile_value(from, object.where));
    if (to != from) {
        set_key(table, "to", tile_value(to, object.where));
    }
    return table;
}

DataValue ObjectTables::trigger(const Object& object) {
    DataValue table = made_at(object.where, ValueType::table);
    if (!trimmed(object.name).empty()) {
        set_key(table, "name", text_value(object.name, object.where));
    }
    fill(table, object.properties, *level_keys().find("trigger"), {});
    if (object.size.x > 0 && object.size.y > 0) {
        const auto [from, to] = grid_.area_of(object);
        DataValue corners = made_at(object.where, ValueType::list);
        corners.items = {tile_value(from, object.where), tile_value(to, object.where)};
        set_key(inner_value(table, "when", ValueType::table, object.where), "enter", std::move(corners));
    }
    return table;
}

std::optional<DataValue> ObjectTables::lone_switch(const Object& object) {
    const auto tag = std::ranges::find(object.properties.rbegin(), object.properties.rend(), "tag", key_of);
    if (tag == object.properties.rend()) {
        return std::nullopt;
    }
    DataValue table = made_at(object.where, ValueType::table);
    set_key(table, "at", tile_value(grid_.tile_of(object, 1), object.where));
    set_key(table, "tag", text_value(tag->value, tag->where));
    return table;
}

DataValue ObjectTables::route(const Object& object) {
    count_values(2 * object.points.size(), object.where);
    DataValue tiles = made_at(object.where, ValueType::list);
    for (const Tile tile : grid_.route_of(object)) {
        tiles.items.push_back(tile_value(tile, object.where));
    }
    return tiles;
}

const Object* ObjectTables::linked(const Object& object, std::string_view name) {
    const auto link = std::find_if(object.properties.rbegin(), object.properties.rend(),
                                   [&](const Property& property) { return key_of(property) == name; });
    const double id = link != object.properties.rend() ? number_in(link->value).value_or(0) : 0;
    if (id == 0) {
        return nullptr;
    }
    const auto found = by_id_.find(id > 0 && id <= INT32_MAX ? static_cast<int>(id) : -1);
    if (found == by_id_.end()) {
        files_.error(
            link->where,
            fmt::format("'{}' points at object {}, which is not in the map; choose another", name, id));
        return nullptr;
    }
    return found->second;
}

void ObjectTables::fill(DataValue& table, const Properties& properties, const LevelKey& keys,
                        std::initializer_list<std::string_view> drawn) {
    for (const Property& property : properties) {
        const std::string name = key_of(property);
        const std::string first = name.substr(0, name.find('.'));
        if (keys.find(first) != nullptr && std::count(drawn.begin(), drawn.end(), first) > 0) {
            files_.error(property.where, in_quotes(first) + " comes from how the map is drawn, and cannot be "
                                                            "a property; remove it");
        } else if (keys.find(first) == nullptr && likeliest_meaning(first, names_in(keys.keys)).empty()) {
            // It may be meant for another program.
            count_values(commas_in(property), property.where);
            files_.warning(property.where, "the property " + in_quotes(property.name) +
                                               " means nothing here, and is left out" +
                                               pointer_to(name, keys));
        } else if ((!is_link(property) || keys.find(first) == nullptr) && !files_.hopeless()) {
            count_values(commas_in(property), property.where);
            PropertyReader(files_).apply(property, keys, table);
        }
    }
}

void ObjectTables::count_values(std::size_t more, FileOffset where) {
    listed_values_ += more;
    if (listed_values_ > most_listed_values) {
        throw Refusal(where, fmt::format("the routes and lists are too long: the limit is {} tiles in all",
                                         most_listed_values / 2));
    }
}

} // namespace ib::tiled
