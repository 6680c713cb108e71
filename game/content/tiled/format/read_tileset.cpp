#include "content/tiled/format/read_tileset.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib::tiled {
namespace {

constexpr std::size_t most_properties = 1000;

Properties read_members(const Element& list, std::string_view tag) {
    Properties properties;
    for (const Element& element : list.children) {
        if (element.tag != tag) {
            continue;
        }
        if (properties.size() == most_properties) {
            throw Refusal(element.where,
                          fmt::format("too many properties in one place: the limit is {}", most_properties));
        }
        const std::string type(element.attribute("type"));
        properties.push_back({std::string(element.attribute("name")), type,
                              element.has("value") ? std::string(element.attribute("value")) : element.text,
                              type == "list" ? read_members(element, "item") : read_properties(element),
                              element.where});
    }
    return properties;
}

Point anchor_of(const Element& tileset) {
    constexpr auto alignments = name_list("topleft", "top", "topright", "left", "center", "right",
                                          "bottomleft", "bottom", "bottomright");
    const std::string_view alignment = tileset.attribute("objectalignment");
    if (alignment.empty() || alignment == "unspecified") {
        return Tileset{}.anchor;
    }
    const auto index = std::find(alignments.begin(), alignments.end(), alignment) - alignments.begin();
    if (index == std::ssize(alignments)) {
        throw Refusal(tileset.where,
                      "unknown objectalignment " + in_quotes(alignment) + suggestion(alignment, alignments));
    }
    const auto [row, column] = std::div(static_cast<int>(index), 3);
    return {column / 2.0, row / 2.0};
}

void read_tile(const Element& element, Tileset& tileset) {
    const auto id = static_cast<Gid>(element.whole("id", 0, INT32_MAX));
    const auto [entry, fresh] =
        tileset.tiles.try_emplace(id, TileKind{.size = tileset.tile_size, .where = element.where});
    TileKind& tile = entry->second;
    if (tile.class_name.empty()) {
        tile.class_name = class_of(element);
    }
    if (tile.properties.empty()) {
        tile.properties = read_properties(element);
    }
    if (const Element* image = element.child("image")) {
        tile.image = image->attribute("source");
        tile.size = {image->number("width", tile.size.x), image->number("height", tile.size.y)};
    }
    tile.size = {element.number("width", element.number("imagewidth", tile.size.x)),
                 element.number("height", element.number("imageheight", tile.size.y))};
}

} // namespace

std::string class_of(const Element& element) {
    const std::string_view name = trimmed(element.attribute("class"));
    return lower_case(name.empty() ? trimmed(element.attribute("type")) : name);
}

Properties read_properties(const Element& owner) {
    const Element* list = owner.child("properties");
    return list != nullptr ? read_members(*list, "property") : Properties{};
}

Tileset read_tileset(const Element& element) {
    Tileset tileset{std::string(element.attribute("name")),
                    {element.number("tilewidth", 0), element.number("tileheight", 0)},
                    anchor_of(element)};
    for (const Element& child : element.children) {
        if (child.tag == "tile") {
            read_tile(child, tileset);
        } else if (child.tag == "tileoffset") {
            tileset.offset = {child.number("x", 0), child.number("y", 0)};
        }
    }
    return tileset;
}

FoundTile find_tile(const Tilesets& tilesets, Gid gid, FileOffset where) {
    const auto above = tilesets.upper_bound(gid);
    if (above == tilesets.begin()) {
        throw Refusal(where,
                      fmt::format("tile {} belongs to no tileset; add the one that it came from", gid));
    }
    const auto& [first, tileset] = *std::prev(above);
    const auto kind = tileset->tiles.find(gid - first);
    return {*tileset, kind != tileset->tiles.end() ? &kind->second : nullptr};
}

} // namespace ib::tiled
