#include "content/tiled/format/read_map.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/tiled/format/read_tileset.hpp"
#include "content/tiled/format/tile_ids.hpp"

#include <fmt/format.h>

namespace ib::tiled {
namespace {

constexpr int farthest_tile = 100'000'000;
constexpr std::int64_t most_cells = std::int64_t{32} * 512 * 512;
constexpr std::size_t most_layers = 2000;
/// A template or a tile is copied into each object that uses it, so a small file could fill the memory.
constexpr std::size_t heaviest_objects = 64 * megabyte;

/// An object as one file has it, before any other is laid over it.
struct Template {
    Object object;
    const Tileset* tileset = nullptr; ///< of its tile, if it has one
    const TileKind* tile = nullptr;
};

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
            throw Refusal(line.where, in_quotes(pair) + " is not a point; write it as x,y");
        }
        points.push_back({*x, *y});
    }
    return points;
}

std::size_t weight_of_all(const Properties& properties) {
    std::size_t weight = 0;
    for (const Property& property : properties) {
        weight += sizeof(Property) + property.name.size() + property.type.size() + property.value.size() +
                  weight_of_all(property.members);
    }
    return weight;
}

/// Lays what `element` says over `base`. Its gid, if it has one, belongs to `tilesets`.
Template overlaid(Template base, const Element& element, const Tilesets& tilesets) {
    Object& object = base.object;
    object.where = element.where;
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
        const FoundTile found = find_tile(tilesets, gid, element.where);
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

/// Adds what the object takes from its tile: a class, properties, a size and an anchor.
Object finished(Template made) {
    Object& object = made.object;
    if (made.tileset != nullptr) {
        const Point natural = made.tile != nullptr ? made.tile->size : made.tileset->tile_size;
        object.size = {object.size.x != 0 ? object.size.x : natural.x,
                       object.size.y != 0 ? object.size.y : natural.y};
        // The offset is stretched and turned with the object, as its anchor is.
        const auto share = [](double offset, double whole) { return whole >= 1 ? offset / whole : 0; };
        const Tileset& tileset = *made.tileset;
        object.anchor = {tileset.anchor.x - share(tileset.offset.x, natural.x),
                         tileset.anchor.y - share(tileset.offset.y, natural.y)};
    }
    if (made.tile != nullptr) {
        const Properties& weakest = made.tile->properties;
        object.properties.insert(object.properties.begin(), weakest.begin(), weakest.end());
        if (object.class_name.empty()) {
            object.class_name = made.tile->class_name;
        }
    }
    return std::move(object);
}

class MapReader {
public:
    explicit MapReader(MapFiles& files) : files_(files) {}

    Map read(const Element& top) {
        if (const std::string_view way = top.attribute("orientation"); !way.empty() && way != "orthogonal") {
            throw Refusal(top.where, "this map is " + in_quotes(way) +
                                         ", but a level must be orthogonal; change it in Map Properties");
        }
        map_.where = top.where;
        map_.infinite = top.attribute("infinite") == "1" || top.attribute("infinite") == "true";
        if (!map_.infinite) {
            map_.width = static_cast<int>(top.whole("width", 1, farthest_tile));
            map_.height = static_cast<int>(top.whole("height", 1, farthest_tile));
        }
        map_.tile_size = {static_cast<double>(top.whole("tilewidth", 1, INT32_MAX)),
                          static_cast<double>(top.whole("tileheight", 1, INT32_MAX))};
        map_.properties = read_properties(top);
        map_.tilesets = read_tilesets(top);
        read_layers(top, {});
        return std::move(map_);
    }

private:
    Tilesets read_tilesets(const Element& owner) {
        Tilesets tilesets;
        for (const Element& element : owner.children) {
            if (element.tag == "tileset") {
                tilesets[static_cast<Gid>(element.whole("firstgid", 1, INT32_MAX))] =
                    element.has("source") ? tileset_file(element)
                                          : std::make_shared<const Tileset>(read_tileset(element));
            }
        }
        return tilesets;
    }

    std::shared_ptr<const Tileset> tileset_file(const Element& referrer) {
        const auto path = files_.resolve(std::string(referrer.attribute("source")), referrer.where);
        auto& tileset = tileset_files_[path];
        if (!tileset) {
            const Element top = parse_file(files_, files_.open(path, referrer.where), "tileset");
            if (top.has("source")) {
                throw Refusal(top.where, "a tileset's own file cannot refer to another tileset");
            }
            tileset = std::make_shared<const Tileset>(read_tileset(top));
        }
        return tileset;
    }

    const Template& template_file(const Element& referrer) {
        const auto path = files_.resolve(std::string(referrer.attribute("template")), referrer.where);
        const auto [entry, fresh] = template_files_.try_emplace(path);
        auto& [made, tilesets] = entry->second;
        if (fresh) {
            const Element top = parse_file(files_, files_.open(path, referrer.where), "template");
            const Element* object = top.child("object");
            if (object == nullptr) {
                throw Refusal(top.where, "this template holds no object");
            }
            if (object->has("template")) {
                throw Refusal(object->where, "a template cannot be made from another template");
            }
            tilesets = read_tilesets(top);
            made = overlaid({}, *object, tilesets);
        }
        return made;
    }

    void read_layers(const Element& group, Point group_offset) {
        for (const Element& element : group.children) {
            if (element.tag != "group" && element.tag != "layer" && element.tag != "objectgroup") {
                continue;
            }
            const Point offset =
                group_offset + Point{element.number("offsetx", 0), element.number("offsety", 0)};
            if (element.tag == "group") {
                read_layers(element, offset);
            } else {
                read_layer(element, offset);
            }
        }
    }

    void read_layer(const Element& element, Point offset) {
        if (map_.layers.size() == most_layers) {
            throw Refusal(element.where, fmt::format("too many layers: the limit is {}", most_layers));
        }
        Layer layer{.name = std::string(element.attribute("name")),
                    .class_name = lower_case(trimmed(element.attribute("class"))),
                    .offset = offset,
                    .properties = read_properties(element),
                    .where = element.where};
        for (const Element& child : element.children) {
            if (child.tag == "object") {
                layer.objects.push_back(read_object(child, offset));
            } else if (child.tag == "data" && element.tag == "layer") {
                read_tiles(element, child, layer);
            }
        }
        map_.layers.push_back(std::move(layer));
    }

    void read_tiles(const Element& element, const Element& data, Layer& layer) {
        for (const Element& chunk : data.children) {
            if (chunk.tag == "chunk") {
                const Tile origin{static_cast<int>(chunk.whole("x", -farthest_tile, farthest_tile)),
                                  static_cast<int>(chunk.whole("y", -farthest_tile, farthest_tile))};
                layer.patches.push_back({origin, decode(data, chunk, chunk)});
            }
        }
        if (layer.patches.empty() && !(map_.infinite && trimmed(data.text).empty())) {
            layer.patches.push_back({{}, decode(data, data, element)});
        }
    }

    TileMap<Gid> decode(const Element& data, const Element& holder, const Element& sized) {
        const std::int64_t width = sized.whole("width", 0, farthest_tile, map_.width);
        const std::int64_t height = sized.whole("height", 0, farthest_tile, map_.height);
        cells_ += std::max<std::int64_t>(width, 1) * std::max<std::int64_t>(height, 1);
        if (cells_ > most_cells) {
            throw Refusal(sized.where, "the map is too large: the limit is 32 layers of 512 by 512 tiles");
        }
        return decode_tiles(data, holder, static_cast<int>(width), static_cast<int>(height));
    }

    Object read_object(const Element& element, Point offset) {
        Object object = finished(
            overlaid(element.has("template") ? template_file(element) : Template{}, element, map_.tilesets));
        object.position = object.position + offset;
        weight_ += weight_of(object);
        if (weight_ > heaviest_objects) {
            throw Refusal(element.where, fmt::format("too many objects and properties: the limit is {} MB",
                                                     heaviest_objects / megabyte));
        }
        return object;
    }

    MapFiles& files_;
    Map map_;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tileset_files_;
    std::map<std::filesystem::path, std::pair<Template, Tilesets>> template_files_;
    std::int64_t cells_ = 0;
    std::size_t weight_ = 0;
};

} // namespace

Map read_map(MapFiles& files, FileOffset start) {
    return MapReader(files).read(parse_file(files, start, "map"));
}

std::size_t weight_of(const Object& object) {
    return sizeof(Object) + object.name.size() + object.class_name.size() +
           object.points.size() * sizeof(Point) + weight_of_all(object.properties);
}

} // namespace ib::tiled
