#include "joining/sofa.hpp"
#include "support/virtual_pad.hpp"

// SDL's own virtual pads, through the game's own reading of them.

namespace ib::client {
namespace {

struct WithPads : Sofa {
    void pass(int count = 1) {
        for (; count > 0; --count) {
            std::vector<platform::InputEvent> events;
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                gamepads.translate(event, events);
            }
            for (const platform::InputEvent& event : events) {
                send(event);
            }
            frame();
            for (const platform::Rumble& rumble : user().take_rumbles()) {
                gamepads.rumble(rumble);
            }
        }
    }

    void press(std::size_t pad, SDL_GameControllerButton button) {
        pads[pad]->press(button);
        pass(2);
        pads[pad]->press(button, false);
        pass(6);
    }

    void join_with(std::initializer_list<std::size_t> order) {
        for (const std::size_t pad : order) {
            pads[pad].emplace();
            pass(2);
        }
        for (std::size_t pad = 0; pad < order.size(); ++pad) {
            press(pad, SDL_CONTROLLER_BUTTON_A);
        }
    }

    void start(std::size_t count) {
        for (std::size_t pad = 0; pad < count; ++pad) {
            press(pad, SDL_CONTROLLER_BUTTON_START);
        }
    }

    /// Those that move when its stick does.
    std::vector<Seat> seats_driven_by(std::size_t pad) {
        pads[pad]->tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
        pass(3);
        const LiveBattle& battle = on<BattleMode>()->battle();
        std::vector<Seat> seats;
        for (Seat seat = 0; seat < battle.match().setup().seats; ++seat) {
            if (battle.commands(seat).back().drive_x < 0) {
                seats.push_back(seat);
            }
        }
        pads[pad]->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
        pass();
        return seats;
    }

    void resume(std::size_t pad) {
        ASSERT_NE(on<PauseScreen>(), nullptr);
        wait(1);
        press(pad, SDL_CONTROLLER_BUTTON_A);
        ASSERT_NE(on<BattleMode>(), nullptr);
    }

    platform::Gamepads gamepads;
    std::array<std::optional<test::VirtualPad>, 4> pads;
};

TEST_F(WithPads, FourIdenticalOnesPlayFromJoiningToTheResultThoughOneIsPulled) {
    click_through({"Battles", "Co-op"});
    join_with({2, 0, 3, 1});
    ASSERT_EQ(joined().people(), 4U);
    start(4);
    press(1, SDL_CONTROLLER_BUTTON_A); // the campaign
    press(2, SDL_CONTROLLER_BUTTON_A); // its first level
    ASSERT_NE(on<BattleMode>(), nullptr);
    const LiveBattle& battle = on<BattleMode>()->battle();
    for (std::size_t pad = 0; pad < 4; ++pad) {
        EXPECT_EQ(seats_driven_by(pad), std::vector<Seat>{pad});
    }

    pads[0].reset();
    pass(2);
    EXPECT_TRUE(shows("Player 1's gamepad is unplugged"));
    ASSERT_NO_FATAL_FAILURE(resume(3));
    for (std::size_t pad = 1; pad < 4; ++pad) {
        EXPECT_EQ(seats_driven_by(pad), std::vector<Seat>{pad});
    }

    pads[0].emplace();
    pass(2);
    EXPECT_FALSE(shows("unplugged"));
    for (std::size_t pad = 0; pad < 4; ++pad) {
        EXPECT_EQ(seats_driven_by(pad), std::vector<Seat>{pad});
    }

    press(0, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    pads[0]->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    pass(3);
    EXPECT_TRUE(pads[0]->shaken);
    EXPECT_FALSE(pads[1]->shaken || pads[2]->shaken || pads[3]->shaken);
    wait(5);
    ASSERT_NE(on<ResultScreen>(), nullptr);
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
    EXPECT_EQ(battle.replay().drivers.size(), 4U);
}

TEST_F(WithPads, TwoOfDifferentMakesEachGetTheirOwnSeatBackInAnyOrder) {
    open_join();
    pads[0].emplace("One make");
    pads[1].emplace("Another");
    pass(2);
    press(0, SDL_CONTROLLER_BUTTON_A);
    press(1, SDL_CONTROLLER_BUTTON_A);
    start(2);
    pads[0].reset();
    pads[1].reset();
    pass(2);
    pads[1].emplace("Another");
    pass(2);
    pads[0].emplace("One make");
    pass(2);
    ASSERT_NO_FATAL_FAILURE(resume(0));
    EXPECT_EQ(seats_driven_by(0), std::vector<Seat>{0});
    EXPECT_EQ(seats_driven_by(1), std::vector<Seat>{1});
}

TEST_F(WithPads, ASpareStopsNoBattleAndTakesOnlyASeatThatHasLostItsPad) {
    open_join();
    join_with({0, 1});
    start(2);
    pads[2].emplace("Spare");
    pads[3].emplace("Spare");
    seats_driven_by(0);
    press(2, SDL_CONTROLLER_BUTTON_START);
    pads[3].reset();
    pass(2);
    ASSERT_NE(on<BattleMode>(), nullptr);
    EXPECT_TRUE(seats_driven_by(2).empty());

    pads[1].reset();
    pass(2);
    press(2, SDL_CONTROLLER_BUTTON_X);
    ASSERT_NO_FATAL_FAILURE(resume(2));
    EXPECT_EQ(seats_driven_by(2), std::vector<Seat>{1});
}

} // namespace
} // namespace ib::client
