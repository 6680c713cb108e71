#include "joining/sofa.hpp"

namespace ib::client {
namespace {

using Joining = Sofa;

TEST_F(Joining, TakesOnePressOnAnyDevice) {
    open_join();
    tap_on(3, {"pad_x"});
    tap({"Left"});
    tap_on(1, {"pad_right_trigger"});
    tap({"G"});
    const Party party = joined();
    ASSERT_EQ(party.players.size(), 4U);
    const std::array expected{pad_number(3), right_keys, pad_number(1), left_keys};
    for (Seat seat = 0; seat < most_seats; ++seat) {
        EXPECT_EQ(party.players[seat].hands, expected[seat]);
        EXPECT_EQ(party.players[seat].livery, seat) << "the press that joins does nothing else";
    }
    tap_on(2, {"pad_a"});
    EXPECT_EQ(joined(), party) << "there is no fifth seat";
}

TEST_F(Joining, ADriftingStickTakesNoSeat) {
    open_join();
    tap_on(0, {"pad_left_stick_up"});
    EXPECT_TRUE(joined().players.empty());
}

TEST_F(Joining, EachChoosesAtTheSameTimeAndTheBattleHasWhatTheyChose) {
    open_join();
    tap({"F", "L"});
    push("A");
    push("Down");
    frames(2);
    push("Right");
    frame();
    for (const std::string_view key : {"A", "Down", "Right"}) {
        release(key);
    }
    tap({"F", "L", "L"});

    ASSERT_NE(on<BattleMode>(), nullptr);
    const match::Setup& setup = on<BattleMode>()->battle().match().setup();
    EXPECT_EQ(setup.seats, 2U);
    EXPECT_EQ(setup.loadout.hull, standard_hull);
    EXPECT_EQ(setup.later_hulls, std::vector{data().rules->hulls[1].name});
    EXPECT_EQ(user().view_options().liveries[0], data().looks.liveries.size() - 1);
    EXPECT_EQ(user().view_options().liveries[1], 1);
}

TEST_F(Joining, ABaySaysWhatTheHullOrTheTeamIsWhileItIsChosen) {
    const auto says = [&](std::string_view key) {
        const std::string phrase = data().words(key);
        return shows(phrase.substr(0, 12));
    };
    open_join(true);
    tap({"F", "S", "D"});
    EXPECT_TRUE(says("hull.hedgehog_about"));
    tap({"S"});
    EXPECT_FALSE(says("hull.hedgehog_about"));
    EXPECT_TRUE(says("join.side_about"));
    tap({"S"});
    EXPECT_TRUE(says("legend.lock"));
}

TEST_F(Joining, NoTwoShareAColour) {
    open_join();
    tap({"F", "L"});
    for (int turn = 0; turn < 7; ++turn) {
        tap({"D"});
        EXPECT_NE(joined().players[0].livery, joined().players[1].livery);
    }
}

TEST_F(Joining, AMouseAloneAddsAWingmanWhoFights) {
    open_join();
    click_through({"Add a bot", "Bot · Average", "Friendly fire", "Start"});
    EXPECT_NE(on<JoinScreen>(), nullptr) << "someone must play";
    click_through({"Press to join", "Start"});
    ASSERT_NE(on<BattleMode>(), nullptr);
    const LiveBattle& battle = on<BattleMode>()->battle();
    EXPECT_TRUE(battle.match().setup().friendly_fire);
    tap({"C"});
    wait(5);
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
    EXPECT_EQ(battle.replay().drivers, (std::vector<std::string>{"player", replay::bot_driver("expert")}));
}

TEST_F(Joining, APadAloneAddsAnOpponent) {
    open_join(true);
    tap_on(0, {"pad_a", "pad_down", "pad_down", "pad_down", "pad_right", "pad_a", "pad_left"});
    ASSERT_EQ(joined().players.size(), 2U);
    EXPECT_EQ(joined().players[1].hands, std::nullopt);
    EXPECT_EQ(joined().players[1].skill, "novice");
    tap_on(0, {"pad_start"});
    EXPECT_EQ(user().party().teams(), (std::vector{Team::friendly, Team::second}));
}

TEST_F(Joining, VersusNeedsTwoSides) {
    open_join(true);
    tap({"F", "L", "S", "S", "D", "Down", "Down", "Right"});
    click("Start");
    EXPECT_FALSE(user().together());
    tap_on(0, {"pad_a"});
    click("Start");
    EXPECT_EQ(user().party().teams(), (std::vector{Team::friendly, Team::friendly, Team::second}));
}

TEST_F(Joining, AnyoneCanStartButThoseStillChoosingCanObject) {
    open_join();
    tap({"F", "L", "F", "F"});
    EXPECT_TRUE(shows("Starting in 3"));
    tap({"Right"});
    wait(3.2F);
    EXPECT_FALSE(user().together());
    tap({"F"});
    wait(3.2F);
    EXPECT_TRUE(user().together());
}

struct Twins : Sofa, testing::WithParamInterface<std::string_view> {
    /// The second tells of it a frame later, and pad 1 may call it another button.
    void tap_both(platform::PadId first, platform::PadId second) {
        const auto button_of = [](platform::PadId pad) { return pad == 0 ? "pad_a" : GetParam(); };
        push_on(first, button_of(first));
        frame();
        push_on(second, button_of(second));
        frame();
        push_on(first, button_of(first), 0);
        push_on(second, button_of(second), 0);
        frames(8);
    }
};

TEST_P(Twins, OnePadThatShowsAsTwoTakesOneSeat) {
    open_join();
    tap_both(0, 1);
    tap_both(1, 0);
    ASSERT_EQ(joined().players.size(), 1U);
    tap_on(1, {"pad_a"});
    EXPECT_EQ(joined().players.size(), 2U) << "a press with no echo is a second person's";
    tap_on(1, {"pad_b"});
    EXPECT_EQ(joined().pads(), std::vector{0});
}

INSTANTIATE_TEST_SUITE_P(Buttons, Twins, testing::Values("pad_a", "pad_b"));

TEST_F(Joining, ThePartyLastsUntilItsScreenIsLeftAndIsOfferedAgain) {
    open_join();
    tap({"F", "L"});
    click("Start");
    app().screens.top()->close();
    wait(1);
    tap({"Escape"});
    EXPECT_FALSE(user().together());
    EXPECT_EQ(play(yard).battle().match().setup().seats, 1U);
    app().screens.top()->close();
    open_join();
    EXPECT_EQ(joined().people(), 2U);
}

TEST_F(Joining, PlayersComeAndGoFromThePauseMenuOnTheSameLevel) {
    seat({left_keys, right_keys});
    const LiveBattle& battle = play(yard).battle();
    const std::shared_ptr<const Level> level = battle.match().setup().level;
    const auto open_players = [&] {
        tap({"P"});
        wait(0.4F);
        click("Players");
    };
    open_players();
    tap_on(0, {"pad_a"});
    click("Done");
    EXPECT_EQ(battle.match().setup().seats, 3U);

    open_players();
    tap({"C"});
    tap_on(0, {"pad_b"});
    tap({"L", "L"});
    EXPECT_EQ(battle.match().setup().seats, 1U);
    EXPECT_EQ(battle.match().setup().level, level);
    EXPECT_EQ(battle.party().players[0].hands, right_keys);
    EXPECT_EQ(battle.party().players[0].livery, 1);
}

TEST(AParty, FromTheCommandLineSeatsWhatIsAtHand) {
    const auto hands = [](std::size_t seats, const std::vector<platform::PadId>& pads) {
        std::vector<std::optional<Hands>> all;
        std::ranges::transform(party_at_hand(seats, pads, "standard").players, std::back_inserter(all),
                               &Player::hands);
        return all;
    };
    using List = std::vector<std::optional<Hands>>;
    EXPECT_EQ(hands(3, {4}), (List{Hands{}, pad_number(4), std::nullopt}));
    EXPECT_EQ(hands(2, {0, 1, 2}), (List{pad_number(0), pad_number(1)}));
}

} // namespace
} // namespace ib::client
