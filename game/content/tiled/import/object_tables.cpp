#include "content/tiled/import/object_tables.hpp"

#include "base/core/text.hpp"
#include "content/tiled/format/element.hpp"

#include <fmt/core.h>

namespace ib::tiled {
namespace {

constexpr std::size_t most_listed_values = 400'000;

int size_of(const Meaning& meaning, const DataValue& table) {
    const DataValue* radius = find_key(table, "radius");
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

/// A route may be typed as a list of tiles, or be the id of a line.
bool is_link(const Property& property) {
    return key_of(property) == "patrol" && number_in(property.value);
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
    DataValue table = made_at(object.spot, ValueType::table);
    fill(table, object.properties, *level_keys().find(name_of(meaning.role)), {"kind", "at"});
    Tile at = grid_.tile_of(object, size_of(meaning, table));
    if (meaning.role == Role::enemy) {
        if (const Object* line = linked(object, "patrol")) {
            set_key(table, "patrol", route(*line));
        } else if (object.shape == Object::Shape::polyline) {
            at = grid_.route_of(object).front();
            set_key(table, "patrol", route(object));
        }
    }
    if (!grid_.contains(at)) {
        files_.error(object.spot, fmt::format("this {} is outside the map; move it in", object.class_name));
        return std::nullopt;
    }
    if (meaning.role != Role::player) {
        set_key(table, "kind", text_value(meaning.kind, object.spot));
        set_key(table, "at", tile_value(at, object.spot));
    }
    return Thing{meaning, at, std::move(table)};
}

DataValue ObjectTables::gate(const Object& object) {
    DataValue table = made_at(object.spot, ValueType::table);
    fill(table, object.properties, *level_keys().find("gate"), {"from", "to"});
    const auto [from, to] = grid_.area_of(object);
    set_key(table, "from", tile_value(from, object.spot));
    if (to != from) {
        set_key(table, "to", tile_value(to, object.spot));
    }
    return table;
}

DataValue ObjectTables::route(const Object& object) {
    count_values(2 * object.points.size(), object.spot);
    DataValue tiles = made_at(object.spot, ValueType::list);
    for (const Tile tile : grid_.route_of(object)) {
        tiles.items.push_back(tile_value(tile, object.spot));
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
            link->spot,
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
            files_.error(property.spot, in_quotes(first) + " comes from how the map is drawn, and cannot be "
                                                           "a property; remove it");
        } else if (!is_link(property) || keys.find(first) == nullptr) {
            count_values(commas_in(property), property.spot);
            apply_property(property, keys, table, files_);
        }
    }
}

void ObjectTables::count_values(std::size_t more, Spot spot) {
    listed_values_ += more;
    if (listed_values_ > most_listed_values) {
        throw Refusal(spot, fmt::format("the routes and lists are too long: the limit is {} tiles in all",
                                        most_listed_values / 2));
    }
}

} // namespace ib::tiled
