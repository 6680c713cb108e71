#include "program.hpp"

namespace ib::test {
namespace {

using Edit = Program;

TEST_F(Edit, SendsATiledMapToConvertAndNamesABadLevelsMistake) {
    folder.write("map.tmx", "<map/>");
    const Ran tiled = run("edit map.tmx");
    EXPECT_EQ(tiled.status, 1);
    EXPECT_TRUE(mentions(tiled.err, "ironbearing convert map.tmx map.toml"));
    EXPECT_TRUE(mentions(run("edit '$a b.tmx'").err, "ironbearing convert '$a b.tmx' '$a b.toml'"));
    draw("P?g");
    EXPECT_TRUE(mentions(run("edit level.toml").err, "unknown map character"));
}

} // namespace
} // namespace ib::test
