#pragma once

#include "content/library/library.hpp"
#include "content/reading.hpp"
#include "content/tiled/tiled.hpp"

#include <fmt/format.h>

namespace ib::test {

/// Tile 1 is floor, 2 steel, 3 brick, 4 water, 5 has no class, 6 is a gunner with 7 health, and 7 ice.
inline constexpr std::string_view small_tileset =
    R"(<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0" type="floor"/>)"
    R"(<tile id="1" type="steel"/><tile id="2" class="Brick"/><tile id="3" type="water"/>)"
    R"(<tile id="5" type="gunner"><properties><property name="health" type="int" value="7"/></properties>)"
    R"(</tile><tile id="6" type="ice"/></tileset>)";

/// A map of 4 by 3 tiles, each of 10 pixels, with the player at its top left. `body` begins on line 4.
inline std::string tmx_with(std::string_view body, std::string_view attributes = R"(width="4" height="3")") {
    return fmt::format("<map tilewidth=\"10\" tileheight=\"10\" {}>\n{}\n"
                       "<objectgroup><object type=\"player\" x=\"5\" y=\"5\"/></objectgroup>\n{}\n</map>\n",
                       attributes, small_tileset, body);
}

inline std::string objects(std::string_view list, std::string_view attributes = "") {
    return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, list);
}

inline std::string csv_layer(std::string_view ids, std::string_view attributes = "") {
    return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, ids);
}

inline std::string properties(std::initializer_list<std::pair<std::string_view, std::string_view>> pairs) {
    std::string list;
    for (const auto& [name, value] : pairs) {
        list += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    }
    return "<properties>" + list + "</properties>";
}

/// The terrain's rows, with a space between.
inline std::string rows_of(const Level& level) {
    std::string rows;
    level.terrain.for_each_tile([&](Tile tile) {
        rows += tile.x == 0 && tile.y > 0 ? " " : "";
        rows += rules_as_shipped().terrain[level.terrain[tile]].letter;
    });
    return rows;
}

inline const Ruleset& ruleset_as_shipped() {
    static const Ruleset ruleset{std::make_shared<const Rules>(rules_as_shipped())};
    return ruleset;
}

/// Opens maps from a folder of its own.
struct TiledMap : testing::Test {
    /// Throws if it has errors.
    static Level open_file(const std::filesystem::path& file) {
        Diagnostics diagnostics;
        const auto loaded = Library{}.level(file, ruleset_as_shipped(), diagnostics);
        return loaded ? *loaded->level : throw std::runtime_error(diagnostics.text());
    }

    Level open(std::string_view text, const char* name = "map.tmx") const {
        return open_file(folder.write(name, text));
    }

    std::string problems(std::string_view text, LevelCheck check = LevelCheck::runnable,
                         const char* name = "map.tmx") const {
        Diagnostics diagnostics;
        const auto level = library.level(folder.write(name, text), ruleset_as_shipped(), diagnostics, check);
        EXPECT_NE(level.has_value(), diagnostics.has_errors());
        return diagnostics.text();
    }

    /// Where the one object in `list` stands.
    Tile place_of(std::string_view list) const { return open(tmx_with(objects(list))).enemies.at(0).at; }

    ScratchFolder folder;
    Library library{folder.path() / "user"};
};

} // namespace ib::test
