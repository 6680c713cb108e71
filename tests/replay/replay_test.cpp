#include "records/replay/input_script.hpp"
#include "records/replay/recorder.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "support/scenario.hpp"

#include <gtest/gtest.h>

namespace ib::replay {
namespace {

constexpr std::string_view skirmish = R"(
    ####################
    #P..%%....g...o..c.#
    #.W.%%..~~....o....#
    #..x....~~..**...n.#
    #.M..,,....___..%%.#
    #g...,,..#.___..%m.#
    ####################)";

Command any_command(Random& random) {
    Command command{.fire = random.chance(0.3F),
                    .missile = random.chance(0.1F),
                    .mine = random.chance(0.03F),
                    .flare = random.chance(0.03F),
                    .boost = random.chance(0.3F),
                    .lock = random.chance(0.1F),
                    .preview = random.chance(0.3F)};
    command.set_drive(random.chance(0.5F) ? Vec2{1, -1} : Vec2{random.spread(1), random.spread(1)});
    if (random.chance(0.8F)) {
        command.set_aim({random.between(0, 20), random.between(0, 7)});
    }
    return command;
}

TEST(Replay, IsShownWithTheLookOfTheLevelThatItHolds) {
    test::Scenario battle("P..d", "look.hour = 'night'\nlandmark = { kind = 'well', at = [1, 0] }");
    Diagnostics diagnostics;
    Replay replay =
        parse_replay(replay_bytes(Recorder(battle.match(), "player").replay("level")), "r", diagnostics)
            .value();
    EXPECT_EQ(dressed_scene(replay, replay.battles[0]).dressing,
              (Dressing{{{Facet::hour, "night"}}, {{"well", {1, 0}, {1, 0}}}}));
    replay.battles[0].level.bytes = "not a level";
    EXPECT_EQ(dressed_scene(replay, replay.battles[0]).dressing, Dressing{});
}

TEST(Replay, KeepsTheDarkAndWhatItHides) {
    test::Scenario battle("P............d", "light = 'dark'");
    Diagnostics diagnostics;
    const Replay replay =
        parse_replay(replay_bytes(Recorder(battle.match(), "player").replay("level")), "r", diagnostics)
            .value();
    const Frame shown = TrackReader(replay.battles[0].track).at(0);
    EXPECT_EQ(shown.darkness, 1);
    EXPECT_TRUE(shown.tanks[1].hidden());
    ASSERT_EQ(shown.lights.size(), 2);
    EXPECT_EQ(shown.lights[1].cone, battle.player().kind->light.cone);
}

/// Twelve seconds of random play, so three blocks of track.
struct Recorded : testing::Test {
    Recorded() {
        test::Scenario battle(skirmish, "name = '环 & <b>'\n[player]\nhealth = 999",
                              {.difficulty = "hard", .seed = 7});
        Recorder recorder(battle.match(), "player");
        Random random(1);
        frames.push_back(battle.frame());
        for (int burst = 0; burst < 72; ++burst) {
            const Command command = any_command(random);
            for (int tick = 0; tick < 10; ++tick) {
                battle.press(command);
                frames.push_back(battle.frame());
                recorder.add(battle.match(), command, frames.back());
            }
        }
        hash = battle.match().hash();
        bytes = replay_bytes(recorder.replay());
        replay = parse_replay(bytes, "a.ibr", problems).value();
    }

    Battle& battle() { return replay.battles.at(0); }
    Verification verified() { return verify(replay, problems).value(); }

