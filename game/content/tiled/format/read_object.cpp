#include "content/tiled/format/read_object.hpp"

#include "base/core/text.hpp"
#include "content/tiled/format/tile_ids.hpp"

namespace ib::tiled {
namespace {

std::vector<Point> read_points(const Element& line) {
    std::vector<Point> points;
    for (const std::string_view pair : split(line.attribute("points"), ' ')) {
        if (pair.empty()) {
            continue;
        }
        const std::size_t comma = pair.find(',');
        const auto x = number_in(pair.substr(0, comma));
        const auto y = comma != std::string_view::npos ? number_in(pair.substr(comma + 1)) : std::nullopt;
        if (!x || !y) {
            throw Refusal(line.spot, in_quotes(pair) + " is not a point; write it as x,y");
        }
        points.push_back({*x, *y});
    }
    return points;
}

std::size_t weight_of(const Properties& properties) {
    std::size_t weight = 0;
    for (const Property& property : properties) {
        weight += sizeof(Property) + property.name.size() + property.type.size() + property.value.size() +
                  weight_of(property.members);
    }
    return weight;
}

} // namespace

Template overlaid(Template base, const Element& element, const Tilesets& tilesets) {
    Object& object = base.object;
    object.spot = element.spot;
    object.id = static_cast<int>(element.whole("id", 0, INT32_MAX, 0));
    object.position = {element.number("x", 0), element.number("y", 0)};
    object.size = {element.number("width", object.size.x), element.number("height", object.size.y)};
    object.rotation = element.number("rotation", object.rotation);
    if (element.has("name")) {
        object.name = element.attribute("name");
    }
    if (std::string class_name = class_of(element); !class_name.empty()) {
        object.class_name = std::move(class_name);
    }
    if (const Gid gid = without_flips(static_cast<Gid>(element.whole("gid", 0, UINT32_MAX, 0))); gid != 0) {
        const FoundTile found = find_tile(tilesets, gid, element.spot);
        object.gid = gid;
        base.tileset = &found.tileset;
        base.tile = found.kind;
    }
    for (const Element& child : element.children) {
        if (child.tag == "polyline" || child.tag == "polygon") {
            object.shape = child.tag == "polyline" ? Object::Shape::polyline : Object::Shape::polygon;
            object.points = read_points(child);
        } else if (child.tag == "text") {
            object.shape = Object::Shape::text;
        }
    }
    const Properties own = read_properties(element);
    object.properties.insert(object.properties.end(), own.begin(), own.end());
    return base;
}

Object finished(Template draft) {
    Object& object = draft.object;
    if (draft.tileset != nullptr) {
        const Point natural = draft.tile != nullptr ? draft.tile->size : draft.tileset->tile_size;
        object.size = {object.size.x != 0 ? object.size.x : natural.x,
                       object.size.y != 0 ? object.size.y : natural.y};
        object.anchor = draft.tileset->anchor;
    }
    if (draft.tile != nullptr) {
        const Properties& weakest = draft.tile->properties;
        object.properties.insert(object.properties.begin(), weakest.begin(), weakest.end());
        if (object.class_name.empty()) {
            object.class_name = draft.tile->class_name;
        }
    }
    return std::move(object);
}

std::size_t weight_of(const Object& object) {
    return sizeof(Object) + object.name.size() + object.class_name.size() +
           object.points.size() * sizeof(Point) + weight_of(object.properties);
}

} // namespace ib::tiled
