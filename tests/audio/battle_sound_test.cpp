#include "client/audio/battle_sound.hpp"
#include "listening.hpp"

#include <gtest/gtest.h>

namespace ib::audio {
namespace {

/// Every playing of one effect, when the frame stands for a while.
std::vector<Placing> playings(std::string_view name, const Frame& frame, Seconds time = tick_seconds,
                              Listener listener = {}) {
    CueChooser chooser(shipped().effects);
    std::vector<Placing> heard;
    for (Ticks tick = 0; tick < to_ticks(time); ++tick) {
        for (const Cue& cue : chooser.hear(frame, listener)) {
            if (cue.effect->name == name) {
                heard.push_back(cue.placing);
            }
        }
    }
    return heard;
}

std::vector<Placing> ricochets_at(std::initializer_list<Vec2> points) {
    Frame frame = quiet_frame();
    for (const Vec2 point : points) {
        frame.events.push_back({.kind = EventKind::ricochet, .at = point});
    }
    return playings("ricochet", frame);
}

TEST(CueChooser, PlacesSoundsWhereTheyAreSeen) {
    EXPECT_LT(ricochets_at({{-12, 0}}).at(0).pan, -0.5F);
    EXPECT_GT(ricochets_at({{12, 0}}).at(0).pan, 0.5F);
    EXPECT_LT(ricochets_at({{0, 25}}).at(0).gain, ricochets_at({{0, 2}}).at(0).gain / 2);
    EXPECT_TRUE(ricochets_at({{200, 0}}).empty());
}

TEST(CueChooser, ABossBreaksUpBeforeItsLastBlastAndTheFanfare) {
    CueChooser chooser(shipped().effects);
    Frame frame = quiet_frame();
    frame.bosses = {{.id = Id{2}}};
    chooser.hear(frame, {});
    frame.bosses.clear();
    frame.events = {{.kind = EventKind::tank_destroyed, .team = Team::enemy, .subject = Id{2}, .size = 1.4F},
                    {.kind = EventKind::battle_won}};
    std::map<std::string, Ticks> first_heard;
    for (Ticks tick = 0; tick < to_ticks(4); ++tick) {
        for (const Cue& cue : chooser.hear(frame, {})) {
            first_heard.emplace(cue.effect->name, tick);
        }
        frame.events.clear();
    }
    EXPECT_EQ(first_heard.at("boss_throes"), 0);
    EXPECT_EQ(first_heard.at("giant_dies"), to_ticks(death_throes));
    EXPECT_GT(first_heard.at("victory"), first_heard.at("giant_dies"));
}

TEST(CueChooser, PlaysOnlyTheNearestOfManyAlike) {
    const auto heard = ricochets_at({{15, 0}, {-3, 0}, {9, 9}});
    ASSERT_EQ(heard.size(), 1U);
    EXPECT_LT(heard[0].pan, 0);
}

TEST(CueChooser, TheMissileWarningQuickensAndRisesAsItNears) {
    const auto pips_from = [](float range) {
        Frame frame = quiet_frame();
        add_threat(frame, {-range, 0});
        return playings("missile_warning", frame, 2);
    };
    EXPECT_GT(pips_from(8).size(), pips_from(16).size());
    EXPECT_GT(pips_from(2).size(), 3 * pips_from(16).size());
    EXPECT_GT(pips_from(2).at(0).speed, pips_from(16).at(0).speed);
    EXPECT_LT(pips_from(8).at(0).pan, 0);
    EXPECT_TRUE(playings("missile_warning", quiet_frame(), 2).empty());
}

TEST(CueChooser, AWarningGetsThroughWhenEverythingHappensAtOnce) {
    Frame frame = quiet_frame();
    add_threat(frame, {20, 0});
    for (const std::string_view kind : names_of(EventKind{})) {
        frame.events.push_back({.kind = *from_name<EventKind>(kind), .team = Team::friendly});
    }
    EXPECT_EQ(playings("missile_warning", frame).size(), 1U);
}

TEST(CueChooser, TheLockToneSoundsWhileTheArcEndsOnATarget) {
    Frame frame = quiet_frame();
    frame.cockpits.front().arcs.push_back({.end = ArcEnd::obstacle});
    EXPECT_TRUE(playings("lock_tone", frame, 1).empty());
    frame.cockpits.front().arcs[0].end = ArcEnd::target;
    EXPECT_GT(playings("lock_tone", frame, 1).size(), 5U);
}

TEST(CueChooser, TheLockToneRisesForABendAndAgainForAHairpin) {
    const auto pitch = [](std::optional<Trick> bend) {
        Frame frame = quiet_frame();
        frame.cockpits.front().arcs = {{.end = ArcEnd::target, .bend = bend}};
        return playings("lock_tone", frame).at(0).speed;
    };
    EXPECT_GT(pitch(Trick::bend), pitch(std::nullopt));
    EXPECT_GT(pitch(Trick::hairpin), pitch(Trick::bend));
}

Frame frame_with_tricks(std::initializer_list<const char*> names, int streak = 1) {
    Frame frame = quiet_frame();
    frame.cockpits.front().streak = streak;
    for (const char* const name : names) {
        frame.events.push_back({.kind = EventKind::trick, .name = name, .by = frame.player(0).id});
    }
    return frame;
}

TEST(CueChooser, OneShotsTricksMakeOneSoundWhichIsTheFinests) {
    const std::vector<Cue> cues =
        CueChooser(shipped().effects).hear(frame_with_tricks({"double", "bend", "hairpin", "needle"}), {});
    ASSERT_EQ(cues.size(), 1U);
    EXPECT_EQ(cues[0].effect->name, "trick_hairpin");
}

TEST(CueChooser, AStreakClimbsAnOctaveAndStaysThere) {
    const auto pitch = [](int streak) {
        return playings("trick_bend", frame_with_tricks({"bend"}, streak)).at(0).speed;
    };
    EXPECT_FLOAT_EQ(pitch(1), 1);
    for (int streak = 2; streak <= 8; ++streak) {
        EXPECT_GT(pitch(streak), 1.05F * pitch(streak - 1));
    }
    EXPECT_NEAR(pitch(50), 2, 0.001F);
}

TEST(CueChooser, WarnsOfAShellAboutToLandNearbyAndOfATrippedMine) {
    Frame frame = quiet_frame();
    frame.lobs.push_back({.landing = {1, 0}, .blast_radius = 2, .progress = 0.5F});
    frame.mines.push_back({.tripped = true});
    EXPECT_EQ(playings("lob_falling", frame).size(), 1U);
    EXPECT_EQ(playings("mine_tripped", frame).size(), 1U);
    frame.lobs[0].landing = {12, 0};
    EXPECT_TRUE(playings("lob_falling", frame).empty());
}

/// Seat 1 is far to the right of seat 0, and the base is between them.
Frame two_seats_and_a_base() {
    Frame frame = quiet_frame();
    frame.cockpits.resize(2);
    frame.tanks.push_back(
        {.id = Id{2}, .team = Team::friendly, .position = {20, 0}, .health = 5, .max_health = 5});
    frame.tanks.push_back(
        {.id = Id{3}, .team = Team::friendly, .position = {10, 0}, .health = 1, .max_health = 9});
    frame.objective.base = Id{3};
    return frame;
}

TEST(CueChooser, WarnsEverySeatButTheBots) {
    Frame frame = two_seats_and_a_base();
    frame.tanks[1].health = 1;
    frame.missiles.push_back({.id = Id{9}, .position = {15, 0}, .speed = 8, .target = Id{2}});
    frame.lobs.push_back({.landing = {21, 0}, .blast_radius = 2, .progress = 0.5F});
    frame.cockpits[1] = {.threats = {Id{9}}, .arcs = {{.end = ArcEnd::target}}};
    frame.events = {{.kind = EventKind::lock_gained, .subject = Id{7}, .by = Id{2}}};
    const Listener with_a_bot{.bots = {false, true}};
    for (const char* const name :
         {"heartbeat", "missile_warning", "lob_falling", "lock_tone", "lock_gained"}) {
        EXPECT_EQ(playings(name, frame, tick_seconds, with_a_bot).size(), 0U) << name;
        EXPECT_GT(playings(name, frame).at(0).pan, 0.5F) << name << " is heard where its tank is seen";
    }

    MusicMood mood;
    mood.follow(frame, with_a_bot);
    EXPECT_EQ(mood.music_gain(), 1);
    mood.follow(frame);
    EXPECT_LT(mood.music_gain(), 1);
}

TEST(CueChooser, FourGunsOnAnySidesAreOneSofterShot) {
    Frame frame = quiet_frame();
    frame.events = {{.kind = EventKind::shell_fired, .team = Team::friendly, .subject = frame.tanks[0].id}};
    const float alone = playings("cannon", frame).at(0).gain;
    frame.events.clear();
    frame.cockpits.resize(4);
    for (Seat seat = 1; seat < 4; ++seat) {
        frame.tanks.push_back({.id = static_cast<Id>(seat + 1), .team = player_teams[seat], .health = 5});
        frame.events.push_back(
            {.kind = EventKind::shell_fired, .team = player_teams[seat], .subject = frame.tanks.back().id});
    }
    ASSERT_EQ(playings("cannon", frame).size(), 1U);
    EXPECT_LT(playings("cannon", frame).at(0).gain, 0.7F * alone);
}

TEST(CueChooser, AWreckCallsNowAndThenAndItsRevivalClimbs) {
    Frame frame = two_seats_and_a_base();
    frame.tanks[1].health = 0;
    EXPECT_EQ(playings("help", frame, 5).size(), 2U);
    frame.cockpits[1].revival = 0.1F;
    const float first = playings("reviving", frame).at(0).speed;
    frame.cockpits[1].revival = 0.9F;
    EXPECT_GT(playings("reviving", frame).at(0).speed, 1.5F * first);
    EXPECT_TRUE(playings("help", frame).empty());
}

TEST(CueChooser, CountsTheLastSecondsBeforeAnArenaClosesIn) {
    CueChooser chooser(shipped().effects);
    Frame frame = two_seats_and_a_base();
    int pips = 0;
    for (Ticks left = to_ticks(8); left > -to_ticks(3); --left) {
        frame.round = {.closes_in = std::max(left / ticks_per_second, 0)};
        for (const Cue& cue : chooser.hear(frame, {})) {
            pips += cue.effect->name == "countdown" ? 1 : 0;
        }
    }
    EXPECT_EQ(pips, 4);
}

TEST(Hums, TheEngineIsALivingPlayers) {
    Frame frame = two_seats_and_a_base();
    frame.tanks[0].health = 0;
    EXPECT_GT(hums_of(frame, {})[0].gain, 0);
    EXPECT_GT(hums_of(frame, {})[0].pan, 0.5F);
}

TEST(Hums, TheEngineFollowsSpeedAndDiesWithTheTank) {
    Frame frame = quiet_frame();
    const Placing idle = hums_of(frame, {})[0];
    frame.tanks[0].velocity = {5, 0};
    EXPECT_GT(hums_of(frame, {})[0].speed, 1.5F * idle.speed);
    EXPECT_GT(hums_of(frame, {})[0].gain, idle.gain);
    frame.tanks[0].health = 0;
    EXPECT_EQ(hums_of(frame, {})[0].gain, 0);
}

} // namespace
} // namespace ib::audio
