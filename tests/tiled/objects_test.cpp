#include "maps.hpp"

namespace ib::test {
namespace {

TEST_F(TiledMap, AnObjectStandsOnTheTileUnderItsCentre) {
    EXPECT_EQ(place_of(R"(<object type="drone" x="10" y="10" width="30" height="10"/>)"), (Tile{2, 1}));
    EXPECT_EQ(place_of(R"(<object class="Drone" x="20" y="10"><point/></object>)"), (Tile{2, 1}));
    EXPECT_EQ(place_of(R"(<object type="drone" x="10" y="10" width="30" height="10"><ellipse/></object>)"),
              (Tile{2, 1}));
    EXPECT_EQ(place_of(R"(<object type="heavy" x="20" y="10" width="20" height="20"/>)"), (Tile{2, 1}));
}

TEST_F(TiledMap, ATileObjectIsPlacedByItsBottomLeftUnlessItsTilesetSaysOtherwise) {
    EXPECT_EQ(place_of(R"(<object gid="3221225478" x="20" y="20"/>)"), (Tile{2, 1}));
    const std::string aligned = R"(<tileset firstgid="50" objectalignment="topright"/>)";
    const std::string drone = R"(<object gid="50" type="drone" x="20" y="20" width="10" height="10"/>)";
    EXPECT_EQ(open(tmx_with(aligned + objects(drone))).enemies.at(0).at, (Tile{1, 2}));
}

TEST_F(TiledMap, RotationIsClockwiseAboutThePointThatAnObjectIsPlacedBy) {
    EXPECT_EQ(place_of(R"(<object type="drone" x="20" y="10" width="10" height="10" rotation="90"/>)"),
              (Tile{1, 1}));
    EXPECT_EQ(place_of(R"(<object gid="6" x="20" y="10" width="10" height="10" rotation="90"/>)"),
              (Tile{2, 1}));
}

TEST_F(TiledMap, APatrolIsALineWhosePointsAreRelativeToIt) {
    const std::string points = R"(<polyline points="0,0 20,0 20,-10"/></object>)";
    const std::vector<Tile> route{{1, 1}, {3, 1}, {3, 0}};
    const Level linked =
        open(tmx_with(objects(R"(<object type="drone" x="5" y="25">)" + properties({{"patrol", "9"}}) +
                              R"(</object><object id="9" x="15" y="15">)" + points)));
    EXPECT_EQ(linked.enemies.at(0).patrol, route);
    const Level drawn = open(tmx_with(objects(R"(<object type="drone" x="15" y="15">)" + points)));
    EXPECT_EQ(drawn.enemies.at(0).patrol, route);
    EXPECT_EQ(drawn.enemies.at(0).at, route.front());
}

TEST_F(TiledMap, AnEnemyDrawnAsAPolygonPatrolsItFromItsFirstPoint) {
    const Level level = open(tmx_with(
        objects(R"(<object type="drone" x="15" y="5"><polygon points="0,0 20,0 20,20"/></object>)")));
    EXPECT_EQ(level.enemies.at(0).patrol, (std::vector<Tile>{{1, 0}, {3, 0}, {3, 2}}));
    EXPECT_EQ(level.enemies.at(0).at, (Tile{1, 0}));
}

TEST_F(TiledMap, ATilesetsOffsetMovesItsObjectsAndIsStretchedWithThem) {
    folder.write("shifted.tsx",
                 R"(<tileset tilewidth="10" tileheight="10"><tileoffset x="10" y="-10"/></tileset>)");
    folder.write("shifted.tsj", R"({"tilewidth": 10, "tileheight": 10, "tileoffset": {"x": 10, "y": -10}})");
    for (const std::string file : {"shifted.tsx", "shifted.tsj"}) {
        const Level level = open(tmx_with(
            R"(<tileset firstgid="50" source=")" + file + R"("/>)" +
            objects(
                R"(<object gid="50" type="drone" x="10" y="30"/><object gid="50" type="drone" x="2" y="20" width="20"/>)")));
        EXPECT_EQ(level.enemies.at(0).at, (Tile{2, 1})) << file;
        EXPECT_EQ(level.enemies.at(1).at, (Tile{3, 0})) << file;
    }
}

TEST_F(TiledMap, PropertiesAreTheTilesThenTheTemplatesThenTheObjects) {
    folder.write("kit/tanks.tsx", R"(<tileset tilewidth="10" tileheight="10"><tile id="0" type="scout">)" +
                                      properties({{"health", "1"}, {"speed", "1"}, {"mass", "1"}}) +
                                      "</tile></tileset>");
    folder.write("kit/scout.tj", R"({"type": "template", "tileset": {"firstgid": 1, "source": "tanks.tsx"},
        "object": {"gid": 1, "width": 30, "properties": [{"name": "speed", "type": "int", "value": 2},
                                                         {"name": "mass", "type": "float", "value": 2}]}})");
    const Level level = open(tmx_with(objects(R"(<object template="kit/scout.tj" x="10" y="20">)" +
                                              properties({{"Mass", "3"}}) + "</object>")));
    const EnemyPlacement& scout = level.enemies.at(0);
    EXPECT_EQ(scout.kind->name, "scout") << "gid 1 is floor in the map's own tileset";
    EXPECT_EQ(scout.at, (Tile{2, 1}));
    EXPECT_EQ(scout.kind->health, 1);
    EXPECT_EQ(scout.kind->speed, 2);
    EXPECT_EQ(scout.kind->mass, 3);
}

TEST_F(TiledMap, MapPropertiesGiveTheOtherKeys) {
    const Level level = open(tmx_with(R"(<properties><property name="name" type="int" value="1942"/>
        <property name="hint.10.text" value="last"/><property name="hint.2.text">two
lines</property><property name="player.gun" value="swarm"/><property name="player.gun.reload" value="9"/>
        <property name="medals" type="class"><properties><property name="gold" type="float" value="5.5"/>
        </properties></property><property name="interests" type="list"><item value="[1, 2]"/></property>
        </properties>)"));
    EXPECT_EQ(level.name, "1942");
    EXPECT_EQ(level.hints.at(0).text, "two\nlines");
    EXPECT_EQ(level.hints.at(1).text, "last");
    EXPECT_EQ(level.player.gun->name, "swarm");
    EXPECT_EQ(level.player.gun->reload, 9);
    EXPECT_EQ(level.medals.gold, 5.5F);
    EXPECT_EQ(level.interests, (std::vector<Tile>{{1, 2}}));
}

TEST_F(TiledMap, JsonPropertiesComeInThreeShapes) {
    const auto gold_in = [&](std::string_view list) {
        return open(fmt::format(
                        R"({{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": {},
            "layers": [{{"type": "objectgroup", "objects": [{{"class": "player"}}]}}]}})",
                        list),
                    "map.json")
            .medals.gold;
    };
    EXPECT_EQ(gold_in(R"([{"name": "medals.gold", "type": "float", "value": 2.5}])"), 2.5F);
    EXPECT_EQ(gold_in(R"([{"name": "medals", "type": "class", "value": {"gold": 2.5}}])"), 2.5F);
    EXPECT_EQ(gold_in(R"({"medals.gold": "2.5"})"), 2.5F);
}