    Diagnostics problems;
    std::vector<Frame> frames;
    std::uint64_t hash = 0;
    std::string bytes;
    Replay replay;
};

void expect_same_picture(const Frame& shown, const Frame& real) {
    ASSERT_EQ(shown.tick, real.tick);
    ASSERT_EQ(shown.tanks.size(), real.tanks.size());
    for (std::size_t index = 0; index < real.tanks.size(); ++index) {
        EXPECT_EQ(shown.tanks[index].sprite, real.tanks[index].sprite);
        EXPECT_EQ(shown.tanks[index].health, real.tanks[index].health);
        EXPECT_EQ(shown.tanks[index].sight_line.size(), real.tanks[index].sight_line.size());
        EXPECT_LT(distance(shown.tanks[index].position, real.tanks[index].position), 0.006);
        EXPECT_NEAR(shown.tanks[index].turret, real.tanks[index].turret, 0.251);
    }
    EXPECT_TRUE(
        std::ranges::equal(shown.missiles, real.missiles, {}, &MissileState::target, &MissileState::target));
    EXPECT_TRUE(std::ranges::equal(shown.shells, real.shells, {}, &ShellState::id, &ShellState::id));
    EXPECT_TRUE(std::ranges::equal(shown.events, real.events, {}, &Event::name, &Event::name));
    EXPECT_TRUE(
        std::ranges::equal(shown.tile_changes, real.tile_changes, {}, &TileChange::tile, &TileChange::tile));
    EXPECT_TRUE(std::ranges::equal(shown.cockpits.front().arcs, real.cockpits.front().arcs, {}, &Arc::end,
                                   &Arc::end));
    EXPECT_EQ(shown.objective.base, real.objective.base);
    EXPECT_EQ(shown.cockpits.front().candidates, real.cockpits.front().candidates);
}

} // namespace

TEST_F(Recorded, ItVerifiesFromItsOwnBytesAlone) {
    const Verification result = verified();
    EXPECT_FALSE(result.divergence);
    EXPECT_EQ(result.hash, hash);
    EXPECT_EQ(result.ticks, 720);
    EXPECT_TRUE(result.standard_difficulty);
    EXPECT_EQ(replay.title, "环 & <b>");
}

TEST_F(Recorded, ItIsRunAgainAndRecordedAgainUnderItsOwnRulesVersion) {
    replay.rules_version = sim::rules_version - 1;
    match::Match again(setup_of(replay, battle(), problems).value());
    EXPECT_EQ(again.setup().rules_version, replay.rules_version);
    Recorder recorder(again, "player");
    for (const Command& command : battle().commands) {
        again.tick(command);
        recorder.add(again, command, again.frame());
    }
    replay = recorder.replay();
    EXPECT_EQ(replay.rules_version, sim::rules_version - 1);
    EXPECT_FALSE(verified().divergence);
}

TEST_F(Recorded, AChangedCommandIsFoundAtItsVeryTick) {
    battle().commands.at(122).set_aim({-50, 3});
    EXPECT_EQ(verified().divergence.value().tick, 123);
}

TEST_F(Recorded, AFalseOutcomeOrDifficultyIsFound) {
    battle().outcome = Outcome::won;
    EXPECT_TRUE(verified().divergence);
    replay.difficulty = "brutal";
    EXPECT_FALSE(verified().standard_difficulty);
}

TEST_F(Recorded, APictureOfAnotherBattleIsFound) {
    frames.at(400).tanks.at(0).position.x += 1;
    TrackWriter forger;
    for (const Frame& frame : frames) {
        forger.add(frame);
    }
    battle().track = forger.track();
    const Divergence divergence = verified().divergence.value();
    EXPECT_TRUE(divergence.picture_only);
    EXPECT_EQ(divergence.tick, 400);
}

TEST_F(Recorded, ItsPicturePlaysWholeAndScrubsBothWaysWithNoRules) {
    replay.rule_files.clear();
    TrackReader picture(battle().track);
    for (const Frame& frame : frames) {
        expect_same_picture(picture.at(frame.tick), frame);
    }
    for (const Ticks tick : {719, 300, 299, 0, 601, 600, 600, 5}) {
        expect_same_picture(picture.at(tick), frames.at(tick));
    }
    EXPECT_EQ(picture.at(9999).tick, 720);
    EXPECT_FALSE(frames.back().tile_changes.empty());
}

TEST_F(Recorded, SkimmingItsPictureGivesTheSameObjectiveAndPoses) {
    const auto pose_of = [](const TankState& tank) {
        return std::tuple(tank.id, tank.position, tank.hull, tank.turret);
    };
    TrackReader whole(battle().track);
    TrackReader skimmer(battle().track, TrackReader::Detail::skimmed);
    for (Ticks tick = 0; tick <= battle().ticks(); ++tick) {
        const Frame& expected = whole.at(tick);
        const Frame& skimmed = skimmer.at(tick);
        ASSERT_EQ(skimmed.objective.goal, expected.objective.goal) << tick;
        ASSERT_EQ(skimmed.objective.done, expected.objective.done) << tick;
        ASSERT_TRUE(std::ranges::equal(skimmed.tanks, expected.tanks, {}, pose_of, pose_of)) << tick;
        ASSERT_TRUE(skimmed.shells.empty() && skimmed.tile_changes.empty()) << "the rest is not read";
    }
}

TEST_F(Recorded, AnyChangedOrMissingByteIsRefusedByName) {
    for (std::size_t index = 0; index < bytes.size(); index += index < 40 ? 1 : 97) {
        std::string changed = bytes;
        changed[index] ^= 4;
        for (const std::string& damaged : {changed, bytes.substr(0, index)}) {
            Diagnostics refusal;
            ASSERT_FALSE(parse_replay(damaged, "hurt.ibr", refusal)) << index;
            ASSERT_EQ(refusal.all().at(0).file, "hurt.ibr");
        }
    }
}

TEST_F(Recorded, ADamagedBlockWithAGoodChecksumNeverCrashesItsReader) {
    const std::string plain = decompressed(battle().track.blocks.at(0).packed, 1U << 24U);
    Random random(2);
    int refused = 0;
    for (int attempt = 0; attempt < 60; ++attempt) {
        std::string changed = plain;
        changed[random.below(static_cast<int>(changed.size()))] = static_cast<char>(random.next());
        const Track track{{{300, compressed(changed, 1)}}};
        try {
            EXPECT_FALSE(TrackReader(track).at(299).tanks.empty());
        } catch (const Damaged&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
}

TEST_F(Recorded, ItsInputScriptGivesTheVerySameCommands) {
    InputScript script = parse_script(script_of(replay, battle()), "a.txt", problems).value();
    for (const Command& command : battle().commands) {
        ASSERT_EQ(script.next(), command);
    }
}

TEST_F(Recorded, ARunHoldsEveryTryAndCountsThemAll) {
    append(replay, replay);
    replay = parse_replay(replay_bytes(replay), "run.ibr", problems).value();
    EXPECT_EQ(verified().ticks, 1440);
    replay.battles.at(1).commands.at(0).set_aim({-50, 3});
    EXPECT_EQ(verified().divergence.value().battle, 1U);
}

TEST(Track, NamesTheBaseInEveryFrameEvenOnceItIsGone) {
    test::Scenario battle("P...~.d\n....~..", "[objective]\ngoal = 'defend'\nat = [2, 0]");
    Frame frame = battle.frame();
    const Id base = frame.objective.base;
    ASSERT_NE(base, Id::none);
    TrackWriter writer;
    for (Ticks tick = 0; tick < frames_in_a_block; ++tick) {
        writer.add(frame);
    }
    std::erase_if(frame.tanks, [&](const TankState& tank) { return tank.id == base; });
    writer.add(frame);
    const Track track = writer.track();
    EXPECT_EQ(TrackReader(track).at(frames_in_a_block).objective.base, base);
    EXPECT_EQ(TrackReader(track).at(3).objective.base, base);
}

TEST(Track, KeepsTheRadioAndTheObjectivesOwnWords) {
    test::Scenario battle(
        "P..", R"(trigger.do = [{ say = "Hello", speaker = "Ada" }, { outcome = "lost", reason = "Why" },
                                                 { objective = "Go", marker = [2, 0], countdown = 9 }])");
    TrackWriter writer;
    battle.press({});
    writer.add(battle.frame());
    const Track track = writer.track();
    const Frame shown = TrackReader(track).at(0);
    EXPECT_EQ(shown.radio.value().speaker + shown.radio.value().text + shown.objective.text +
                  shown.objective.reason,
              "AdaHelloGoWhy");
    EXPECT_EQ(shown.objective.markers.at(0).position, centre_of({2, 0}));
    EXPECT_EQ(shown.objective.countdown, 9);
}

} // namespace ib::replay
