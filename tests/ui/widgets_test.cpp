#include "ui/desk.hpp"

namespace ib::ui {
namespace {

constexpr Tile step_up{0, -1};
constexpr Tile step_down{0, 1};
constexpr Tile step_left{-1, 0};
constexpr Tile step_right{1, 0};

///     [  slider   ]
///     [ one ] [two]
///     [  choice   ]
struct Menu : Desk {
    void frame(const MenuInput& input) {
        Gui gui(pen, memory, input, tick_seconds);
        slider(gui, {0, 0, 400, 40}, "Volume", volume, {0, 1, 0.1F}, "");
        pressed += button(gui, {0, 50, 195, 40}, "One") ? "1" : "";
        pressed += button(gui, {205, 50, 195, 40}, "Two") ? "2" : "";
        choice(gui, {0, 100, 400, 40}, "Colour", colour, std::array<std::string, 3>{"Red", "Green", "Blue"});
        gui.finish();
        moving = gui.moving();
    }

    GuiMemory memory;
    float volume = 0.5F;
    int colour = 0;
    std::string pressed;
    bool moving = false;
};

TEST_F(Menu, KeysMoveTheFocusToTheNeighbourInTheirDirection) {
    frame({.step = step_down});
    frame({.confirm = true});
    frame({.step = step_right});
    frame({.confirm = true});
    EXPECT_EQ(pressed, "12");
}

TEST_F(Menu, TheFocusWrapsRoundAndAChoiceDoesToo) {
    frame({.step = step_up});
    frame({.step = step_left});
    EXPECT_EQ(colour, 2);
}

TEST_F(Menu, LeftAndRightWorkASliderAsFarAsItsEnd) {
    for (int press = 0; press < 9; ++press) {
        frame({.step = step_right});
    }
    EXPECT_FLOAT_EQ(volume, 1);
    EXPECT_EQ(memory.focus, 0);
}

TEST_F(Menu, ADraggedSliderKeepsThePointerUntilItIsLetGo) {
    frame({.pointer = {300, 20}, .click = true, .dragging = true});
    frame({.pointer = {10, 70}, .pointer_moved = true, .dragging = true});
    EXPECT_FLOAT_EQ(volume, 0);
    EXPECT_EQ(memory.focus, 0);
}

TEST_F(Menu, AClickOnASlidersLabelLeavesItAlone) {
    frame({.pointer = {30, 20}, .click = true, .dragging = true});
    frame({.pointer = {30, 20}, .dragging = true});
    EXPECT_FLOAT_EQ(volume, 0.5F);
}

TEST_F(Menu, ARestingPointerDoesNotStealTheFocusFromTheKeys) {
    frame({.pointer = {300, 70}, .pointer_moved = true});
    frame({.step = step_left, .pointer = {300, 70}});
    frame({.confirm = true, .pointer = {300, 70}});
    EXPECT_EQ(pressed, "1");
}

TEST_F(Menu, ComesToRest) {
    frame({.step = step_down});
    EXPECT_TRUE(moving);
    for (int tick = 0; tick < 20; ++tick) {
        frame({});
    }
    EXPECT_FALSE(moving);
}

} // namespace
} // namespace ib::ui
