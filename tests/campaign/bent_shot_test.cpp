#include "content/levels/read_level.hpp"
#include "rules/sim/shots/preview.hpp"
#include "rules/sim/shots/sight.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib {

TEST(ThirdLevel, OneTargetCanBeHitByABentMissileAndByNoShell) {
    const Rules rules = test::shipped_rules();
    Diagnostics problems;
    const auto level =
        parse_level(test::contents_of(test::source_folder() / "levels/campaign/03-round-the-bend.toml"),
                    "bend.toml", rules, problems);
    ASSERT_TRUE(level) << problems.text();
    sim::World world(rules, *level, {.difficulty = *find_named(rules.difficulties, "normal"), .seed = 1});
    sim::Tank& player = world.players()[0];
    const Id far_drone = world.tanks.back().id;
    ASSERT_EQ(world.tanks.back().kind->name, "drone");
    // Whatever else might stop a shell can be destroyed first.
    world.tanks.erase(world.tanks.begin() + 1, world.tanks.end() - 1);
    world.props.clear();

    int shell_hits = 0;
    int missile_hits = 0;
    level->terrain.for_each_tile([&](Tile tile) {
        if (!world.terrain.routes().connected(level->start, tile)) {
            return;
        }
        player.position = centre_of(tile);
        for (int quarter_degrees = 0; quarter_degrees < 4 * 360; ++quarter_degrees) {
            const Degrees heading = static_cast<Degrees>(quarter_degrees) / 4;
            shell_hits +=
                sim::trace_shell(world, player, *player.gun.weapon, heading).body == far_drone ? 1 : 0;
        }
    });
    for (int heading = -90; heading < 0; ++heading) {
        const sim::Pose pose{.position = centre_of(level->start),
                             .turret = static_cast<Degrees>(heading),
                             .target = far_drone};
        missile_hits +=
            sim::predict_arcs(world, player, *player.launcher.weapon, pose).at(0).end == ArcEnd::target ? 1
                                                                                                        : 0;
    }
    EXPECT_EQ(shell_hits, 0);
    EXPECT_GE(missile_hits, 20)
        << "degrees of aim that work from the start: a first bent shot should be easy";
}

} // namespace ib
