#include "client/app/window_loop.hpp"
#include "client/platform/input/clipboard.hpp"
#include "client/screens/pause/pause_screen.hpp"
#include "support/sitting.hpp"
#include "support/virtual_pad.hpp"
#include "window/desktop.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

// The game runs inside the test here, so that it can be looked into, but its window and events are real.

namespace ib::client {
namespace {

constexpr std::string_view open_ground = R"(
map = '''
############
#..........#
#....P.....#
#.........##
#........#d#
############
'''
)";

/// X's number for the key that an American keyboard calls W.
constexpr std::string_view key_above_s = "25";

struct InAWindow : testing::Test {
    void open(const std::string& layout = "us") {
        desktop.run("setxkbmap " + layout);
        std::string problem;
        window = open_game_window(platform::WindowSize{640, 360}, problem);
        ASSERT_NE(window, nullptr) << problem;
        game = test::start_game(folder, test::write_small_campaign(folder));
        battle = &test::open_level(*game, open_ground).battle();
        loop.emplace(*game, *window);
        id = desktop.focus_game();
        ASSERT_TRUE(
            comes_true([&] { return SDL_GetKeyboardFocus() != nullptr && !battle->commands().empty(); }));
    }

    bool comes_true(const std::function<bool()>& condition) {
        return test::eventually([&] {
            loop->turn();
            return condition();
        });
    }

    bool paused() const { return dynamic_cast<PauseScreen*>(game->screens.top()) != nullptr; }
    Command command() const { return battle->commands().back(); }
    const view::Camera& camera() const { return battle->picture().view().camera(); }

    void expect_aim_to_meet_the_pointer_in_each_corner(Tile size) {
        for (const Tile corner : {Tile{1, 1}, {size.x - 2, 1}, {1, size.y - 2}, size - Tile{2, 2}}) {
            desktop.xdotool("mousemove " + std::to_string(corner.x) + " " + std::to_string(corner.y));
            EXPECT_TRUE(comes_true([&] {
                return camera().viewport() == corner_of(size) && command().aim &&
                       distance(camera().to_screen(*command().aim_point()), centre_of(corner)) < 1;
            })) << corner.x
                << ", " << corner.y;
        }
    }

