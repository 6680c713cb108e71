#include "content/levels/reading/read_dressing.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

constexpr std::size_t most_landmarks = 256;

} // namespace

Dressing read_dressing(DataTable& file, const LevelMap& map, const std::optional<Wardrobe>& wardrobe) {
    Dressing dressing{.music = read_look_name(file, "music", wardrobe ? &wardrobe->music : nullptr)};
    file.with_table("look", [&](DataTable& table) {
        for (const Facet facet : all_facets) {
            std::string name =
                read_look_name(table, name_of(facet), wardrobe ? &wardrobe->choices.at(facet) : nullptr);
            if (!name.empty()) {
                dressing.choices[facet] = std::move(name);
            }
        }
    });
    LevelTiles tiles(map);
    file.each_in_list("landmark", [&](DataTable& table) {
        table.require("kind");
        std::string kind = read_look_name(table, "kind", wardrobe ? &wardrobe->landmarks : nullptr);
        const Tile at = tiles.one(table, "at").value_or(Tile{});
        const Tile to = table.take("to") != nullptr ? tiles.one(table, "to").value_or(at) : at;
        Degrees facing = 0;
        table.number("facing", facing, {-360, 360});
        if (dressing.landmarks.size() == most_landmarks) {
            table.source().error(table.place(),
                                 fmt::format("too many landmarks: the limit is {}", most_landmarks));
        }
        dressing.landmarks.push_back({std::move(kind),
                                      {std::min(at.x, to.x), std::min(at.y, to.y)},
                                      {std::max(at.x, to.x), std::max(at.y, to.y)},
                                      facing});
    });
    return dressing;
}

} // namespace ib
