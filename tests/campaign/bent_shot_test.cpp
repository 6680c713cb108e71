#include "content/levels/read_level.hpp"
#include "rules/sim/shots/preview.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

#include <string>

namespace ib {
namespace {

/// A campaign level with the player and one target of its first wave, and nothing else.
struct Lesson {
    explicit Lesson(const std::string& file)
        : level(first_wave_of(file)),
          world(rules, level, {.difficulty = *find_named(rules.difficulties, "normal"), .seed = 1}) {}

    Level first_wave_of(const std::string& file) const {
        Diagnostics problems;
        Level read = parse_level(test::contents_of(test::source_folder() / "levels/campaign" / file), file,
                                 rules, problems)
                         .value();
        read.enemies = {read.waves.at(0).enemies.at(0)};
        return read;
    }

    /// Of all the degrees in which a missile could leave a tile, those that destroy the target by this trick.
    int degrees_of_aim(Tile from, Trick trick) {
        sim::Tank& player = world.players()[0];
        player.position = centre_of(from);
        int degrees = 0;
        for (int heading = -180; heading < 180; ++heading) {
            const sim::Pose pose{.position = player.position,
                                 .turret = static_cast<Degrees>(heading),
                                 .target = world.tanks.back().id};
            const Arc arc = sim::predict_arcs(world, player, *player.launcher.weapon, pose).at(0);
            degrees += arc.destroys && arc.bend == trick ? 1 : 0;
        }
        return degrees;
    }

    Rules rules = test::shipped_rules();
    Level level;
    sim::World world;
};

} // namespace

TEST(FirstLevel, ItsFirstHiddenTargetIsHarmlessAndCannotBeSeenFromAnywhere) {
    const Lesson lesson("01-first-light.toml");
    const sim::World& world = lesson.world;
    EXPECT_EQ(world.tanks.back().kind->name, "drone");
    lesson.level.terrain.for_each_tile([&](Tile tile) {
        if (world.terrain.routes().connected(lesson.level.start, tile)) {
            EXPECT_FALSE(world.terrain.clear_between(centre_of(tile), world.tanks.back().position))
                << tile.x << ", " << tile.y;
        }
    });
}

TEST(FirstLevel, TheFirstBendIsEasyFromTheStartToTheShore) {
    Lesson lesson("01-first-light.toml");
    for (const Tile tile : {lesson.level.start, Tile{7, 5}, Tile{7, 10}, Tile{9, 8}, Tile{13, 7}}) {
        EXPECT_GE(lesson.degrees_of_aim(tile, Trick::bend), 40) << tile.x << ", " << tile.y;
    }
}

TEST(ThirdLevel, TheGunInTheCoveFallsToAHairpinFromBehindTheBreakwater) {
    Lesson lesson("03-round-the-bend.toml");
    for (const Tile tile : {Tile{6, 8}, Tile{8, 8}, Tile{7, 10}}) {
        EXPECT_GE(lesson.degrees_of_aim(tile, Trick::hairpin), 20) << tile.x << ", " << tile.y;
    }
}

} // namespace ib
