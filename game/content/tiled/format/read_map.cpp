#include "content/tiled/format/read_map.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/tiled/format/read_object.hpp"
#include "content/tiled/format/tile_ids.hpp"

#include <fmt/core.h>

namespace ib::tiled {
namespace {

constexpr int farthest_tile = 100'000'000;
constexpr std::int64_t most_cells = std::int64_t{32} * 512 * 512;
constexpr std::size_t most_layers = 2000;
/// A template or a tile is copied into each object that uses it, so a small file could fill the memory.
constexpr std::size_t heaviest_objects = 64 * megabyte;

class MapReader {
public:
    explicit MapReader(MapFiles& files) : files_(files) {}

    Map read(const Element& top) {
        if (const std::string_view way = top.attribute("orientation"); !way.empty() && way != "orthogonal") {
            throw Refusal(top.spot, "this map is " + in_quotes(way) +
                                        ", but a level must be orthogonal; change it in Map Properties");
        }
        map_.spot = top.spot;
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
        const auto path = files_.resolve(std::string(referrer.attribute("source")), referrer.spot);
        auto& tileset = tileset_files_[path];
        if (!tileset) {
            const Element top = parse_file(files_, files_.open(path, referrer.spot), "tileset");
            if (top.has("source")) {
                throw Refusal(top.spot, "a tileset's own file cannot refer to another tileset");
            }
            tileset = std::make_shared<const Tileset>(read_tileset(top));
        }
        return tileset;
    }

    const Template& template_file(const Element& referrer) {
        const auto path = files_.resolve(std::string(referrer.attribute("template")), referrer.spot);
        const auto [entry, fresh] = template_files_.try_emplace(path);
        auto& [made, tilesets] = entry->second;
        if (fresh) {
            const Element top = parse_file(files_, files_.open(path, referrer.spot), "template");
            const Element* object = top.child("object");
            if (object == nullptr) {
                throw Refusal(top.spot, "this template holds no object");
            }
            if (object->has("template")) {
                throw Refusal(object->spot, "a template cannot be made from another template");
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
            throw Refusal(element.spot, fmt::format("too many layers: the limit is {}", most_layers));
        }
        Layer layer{.name = std::string(element.attribute("name")),
                    .class_name = lower_case(trimmed(element.attribute("class"))),
                    .offset = offset,
                    .properties = read_properties(element),
                    .spot = element.spot};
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
            throw Refusal(sized.spot, "the map is too large: the limit is 32 layers of 512 by 512 tiles");
        }
        return decode_tiles(data, holder, static_cast<int>(width), static_cast<int>(height));
    }

    Object read_object(const Element& element, Point offset) {
        Object object = finished(
            overlaid(element.has("template") ? template_file(element) : Template{}, element, map_.tilesets));
        object.position = object.position + offset;
        weight_ += weight_of(object);
        if (weight_ > heaviest_objects) {
            throw Refusal(element.spot, fmt::format("too many objects and properties: the limit is {} MB",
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

Map read_map(MapFiles& files, Spot start) {
    return MapReader(files).read(parse_file(files, start, "map"));
}

} // namespace ib::tiled
