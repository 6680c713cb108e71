#include "view/studio.hpp"

namespace ib::test {
namespace {

constexpr Id own_missile{9};
constexpr Colour hairpin_gold = platform::rgb(0xffd24d);

Frame duel_with_tricks(std::initializer_list<const char*> names) {
    Frame frame = duel();
    for (const char* const name : names) {
        frame.events.push_back({EventKind::trick, spot, 0, Team::friendly, own_missile, name, 160, Id{1}});
    }
    return frame;
}

/// From (1, 2) to `spot`, so slowly that its first smoke has gone.
void fly_to_the_spot(Studio& studio) {
    Frame frame = duel();
    for (int tick = 0; tick < 200; ++tick) {
        frame.missiles = {{.id = own_missile,
                           .team = Team::friendly,
                           .position = {1 + 0.04F * static_cast<float>(tick), 2}}};
        studio.run(frame);
    }
}

Seconds stillness_after(std::initializer_list<const char*> names, float shake = 1) {
    Studio studio(still_field(), {.shake = shake});
    studio.run(duel_with_tricks(names));
    return 10 - studio.view().celebrations().linger(10);
}

TEST(Celebrations, OneShotsTricksAreOneFeatWithTheFinestFirst) {
    Frame frame = duel_with_tricks({"double", "bend", "hairpin", "needle"});
    frame.events.front() = {.kind = EventKind::trick, .at = gunner_place, .name = "double", .by = Id{1}};
    frame.events.push_back({.kind = EventKind::missile_returned, .subject = Id{1}});
    const std::vector<Feat> feats = feats_in(frame);
    ASSERT_EQ(feats.size(), 1U);
    EXPECT_EQ(feats[0].tricks, (std::vector{Trick::hairpin, Trick::double_kill, Trick::needle}));
    EXPECT_EQ(feats[0].at, spot);
    EXPECT_EQ(feats[0].turned, 160);
    EXPECT_TRUE(feats[0].returned);
}

TEST(Celebrations, TheWholeFlightIsLitAndThenNothingIsLeft) {
    Studio studio(still_field(), {.shake = 0});
    fly_to_the_spot(studio);
    const Drawing lit = studio.drawing_of(duel_with_tricks({"bend", "hairpin"}), 48);
    const std::vector<Vec2> ribbon = lit.outline(hairpin_gold);
    ASSERT_FALSE(ribbon.empty());
    EXPECT_NEAR(std::ranges::min(ribbon, {}, &Vec2::x).x, 1, 0.1F);
    EXPECT_EQ(lit.colour_at({5, 2}).r, 255);
    EXPECT_EQ(differences(studio.picture_of(duel(), 180), drawing_of(duel()).image), 0);
}

TEST(Celebrations, TheStillnessGrowsWithTheTrickAndShrinksWithShake) {
    EXPECT_EQ(stillness_after({"bank"}), 0);
    EXPECT_GT(stillness_after({"bend"}), 0);
    EXPECT_LT(stillness_after({"bend"}), 0.1F);
    EXPECT_GT(stillness_after({"bend", "hairpin"}), 0.4F);
    EXPECT_EQ(stillness_after({"bend", "hairpin"}, 0), 0);
}

TEST(Celebrations, ARunOfHairpinsStopsTheBattleFullyOnlyNowAndThen) {
    Studio studio;
    const auto stillness_and_then_wait = [&](Seconds wait) {
        studio.run(duel_with_tricks({"hairpin"}));
        const Seconds stillness = 10 - studio.view().celebrations().linger(10);
        studio.run(duel(), to_ticks(wait));
        return stillness;
    };
    EXPECT_GT(stillness_and_then_wait(2), 0.4F);
    EXPECT_LT(stillness_and_then_wait(9), 0.2F);
    EXPECT_GT(stillness_and_then_wait(0), 0.4F);
}

TEST(Celebrations, OnlyAHairpinDimsTheGroundAndNeverAnEnemysShot) {
    constexpr Vec2 shell{4, 5.5F};
    const auto after = [&](std::initializer_list<const char*> names, float flash) {
        Frame frame = duel_with_tricks(names);
        frame.shells = {{.id = Id{8}, .position = shell, .radius = 0.2F}};
        return Studio(still_field(), {.shake = 0, .flash = flash}).drawing_of(frame, 12);
    };
    constexpr Vec2 ground{1.5F, 5.5F};
    const Drawing plain = after({}, 1);
    const Drawing hairpin = after({"hairpin"}, 1);
    EXPECT_LT(hairpin.colour_at(ground).r, plain.colour_at(ground).r - 20);
    EXPECT_EQ(hairpin.colour_at(shell), plain.colour_at(shell));
    EXPECT_EQ(after({"hairpin"}, 0).colour_at(ground), plain.colour_at(ground));
    EXPECT_EQ(after({"bend"}, 1).colour_at(ground), plain.colour_at(ground));
}

} // namespace
} // namespace ib::test
