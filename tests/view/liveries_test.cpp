#include "view/party.hpp"

namespace ib::test {
namespace {

using view::Palette;

constexpr std::array all_palettes{Palette::standard, Palette::red_green, Palette::blue_yellow};

/// In CIELAB, as it is seen by those whom the palette is for: Machado's matrices for deuteranopia and
/// tritanopia.
std::array<float, 3> as_seen(Colour colour, Palette palette) {
    using Matrix = std::array<std::array<float, 3>, 3>;
    constexpr std::array<Matrix, 3> eyes{
        {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
         {{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
         {{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}}}};
    constexpr Matrix to_xyz{{{0.434F, 0.376F, 0.190F}, {0.213F, 0.715F, 0.072F}, {0.018F, 0.109F, 0.873F}}};
    const auto through = [](const Matrix& matrix, std::array<float, 3> in) {
        std::array<float, 3> out{};
        std::ranges::transform(matrix, out.begin(), [&](const auto& row) {
            return std::clamp(row[0] * in[0] + row[1] * in[1] + row[2] * in[2], 0.0F, 1.0F);
        });
        return out;
    };
    const auto linear = [](std::uint8_t level) { return std::pow(static_cast<float>(level) / 255, 2.2F); };
    const auto [x, y, z] = through(to_xyz, through(eyes[static_cast<std::size_t>(palette)],
                                                   {linear(colour.r), linear(colour.g), linear(colour.b)}));
    return {116 * std::cbrt(y), 500 * (std::cbrt(x) - std::cbrt(y)), 200 * (std::cbrt(y) - std::cbrt(z))};
}

float gap_between(Colour one, Colour other, Palette palette) {
    const std::array a = as_seen(one, palette);
    const std::array b = as_seen(other, palette);
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

TEST(Liveries, NoColourIsLikeAnothersOrAnEnemysOrTheGrounds) {
    const view::Looks& looks = shipped_looks();
    ASSERT_GE(looks.liveries.size(), 6U);
    for (const Palette palette : all_palettes) {
        for (const view::Livery& livery : looks.liveries) {
            SCOPED_TRACE(livery.name + " in " + std::string(name_of(palette)));
            const auto gap_to = [&](Colour other) {
                return gap_between(livery.colour(palette), other, palette);
            };
            for (const view::Livery& other : looks.liveries) {
                EXPECT_TRUE(&other == &livery || gap_to(other.colour(palette)) > 20) << other.name;
            }
            EXPECT_GT(gap_to(looks.signals(palette).enemy), 40);
            for (const view::WorldLook& world : looks.worlds) {
                EXPECT_GT(gap_to(plan_colour(world, Surface::floor)), 16) << world.name;
            }
        }
    }
}

TEST(Liveries, EachShapeDiffersFromTheOthersInOneColourAtAThirdOfItsSize) {
    std::vector<platform::Image> badges;
    for (view::Livery livery : shipped_looks().liveries) {
        platform::Canvas canvas(10, 10);
        platform::Painter painter(canvas, shipped_sprites());
        painter.clear(platform::black);
        livery.colours.fill(platform::white);
        draw_badge(painter, {0, 0, 10, 10}, livery, Palette::standard);
        painter.flush();
        for (const platform::Image& other : badges) {
            EXPECT_GE(differences(canvas.image(), other, 100), 10) << livery.name;
        }
        badges.push_back(canvas.image());
    }
}

TEST(Liveries, AModRepaintsThemButAddsNone) {
    EXPECT_EQ(looks_with("liveries.ring.standard = '#123456'").livery(0).colour(Palette::standard),
              platform::rgb(0x123456));
    EXPECT_THROW(looks_with("liveries.heart.standard = '#123456'"), std::runtime_error);
    EXPECT_FALSE(shipped_looks().livery(255).name.empty());
}

Frame foursome() {
    return party_at({{2, 1.5F}, {5, 1.5F}, {2, 5}, {5, 5}});
}

std::string painted_for(Seat seat, const std::string& sprite) {
    return in_livery(sprite, shipped_looks().liveries[seat], Palette::standard);
}

TEST(Liveries, EveryHullAndAllThatItFiresIsItsOwners) {
    for (const std::string hull :
         {"player", "player_hedgehog", "player_rhino", "player_hare", "player_cricket", "a_mods"}) {
        Frame frame = foursome();
        frame.tanks[2].sprite = hull;
        const std::string drawn = "tanks/" + (hull == "a_mods" ? "player" : hull) + "_hull";
        EXPECT_TRUE(drawing_of(frame).shows(painted_for(2, drawn), {{2, 5}})) << hull;
    }
    Frame frame = foursome();
    const Colour own = colour_of_seat(1);
    frame.missiles = {{.id = Id{8}, .team = Team::friendly, .position = {9, 1}, .shooter = Id{2}}};
    frame.mines = {{.id = Id{9}, .team = Team::second, .position = {9, 3}, .shooter = Id{2}}};
    frame.shells = {
        {.id = Id{10}, .team = Team::friendly, .position = {9, 5}, .velocity = {9, 0}, .shooter = Id{2}}};
    frame.events = {{EventKind::shell_fired, {5, 1.5F}, 0, Team::friendly, Id{2}}};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows(painted_for(1, "shots/missile"), {{9, 1}}));
    EXPECT_TRUE(drawing.shows(badge_of_seat(1), {{9, 3}, 0, own}));
    EXPECT_TRUE(
        std::ranges::any_of(drawing.outline(own), [](Vec2 at) { return distance(at, {9, 5}) < 0.2F; }));
    EXPECT_TRUE(drawing.shows("effects/muzzle", {.at = {6, 1.5F}, .tint = own, .slack = 0.3F}));

    frame.missiles[0].team = Team::enemy;
    EXPECT_TRUE(drawing_of(frame).shows("shots/enemy_missile", {{9, 1}})) << "It has been stolen";
}

TEST(Liveries, EachTankLockAndArcHasItsBadge) {
    Frame frame = foursome();
    frame.tanks.push_back(tank_at({9, 3.5F}, 9));
    for (Seat seat = 0; seat < 4; ++seat) {
        const Vec2 from = frame.tanks[seat].position;
        frame.cockpits[seat] = {.lock = Id{9}, .arcs = {{.points = {from, from + Vec2{0, 4}}}}};
    }
    const Drawing drawing = drawing_of(frame, 30);
    const std::array<Vec2, 4> corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    for (Seat seat = 0; seat < 4; ++seat) {
        const Vec2 tank = frame.tanks[seat].position;
        for (const Vec2 at :
             {tank - Vec2{0, 1.2F}, Vec2{9, 3.5F} + corners[seat] * 1.1F, tank + Vec2{0, 2}}) {
            EXPECT_TRUE(drawing.shows(badge_of_seat(seat), {at, 0, colour_of_seat(seat), {}, 0.15F})) << seat;
        }
    }
}

TEST(Liveries, ALockDimsWhatIsRoundItsTarget) {
    Frame frame = foursome();
    frame.tanks.push_back(tank_at({9, 3.5F}, 9));
    const Vec2 beside{9.97F, 3.5F};
    const Colour unlocked = drawing_of(frame, 30).colour_at(beside);
    frame.cockpits[0].lock = Id{9};
    EXPECT_LT(drawing_of(frame, 30).colour_at(beside).g, unlocked.g * 3 / 4);
}

TEST(Liveries, InAHuddleNobodysBadgeOrArmourLiesOnAnother) {
    const Frame frame = party_at({{5, 4}, {5, 3}, {4, 4}, {6, 4}}); // as a level seats them
    const Drawing drawing = drawing_of(frame, 90);
    std::vector<Vec2> bars;
    for (Seat seat = 0; seat < 4; ++seat) {
        std::vector<Vec2> marks = drawing.outline(lightened(colour_of_seat(seat), 0.3F));
        ASSERT_FALSE(marks.empty());
        if (seat < 3) { // the last is as white as much else
            for (const Vec2 corner : marks) {
                EXPECT_TRUE(
                    std::ranges::none_of(bars, [&](Vec2 at) { return distance(at, corner) < 0.16F; }));
            }
            bars.insert(bars.end(), marks.begin(), marks.end());
        } else {
            marks.clear();
        }
        marks.push_back(drawing.sprites(badge_of_seat(seat)).at(0).at);
        for (const TankState& tank : frame.tanks) {
            for (const Vec2 mark : marks) {
                EXPECT_GT(distance(mark, tank.position), 0.7F) << seat;
            }
        }
    }
}

TEST(Liveries, ALockThatCanBeBorrowedHasTheBorrowersBadgeToo) {
    Frame frame = foursome();
    frame.tanks.push_back(tank_at({9, 3.5F}, 9));
    frame.cockpits[0].lock = Id{9};
    const Placement corner{.at = {9.83F, 4.33F}, .slack = 0.1F};
    EXPECT_FALSE(drawing_of(frame, 30).shows(badge_of_seat(3), corner));
    frame.cockpits[3].shared_lock = Id{9};
    EXPECT_TRUE(drawing_of(frame, 30).shows(badge_of_seat(3), corner));
}

TEST(Liveries, AWreckCallsForHelpAndShowsHowFarItIsRevivedWhileItHasAFriend) {
    Frame frame = foursome();
    frame.tanks[1].health = 0;
    frame.cockpits[1].revival = 0.25F;
    const Drawing reviving = drawing_of(frame, 90);
    EXPECT_TRUE(reviving.shows("effects/breach", {{5, 1.5F}}));
    EXPECT_TRUE(reviving.has("effects/help"));
    EXPECT_TRUE(reviving.spans(colour_of_seat(1), Rect::between({5, 0.65F}, {5.85F, 1.5F})))
        << "A quarter of a ring";
    frame.cockpits[1].revival = 0;
    frame.tanks[1].team = Team::second;
    EXPECT_FALSE(drawing_of(frame).has("effects/help"));
}

TEST(Liveries, APairStandOnPlatesThatMatch) {
    Frame frame = foursome();
    EXPECT_FALSE(drawing_of(frame).has(painted_for(0, "marks/side_light"))) << "Co-op has but one side";
    frame.tanks[1].team = frame.tanks[2].team = Team::second;
    const Drawing drawing = drawing_of(frame);
    for (Seat seat = 0; seat < 4; ++seat) {
        EXPECT_TRUE(drawing.shows(painted_for(seat, seat % 3 == 0 ? "marks/side_light" : "marks/side_dark"),
                                  {frame.tanks[seat].position}));
    }
}

TEST(Liveries, AMissileIsWarnedOfAtTheTankThatItIsAfter) {
    Frame frame = foursome();
    frame.missiles = {{.id = Id{9}, .position = {10, 5}}};
    frame.cockpits[3].threats = {Id{9}};
    const Drawing drawing = drawing_of(frame);
    EXPECT_TRUE(drawing.shows("effects/pointer", {.at = {6.3F, 5}, .angle = 0, .slack = 0.1F}));
    EXPECT_EQ(drawing.sprites("effects/pointer").size(), 1U);
}

} // namespace
} // namespace ib::test
