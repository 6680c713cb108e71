#include "program.hpp"

namespace ib::test {
namespace {

using Edit = Program;

TEST_F(Edit, NamesTheMistakeInALevelOrATiledMap) {
    folder.write("map.tmx", "<map/>");
    const Ran tiled = run("edit map.tmx");
    EXPECT_EQ(tiled.status, 1);
    EXPECT_TRUE(mentions(tiled.err, "map.tmx:1:1: error: this map has no 'width'"));
    draw("P?g");
    EXPECT_TRUE(mentions(run("edit level.toml").err, "unknown map character"));
}

} // namespace
} // namespace ib::test