    test::Desktop desktop;
    test::ScratchFolder folder;
    std::unique_ptr<platform::Window> window;
    std::unique_ptr<App> game;
    std::optional<WindowLoop> loop;
    const LiveBattle* battle = nullptr;
    std::string id;
};

struct OnALayout : InAWindow, testing::WithParamInterface<std::pair<std::string, std::string>> {};

TEST_P(OnALayout, TheSameKeyDrivesAndPromptsNameItAsItIsPrinted) {
    ASSERT_NO_FATAL_FAILURE(open(GetParam().first));
    desktop.xdotool("keydown " + std::string(key_above_s));
    EXPECT_TRUE(comes_true([&] { return command().drive() == Vec2{0, -1}; }));
    EXPECT_EQ(game->screens.top()->prompts().spans("{up}").front().text, GetParam().second);
}

INSTANTIATE_TEST_SUITE_P(Keyboards, OnALayout,
                         testing::Values(std::pair{"fr", "Z"}, std::pair{"de", "W"}, std::pair{"ru", "Ц"}),
                         [](const auto& test) { return test.param.first; });

/// Ctrl with the key that types a V, or in Russia with the one in its place; by X's numbers.
struct Pasting : OnALayout {};

TEST_P(Pasting, FillsEveryTextField) {
    ASSERT_NO_FATAL_FAILURE(open(GetParam().first));
    const auto shows = [&](std::string_view text) {
        return std::ranges::count(loop->runner().transcript(), text, &ui::DrawnText::text) > 0;
    };
    platform::set_clipboard_text("seed 4321\n");
    game->go(to::SurvivalLobby{7});
    desktop.xdotool("key Up");
    ASSERT_TRUE(comes_true([&] { return SDL_IsTextInputActive() == SDL_TRUE; }));
    desktop.xdotool("key " + GetParam().second);
    EXPECT_TRUE(comes_true([&] { return shows("4321"); }));

    std::string answer;
    game->go(to::TextPrompt{"Name", "", "old", [&](const std::string& line) { answer = line; }});
    desktop.xdotool("key " + GetParam().second + " key KP_Enter");
    EXPECT_TRUE(comes_true([&] { return answer == "seed 4321 "; }));
}

INSTANTIATE_TEST_SUITE_P(Keyboards, Pasting,
                         testing::Values(std::pair{"us dvorak", "37+60"}, std::pair{"ru", "37+55"},
                                         std::pair{"fr", "shift+Insert"}),
                         [](const auto& test) { return test.param.first.substr(0, 2); });

TEST_F(InAWindow, CapsLockPausesAndGoesBackIfTheDesktopMakesItEsc) {
    ASSERT_NO_FATAL_FAILURE(open("us -option caps:swapescape"));
    desktop.xdotool("key 66");
    ASSERT_TRUE(comes_true([&] { return paused(); }));
    game->go(to::Options{});
    desktop.xdotool("key 66");
    EXPECT_TRUE(comes_true([&] { return paused(); }));
}

TEST_F(InAWindow, TheScreenSaverWaitsOnlyForTheBattle) {
    ASSERT_NO_FATAL_FAILURE(open());
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    EXPECT_FALSE(SDL_IsTextInputActive());
    desktop.xdotool("key Escape");
    ASSERT_TRUE(comes_true([&] { return paused(); }));
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(InAWindow, ASizeThatThePlayerGivesItIsRemembered) {
    ASSERT_NO_FATAL_FAILURE(open());
    EXPECT_EQ(game->user.settings.window_width, 0);
    desktop.xdotool("windowsize " + id + " 700 500");
    ASSERT_TRUE(comes_true([&] { return game->user.settings.window_width == 700; }));
    loop.reset();
    game.reset();
    window.reset();

    std::string problem;
    window = open_game_window({}, problem);
    game = test::start_game(folder, test::write_small_campaign(folder));
    loop.emplace(*game, *window);
    EXPECT_EQ(window->size(), (platform::WindowSize{700, 500}));
}

TEST(WindowSize, FitsAnyDesktop) {
    using platform::WindowSize;
    for (const WindowSize desktop :
         {WindowSize{1024, 768}, {800, 480}, {1366, 700}, {768, 1366}, {600, 300}}) {
        for (const std::optional<WindowSize> wanted :
             {std::optional<WindowSize>(), {{3000, 2000}}, {{1, 1}}}) {
            const auto [width, height] = size_for_desktop(desktop, wanted);
            EXPECT_TRUE(width >= 480 && width <= desktop.width && height >= 270 && height <= desktop.height)
                << width << " by " << height;
        }
    }
    EXPECT_EQ(size_for_desktop(WindowSize{1366, 768}, {}), (WindowSize{1280, 720}));
}

TEST_F(InAWindow, LosingTheFocusPausesClearsKeysAndFreesThePointer) {
    ASSERT_NO_FATAL_FAILURE(open());
    desktop.xdotool("keydown d keydown space");
    ASSERT_TRUE(comes_true([&] { return command().drive_x > 0 && command().preview; }));
    EXPECT_NE(SDL_GetGrabbedWindow(), nullptr);

    desktop.xdotool("windowfocus " + desktop.run("xdotool search --maxdepth 0 --name ''"));
    ASSERT_TRUE(comes_true([&] { return paused(); }));
    EXPECT_EQ(SDL_GetGrabbedWindow(), nullptr);
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);

    const std::size_t ticks = battle->commands().size();
    desktop.xdotool("keyup d keyup space windowfocus --sync " + id + " key Escape");
    ASSERT_TRUE(comes_true([&] { return battle->commands().size() > ticks + 2; }));
    EXPECT_EQ(command().drive_x, 0);
    EXPECT_EQ(std::ranges::count(battle->commands(), true, &Command::missile), 0);
}

TEST_F(InAWindow, TheTimeThatALevelTakesToLoadIsNotOnTheClock) {
    struct SlowToLoad : BattleMode {
        using BattleMode::BattleMode;
        void concluded() override {}
        void show(ui::Gui& gui) override {
            SDL_Delay(std::exchange(loaded, true) ? 0 : 200);
            BattleMode::show(gui);
        }
        bool loaded = false;
    };
    open();
    game->screens.push(
        std::make_unique<SlowToLoad>(game->context(), game->scorekeeper, battle->match().setup()));
    auto& screen = dynamic_cast<SlowToLoad&>(*game->screens.top());
    EXPECT_TRUE(test::eventually([&] {
        screen.restart();
        screen.battle().stop_waiting();
        screen.loaded = false;
        while (screen.battle().match().ticks() == 0) {
            loop->turn();
        }
        return screen.battle().match().ticks() <= 2;
    }));
}

TEST_F(InAWindow, AMenuThatDoesNotMoveIsNotDrawnAgainUntilItIsTouched) {
    ASSERT_NO_FATAL_FAILURE(open());
    desktop.xdotool("key Escape");
    ASSERT_TRUE(test::eventually([&] { return !loop->turn(); }));
    desktop.xdotool("key Down");
    EXPECT_TRUE(test::eventually([&] { return loop->turn(); }));
}

TEST_F(InAWindow, AimMeetsThePointerAfterAResizeZoomedAndUltraWide) {
    ASSERT_NO_FATAL_FAILURE(open());
    expect_aim_to_meet_the_pointer_in_each_corner({640, 360});
    desktop.xdotool("windowsize " + id + " 800 600");
    ASSERT_TRUE(comes_true([&] { return camera().viewport() == Vec2{800, 600}; }));
    expect_aim_to_meet_the_pointer_in_each_corner({800, 600});
    desktop.xdotool("click 4 click 4 windowsize " + id + " 1280 360");
    ASSERT_TRUE(comes_true([&] { return camera().zoom() > 1 && camera().viewport() == Vec2{1280, 360}; }));
    expect_aim_to_meet_the_pointer_in_each_corner({1280, 360});
}

// X has no scaled windows, so this one step is checked on its own.
TEST(AtTwiceTheScale, ThePointerIsCountedInRealPixels) {
    EXPECT_EQ(platform::pixel_under(0, 0, {640, 360}, {1280, 720}), (Vec2{1, 1}));
    EXPECT_EQ(platform::pixel_under(639, 359, {640, 360}, {1280, 720}), (Vec2{1279, 719}));
}

TEST_F(InAWindow, UnpluggingThePadPausesAndItWorksAgainWhenPluggedIn) {
    ASSERT_NO_FATAL_FAILURE(open());
    std::optional<test::VirtualPad> pad(std::in_place);
    ASSERT_TRUE(comes_true([&] { return pad->taken_up(); }));
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    ASSERT_TRUE(comes_true([&] { return command().drive() == Vec2{-1, 0}; }));

    pad.reset();
    ASSERT_TRUE(comes_true([&] { return paused(); }));

    pad.emplace();
    ASSERT_TRUE(comes_true([&] { return pad->taken_up(); }));
    pad->press(SDL_CONTROLLER_BUTTON_START);
    ASSERT_TRUE(comes_true([&] { return !paused() && command().drive_x == 0; }));
    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTY, -1);
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    EXPECT_TRUE(
        comes_true([&] { return std::abs(battle->frame().player(0).turret + 90) < 2 && pad->shaken; }));
}

} // namespace
} // namespace ib::client
