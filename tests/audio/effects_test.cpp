#include "client/audio/battle_sound.hpp"
#include "client/audio/effects/channels.hpp"
#include "client/audio/effects/effect.hpp"
#include "listening.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

namespace ib::audio {
namespace {

std::vector<float> samples_of(const Clip& clip) {
    std::vector<float> samples(clip.size());
    for (double index = 0; float& sample : samples) {
        sample = clip.at(index++);
    }
    return samples;
}

std::string answer_to(const Event& event) {
    const Effect* effect = effect_for(shipped().effects, event);
    return effect ? effect->name : "";
}

TEST(Effects, EveryEventHasASoundWhateverAModCallsIt) {
    for (const std::string_view kind : names_of(EventKind{})) {
        for (const Team team : {Team::friendly, Team::enemy, Team::neutral}) {
            EXPECT_NE(answer_to({.kind = *from_name<EventKind>(kind), .team = team, .name = "novelty"}), "")
                << kind;
        }
    }
}

TEST(Effects, TheClosestFitAnswers) {
    EXPECT_EQ(answer_to({.kind = EventKind::shell_fired, .team = Team::friendly, .size = 3}), "cannon");
    EXPECT_EQ(answer_to({.kind = EventKind::shell_fired, .team = Team::enemy, .size = 1}), "enemy_cannon");
    EXPECT_EQ(answer_to({.kind = EventKind::shell_fired, .team = Team::enemy, .size = 3}), "heavy_cannon");
    EXPECT_EQ(answer_to({.kind = EventKind::wall_hit, .name = "brick"}), "brick_hit");
    EXPECT_EQ(answer_to({.kind = EventKind::explosion, .size = 2}), "big_blast");
}

TEST(Effects, EachKindOfAttackHasItsOwnTell) {
    std::set<std::string> tells;
    for (const char* weapon : {"gunner_cannon", "ram", "sniper_rifle", "heavy_missile", "siege_mortar"}) {
        tells.insert(answer_to({.kind = EventKind::windup_began, .name = weapon, .size = 0.5F}));
    }
    EXPECT_EQ(tells.size(), 5U);
}

TEST(Effects, AreAsLoudAsTheySayCentredAndEndInSilence) {
    ASSERT_GE(shipped().effects.size(), 30U);
    std::size_t bytes = 0;
    for (const Effect& effect : shipped().effects) {
        SCOPED_TRACE(effect.name);
        const std::vector<float> samples = samples_of(render(effect, 0));
        bytes += 2 * samples.size() * effect.takes;
        EXPECT_NEAR(20 * std::log10(loudness_of(samples)), effect.level, 1);
        EXPECT_LE(peak_of(samples), 1);
        EXPECT_NEAR(std::reduce(samples.begin(), samples.end()) / static_cast<float>(samples.size()), 0,
                    0.001F);
        EXPECT_NEAR(samples.back(), effect.loop > 0 ? samples.front() : 0, effect.loop > 0 ? 0.02F : 0.0001F);
    }
    EXPECT_LT(bytes, 12U << 20U);
}

TEST(Effects, TakesDiffer) {
    const Effect& cannon = *effect_named(shipped().effects, "cannon");
    EXPECT_TRUE(samples_of(render(cannon, 0)) == samples_of(render(cannon, 0)));
    EXPECT_FALSE(samples_of(render(cannon, 0)) == samples_of(render(cannon, 1)));
}

TEST(Effects, AnEmptyOneIsSilent) {
    EXPECT_LT(peak_of(placed(render({}, 0), {.speed = 1.3F})), 1e-9F);
    EXPECT_LT(peak_of(placed(Clip({}, -20), {})), 1e-9F);
}

TEST(Effects, EveryHumIsALoop) {
    for (const std::string_view name : hum_names) {
        const Effect* effect = effect_named(shipped().effects, name);
        EXPECT_TRUE(effect && effect->loop > 0) << name;
    }
}

TEST(Channels, TheLeastImportantAndOldestGivesWay) {
    const std::vector<ChannelUse> busy{{Priority::warning, 1}, {Priority::normal, 3}, {Priority::normal, 2}};
    EXPECT_EQ(channel_for(busy, Priority::warning), 2);
    EXPECT_EQ(channel_for(busy, Priority::normal), 2);
    EXPECT_EQ(channel_for(busy, Priority::detail), std::nullopt);
    EXPECT_EQ(channel_for(std::vector<ChannelUse>{{Priority::detail, 1}, {}}, Priority::detail), 1);
}

} // namespace
} // namespace ib::audio
