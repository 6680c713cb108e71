#include "bench.hpp"

namespace ib::editor {
namespace {

TEST(Workings, AMirroredOrFlippedBeltRunsTheMirroredWay) {
    Bench bench("P... ....");
    bench.mirror = Mirror::left_right;
    bench.take_ink(terrain("belt_right"));
    bench.click({0, 1});
    bench.take_ink(terrain("fan_down"));
    bench.click({1, 1});
    EXPECT_EQ(bench.map(), "P... >VV<");
    bench.select_all();
    bench.flip_selection(Mirror::top_bottom);
    EXPECT_EQ(bench.map(), ">AA< P...");
}

TEST(Workings, TheRouteToolLinksRelaysAndALinkFollowsItsRelay) {
    Bench bench("P@.@. .....");
    const auto first_link = [&] {
        EXPECT_EQ(bench.level().props.size(), 2U);
        return std::ranges::find(bench.level().props, Tile{1, 0}, &Placement::at)->link;
    };
    bench.take_tool(Tool::route);
    bench.click({1, 0});
    bench.click({3, 0});
    EXPECT_EQ(first_link(), (Tile{3, 0}));
    EXPECT_EQ(bench.map(), "P@.@. .....");

    bench.take_tool(Tool::select);
    bench.drag({3, 0}, {4, 1});
    EXPECT_EQ(first_link(), (Tile{4, 1}));

    bench.take_tool(Tool::route);
    bench.click({1, 0}, true);
    EXPECT_EQ(first_link(), std::nullopt);
}

} // namespace
} // namespace ib::editor
