#include "records/replay/input_script.hpp"
#include "records/replay/recorder.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "support/scenario.hpp"
#include "support/texts.hpp"

#include <set>

namespace ib::replay {
namespace {

constexpr std::string_view yard = R"(
..........g.
.P..........
............
........d...)";

/// Three seats that each drive their own way, and fire at the drone.
struct ThreeSeats : testing::Test {
    ThreeSeats() {
        const test::Scenario scenario(yard, "", {.seats = 3, .later_hulls = {"rhino"}});
        match::Setup setup = scenario.match().setup();
        setup.rules = std::make_shared<const Rules>(test::shipped_rules()); // as their text says
        setup.friendly_fire = true;
        match::Match match(setup);
        Recorder recorder(match, {"player", "script", bot_driver("novice")}, {3, 0, 2, 1});
        for (Ticks tick = 0; tick < 120; ++tick) {
            std::vector<Command> commands;
            for (const float down : {-0.3F, 0.0F, 0.3F}) {
                commands.push_back(test::driving({0.2F, down}, test::aimed_at({8.5F, 3.5F}, {.fire = true})));
            }
            commands[1].lock = tick == 0;
            match.tick(commands);
            frames.push_back(match.frame());
            recorder.add(match, commands, frames.back());
        }
        hash = match.hash();
        replay = parse_replay(replay_bytes(recorder.replay()), "a.ibr", problems).value();
    }

    testing::AssertionResult is_refused(std::string_view cause) {
        const std::optional<Replay> read = parse_replay(replay_bytes(replay), "a.ibr", problems);
        return read && verify(*read, problems) ? testing::AssertionFailure() << "it was run"
                                               : test::mentions(problems.text(), cause);
    }
    void set_first_frame(const Frame& frame) {
        TrackWriter writer;
        for (Ticks tick = 0; tick <= battle().ticks(); ++tick) {
            writer.add(frame);
        }
        battle().track = writer.track();
    }
    Battle& battle() { return replay.battles.front(); }

    Diagnostics problems;
    std::vector<Frame> frames;
    std::uint64_t hash = 0;
    Replay replay;
};

TEST_F(ThreeSeats, AreAllInTheFileAndVerify) {
    EXPECT_EQ(replay.drivers, (std::vector<std::string>{"player", "script", "novice bot"}));
    EXPECT_EQ(replay.bots(), 1);
    EXPECT_EQ(replay.hull_of(1), "rhino");
    EXPECT_EQ(replay.hull_of(2), "standard");
    EXPECT_EQ(replay.liveries[0], 3);
    EXPECT_TRUE(replay.friendly_fire);
    const Verification result = verify(replay, problems).value();
    EXPECT_FALSE(result.divergence);
    EXPECT_EQ(result.hash, hash);
}

TEST_F(ThreeSeats, HaveEachTheirOwnCockpitAndShellsInThePicture) {
    TrackReader picture(battle().track);
    std::set<Id> shooters;
    for (const Frame& real : std::span(frames).first(battle().ticks())) {
        const Frame& shown = picture.at(real.tick);
        ASSERT_EQ(shown.cockpits.size(), 3U);
        for (const auto part : {&Cockpit::lock, &Cockpit::shared_lock}) {
            EXPECT_TRUE(std::ranges::equal(shown.cockpits, real.cockpits, {}, part, part));
        }
        EXPECT_TRUE(std::ranges::equal(shown.cockpits, real.cockpits, {}, &Cockpit::contribution,
                                       &Cockpit::contribution));
        EXPECT_TRUE(
            std::ranges::equal(shown.shells, real.shells, {}, &ShellState::shooter, &ShellState::shooter));
        for (const ShellState& shell : shown.shells) {
            shooters.insert(shown.seat_of(shell.shooter) ? shell.shooter : Id::none);
        }
    }
    shooters.erase(Id::none);
    EXPECT_EQ(shooters.size(), 3U);
    EXPECT_NE(picture.at(2).cockpits[2].shared_lock, Id::none);
}

TEST_F(ThreeSeats, AChangedCommandInTheLastIsFoundAtItsTick) {
    battle().later_commands.back().at(20).set_aim({-50, 3});
    EXPECT_EQ(verify(replay, problems).value().divergence.value().tick, 21);
}

TEST_F(ThreeSeats, EachGivesItsOwnScript) {
    InputScript script = parse_script(script_of(replay, battle(), "a.ibr", 2), "a.txt", problems).value();
    for (const Command& command : battle().commands_of(2)) {
        ASSERT_EQ(script.next(), command);
    }
}

TEST_F(ThreeSeats, WithAnUnknownHullAreRefused) {
    replay.later_hulls.back() = "zeppelin";
    EXPECT_TRUE(is_refused("names a hull"));
}

TEST_F(ThreeSeats, OnTheEnemysSideAreRefused) {
    replay.teams = {Team::friendly, Team::enemy, Team::second};
    EXPECT_TRUE(is_refused("no player's side"));
}

TEST_F(ThreeSeats, WithTwoSidesNamedAreRefused) {
    replay.teams = {Team::friendly, Team::second};
    EXPECT_TRUE(is_refused("only some of its seats"));
}

TEST_F(ThreeSeats, PassedOffAsVersusAreRefused) {
    replay.scope = Scope::versus;
    EXPECT_TRUE(is_refused("not the kind of level"));
}

TEST_F(ThreeSeats, WithTwoTanksInThePictureAreRefused) {
    frames.front().tanks.resize(2);
    set_first_frame(frames.front());
    EXPECT_TRUE(is_refused("no player for one of its seats"));
}

TEST_F(ThreeSeats, PassedOffAsOneDoNotVerify) {
    replay.drivers.resize(1);
    const Replay alone = parse_replay(replay_bytes(replay), "a.ibr", problems).value();
    EXPECT_TRUE(verify(alone, problems).value().divergence);
}

TEST_F(ThreeSeats, AreReadPastWhatALaterReleaseAdds) {
    const std::string later = sealed_replay(replay_body(replay) + "\x7f and more");
    EXPECT_EQ(parse_replay(later, "a.ibr", problems).value().seats(), 3U);
}

} // namespace
} // namespace ib::replay
