#include "maps.hpp"

namespace ib::test {
namespace {

// One grid, whose second row has an empty cell and then tiles with each of the four top bits.
constexpr std::string_view grid_rows = ".#%~ .#%~ ...#";
constexpr std::string_view grid_csv = "1,2,3,4,\n0,2147483650,268435459,4026531844,\n1,1,1,2";
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> grid_base64{{
    {"", "AQAAAAIAAAADAAAABAAAAAAAAAACAACAAwAAEAQAAPABAAAAAQAAAAEAAAACAAAA"},
    {"zlib", "eJxjZGBgYAJiZiBmYYAAIL8ByBcA8j8wAvkwDFIHACB8AZk="},
    {"gzip", "H4sIAAAAAAACA2NkYGBgAmJmIGZhgAAgvwHIFwDyPzAC+TAMUgcA9kyF9zAAAAA="},
    {"zstd", "KLUv/SAwXQEAJAIBAAAAAgAAAAMAAAAEAAIAAIADAAAQBAAA8AEAAAACAAAAAgB2ZBmAEg=="},
}};

std::string base64_layer(std::string_view compression, std::string_view data) {
    return fmt::format("<layer><data encoding=\"base64\" compression=\"{}\">\n  {}\n</data></layer>",
                       compression, data);
}

std::string tmj_with_layer(std::string_view keys) {
    return fmt::format(R"({{"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10,
        "tilesets": [{{"firstgid": 1, "tiles": [{{"id": 0, "type": "floor"}}, {{"id": 1, "class": "steel"}},
                                               {{"id": 2, "type": "brick"}}, {{"id": 3, "type": "water"}}]}}],
        "layers": [{{"type": "tilelayer", {}}},
                   {{"type": "objectgroup", "objects": [{{"type": "player", "x": 5, "y": 5}}]}}]}})",
                       keys);
}

TEST_F(TiledMap, EveryEncodingGivesTheSameGrid) {
    EXPECT_EQ(rows_of(open(tmx_with(csv_layer(grid_csv)))), grid_rows);
    EXPECT_EQ(rows_of(open(tmj_with_layer(fmt::format(R"("data": [{}])", grid_csv)), "map.tmj")), grid_rows);
    EXPECT_EQ(
        rows_of(open(tmx_with(R"(<layer><data><tile gid="1"/><tile gid="2"/><tile gid="3"/><tile gid="4"/>
        <tile/><tile gid="2147483650"/><tile gid="3"/><tile gid="4"/>
        <tile/><tile/><tile/><tile gid="2"/></data></layer>)"))),
        grid_rows);
    for (const auto& [compression, data] : grid_base64) {
        EXPECT_EQ(rows_of(open(tmx_with(base64_layer(compression, data)))), grid_rows) << compression;
        const std::string keys =
            fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", compression, data);
        EXPECT_EQ(rows_of(open(tmj_with_layer(keys), "MAP.JSON")), grid_rows) << compression;
    }
}

TEST_F(TiledMap, DataOfTheWrongSizeOrDamagedIsRefused) {
    EXPECT_TRUE(mentions(problems(tmx_with(csv_layer("1,2"))), "map.tmx:4:9: error: 4 by 3 tiles make 12"));
    EXPECT_TRUE(mentions(problems(tmx_with(csv_layer("1,x"))), "tile 2 of this data is 'x'"));
    EXPECT_TRUE(mentions(problems(tmx_with(base64_layer("", "A?AA"))), "not base64"));
    EXPECT_TRUE(mentions(problems(tmx_with(base64_layer("lzma", "AAAA"))), "unknown compression 'lzma'"));
    for (const auto& [compression, data] : grid_base64) {
        EXPECT_TRUE(mentions(problems(tmx_with(base64_layer(compression, data.substr(0, 20)))), "damaged"));
        EXPECT_TRUE(
            mentions(problems(tmx_with(base64_layer(compression, data), R"(width="1" height="1")")), "more"));
    }
}

TEST_F(TiledMap, LaterLayersCoverEarlierOnesEvenIfHidden) {
    const Level level = open(tmx_with(csv_layer("0,2,2,2, 0,0,0,0, 0,0,0,0") +
                                      csv_layer("0,0,3,1, 0,0,0,0, 0,0,0,4", R"(visible="0")")));
    EXPECT_EQ(rows_of(level), ".#%. .... ...~");
}

TEST_F(TiledMap, ATileWithNoClassTakesItsLayersNameOrIsDecoration) {
    const std::string map = tmx_with(csv_layer("0,5,3,99, 0,0,0,0, 0,0,0,0", R"(name="Water")") +
                                     csv_layer("5,5,5,5, 5,5,5,5, 5,5,5,5", R"(name="Flowers")"));
    EXPECT_EQ(rows_of(open(map)), ".~%~ .... ....");
    EXPECT_TRUE(mentions(problems(map), "warning: tiles with no class in the layer 'Flowers'"));
}

TEST_F(TiledMap, ATileBelongsToTheLastTilesetThatBeginsAtOrBeforeIt) {
    folder.write("art/rocks.json", R"({"type": "tileset", "tiles": [{"id": 40, "type": "bush"}]})");
    folder.write("art/old.tsx", R"({"tiles": {"0": {"type": "mud"}}})");
    const Level level = open(tmx_with(R"(<tileset firstgid="100" source="..\art\old.tsx"/>
                                         <tileset firstgid="7" source="../art/rocks.json"/>)" +
                                      csv_layer("0,47,100,7, 0,0,0,0, 0,0,0,2")),
                             "maps/map.tmx");
    EXPECT_EQ(rows_of(level), ".*,. .... ...#");
}

TEST_F(TiledMap, AnInfiniteMapIsAsLargeAsItsChunks) {
    const Level level = open(tmx_with(R"(<layer><data encoding="csv">
        <chunk x="-2" y="-1" width="2" height="1">2,3</chunk>
        <chunk x="1" y="0" width="1" height="2">4,2</chunk></data></layer><layer><data/></layer>)",
                                      R"(infinite="1" width="900" height="900")"));
    EXPECT_EQ(rows_of(level), "#%.. ...~ ...#");
    EXPECT_EQ(level.start, (Tile{2, 1}));
}

TEST_F(TiledMap, TheOffsetsOfGroupsAddUp) {
    const Level level = open(
        tmx_with(R"(<group offsetx="6"><future/><imagelayer/><group offsetx="6" offsety="10">)" +
                 csv_layer("2,0,0,0, 0,0,0,0, 0,0,0,0") +
                 objects(R"(<object type="drone" x="5" y="5"/>)", R"(offsetx="4")") + "</group></group>"));
    EXPECT_EQ(rows_of(level), ".... .#.. ....");
    EXPECT_EQ(level.enemies.at(0).at, (Tile{2, 1}));
}

TEST_F(TiledMap, ATankCanBePaintedAsATile) {
    const Level level =
        open(tmx_with(csv_layer("0,0,7,0, 0,0,0,0, 0,0,0,0") + csv_layer("0,0,6,0, 0,0,0,0, 0,0,0,0")));
    EXPECT_EQ(rows_of(level), ".._. .... ....");
    EXPECT_EQ(level.enemies.at(0).at, (Tile{2, 0}));
    EXPECT_EQ(level.enemies.at(0).kind->health, 7);
}

} // namespace
} // namespace ib::test
