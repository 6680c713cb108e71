#include "base/core/files.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "tools/range/drive.hpp"

#include <gtest/gtest.h>

namespace ib::range {
namespace {

/// On the game's own ground, with every target landed.
class RangeDrive : public testing::Test {
protected:
    RangeDrive() { run(2); }

    static match::Setup setup_on(const std::string& text) {
        const auto rules = std::make_shared<const Rules>(test::shipped_rules());
        Diagnostics problems;
        const auto ground =
            std::make_shared<const Level>(parse_ground({"practice.toml", text}, *rules, problems).value());
        return drive_setup({rules, ground, *find_named(rules->difficulties, "normal")},
                           Guidance::proportional);
    }

    static std::string shipped_ground() {
        Diagnostics problems;
        return read_file(test::source_folder() / "data/practice.toml", problems).value();
    }

    void press(const Command& command) {
        match.tick(command);
        log.advance(match.frame());
    }

    void run(Seconds time, const Command& held = {}) {
        for (Ticks left = to_ticks(time); left > 0; --left) {
            press(held);
        }
    }

    Command aiming(Degrees heading, const Command& command) const {
        return test::aimed_at(match.world().players().front().position + direction(heading) * 3, command);
    }

    Arc arc_along(Degrees heading, Tile target) {
        press(aiming(heading, {.lock_at = AimPoint::at(centre_of(target)), .preview = true}));
        return match.frame().cockpits.front().arcs.at(0);
    }

    void launch_along(Degrees heading, Tile target) {
        arc_along(heading, target);
        press(aiming(heading, {.missile = true}));
        while (!match.world().missiles.empty()) {
            press({});
        }
    }

    int earned(Trick trick) const { return match.world().tally.tricks[static_cast<std::size_t>(trick)]; }

    match::Match match{setup_on(shipped_ground())};
    DriveLog log;
};

TEST_F(RangeDrive, EachMissileTrickCanBeDoneFromTheFiringPoint) {
    const auto headings_that_earn = [&](Trick trick, Tile target) {
        const int before = earned(trick);
        for (int heading = -90; heading <= 90; heading += 5) {
            launch_along(static_cast<Degrees>(heading), target);
            run(1.6F);
        }
        return earned(trick) - before;
    };
    EXPECT_GE(headings_that_earn(Trick::hairpin, {5, 4}), 3);
    EXPECT_GE(headings_that_earn(Trick::backstab, {21, 3}), 3);
    EXPECT_GE(headings_that_earn(Trick::double_kill, {21, 9}), 3);
    EXPECT_GE(headings_that_earn(Trick::needle, {28, 7}), 3);
}

TEST_F(RangeDrive, TargetsComeBackAndItNeverEndsEvenUnderFire) {
    match = match::Match(setup_on("map = 'P.....g'\nplayer.health = 1"));
    run(20);
    EXPECT_EQ(match.world().players().front().health, 1);
    EXPECT_GT(match.world().players().front().last_hit, 0);
    run(20, aiming(0, {.missile = true}));
    EXPECT_GT(match.world().tally.kills, 5);
    run(2);
    EXPECT_EQ(match.frame().tanks.size(), 2U);
    EXPECT_EQ(match.outcome(), Outcome::running);
}

TEST_F(RangeDrive, TheArcAndTheMissileFollowTheChosenLaw) {
    match = match::Match(setup_on("map = '''\n" + test::open_field(30, 30, {4, 15}) + "'''\n" +
                                  "enemy = [{ kind = 'drone', at = [18, 15], speed = 0, health = 99 }]"));
    run(2);
    std::vector<std::vector<Vec2>> arcs;
    for (const Guidance law : {Guidance::pursuit, Guidance::pid, Guidance::proportional}) {
        press({.choice = choice_of(law)});
        const Arc arc = arc_along(-60, {18, 15});
        launch_along(-60, {18, 15});
        EXPECT_EQ(log.trails.back().law, law);
        EXPECT_LT(distance(log.trails.back().points.at(40), arc.points.at(41)), 0.01) << name_of(law);
        EXPECT_EQ(std::ranges::count(arcs, arc.points), 0) << name_of(law);
        arcs.push_back(arc.points);
    }
}

TEST_F(RangeDrive, TheLogCountsAndKeepsOnlyTheLastTrails) {
    launch_along(0, {5, 4});
    EXPECT_EQ(log.hits, 1);
    EXPECT_EQ(log.tricks, 1);
    EXPECT_GT(log.best_bend, 150);
    const Id first = log.trails.at(0).missile;

    run(5, aiming(180, {.missile = true, .unlock = true}));
    EXPECT_GT(match.frame().cockpits.front().missiles, 0);
    run(5);
    EXPECT_EQ(log.trails.size(), DriveLog::trails_kept);
    EXPECT_GT(log.trails.front().missile, first);
    EXPECT_EQ(log.hits, 1);
}

TEST(RangeGround, NeedsALauncher) {
    Diagnostics problems;
    EXPECT_FALSE(parse_ground({"practice.toml", "map = 'Pd'\nplayer.launcher = 'none'"},
                              test::shipped_rules(), problems));
    EXPECT_NE(problems.text().find("launcher fires missiles"), std::string::npos);
}

} // namespace
} // namespace ib::range