TEST_F(TiledMap, GatesExitsAndWavesAreDrawn) {
    const Level level = open(tmx_with(
        objects(
            R"(<object type="gate" x="19" y="1" width="11" height="20"/><object type="switch" x="15" y="25"/>
                   <object type="exit" x="35" y="5"/>)") +
        objects(R"(<object type="mortar_pickup" x="5" y="15"/>)", R"(name="Wave 2: the prize")") +
        objects(properties({{"after", "3"}}) + R"(<object type="mortar" x="35" y="25"/>)",
                R"(name="wave1")")));
    EXPECT_EQ(rows_of(level), "..=. ..=. ....");
    EXPECT_EQ(level.gates.at(0).switches, (std::vector<Tile>{{1, 2}}));
    EXPECT_EQ(level.objective.goal, Goal::reach_exit);
    EXPECT_EQ(level.objective.at, (Tile{3, 0}));
    EXPECT_EQ(level.waves.at(0).after, 3);
    EXPECT_EQ(level.waves.at(0).enemies.at(0).kind->name, "mortar");
    EXPECT_EQ(level.waves.at(1).pickups.at(0).kind, "mortar");
}

TEST_F(TiledMap, ItsSourceIsALevelFileThatAPersonMightHaveTyped) {
    const Level level = open(tmx_with(csv_layer("0,0,0,0, 0,0,2,0, 0,7,0,0") + objects(R"(
        <object type="drone" x="25" y="5"/><object gid="6" x="30" y="20"/><object type="crate" x="15" y="25"/>)")));
    EXPECT_EQ(level.source.bytes, R"(format = 1
map = '''
P.d.
..#g
._..
'''

[[enemy]]
kind = "gunner"
at = [3, 1]
health = 7

[[prop]]
kind = "crate"
at = [1, 2]
)");
}

} // namespace
} // namespace ib::test
