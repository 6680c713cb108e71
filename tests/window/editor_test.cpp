#include "client/app/window_loop.hpp"
#include "client/screens/editor/editor_screen.hpp"
#include "support/sitting.hpp"
#include "support/texts.hpp"
#include "window/desktop.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

/// The game runs inside the test, so that it can be looked into, but its window and events are real.
struct EditorInAWindow : testing::Test {
    void SetUp() override {
        std::string problem;
        window = open_game_window(platform::WindowSize{640, 360}, problem);
        ASSERT_NE(window, nullptr) << problem;
        game = test::start_game(folder, test::write_small_campaign(folder));
        game->go(to::Editor{file});
        state = &on<EditorScreen>()->state();
        loop.emplace(*game, *window);
        desktop.focus_game();
        ASSERT_TRUE(comes_true([&] { return state->viewpoint.window().width > 1; }));
    }

    bool comes_true(const std::function<bool()>& condition) {
        return test::eventually([&] {
            loop->turn();
            return condition();
        });
    }
    template <class Kind>
    Kind* on() const {
        return dynamic_cast<Kind*>(game->screens.top());
    }

    static std::string move_to(Vec2 pixel) {
        return " mousemove " + std::to_string(std::lround(pixel.x)) + " " +
               std::to_string(std::lround(pixel.y)) + " ";
    }
    std::string move_to(Tile tile) const {
        return move_to(state->viewpoint.transform().to_pixels(centre_of(tile)));
    }
    void drag(Tile from, Tile to) const {
        desktop.xdotool(move_to(from) + "mousedown 1" + move_to(to) + "mouseup 1");
    }

    /// Points at each widget of the palette until its tip names the thing, as a newcomer would, and clicks.
    void choose(const std::string& name) {
        const ui::GuiMemory& memory = on<EditorScreen>()->gui_memory();
        for (const ui::Rect box : std::vector(memory.widgets)) {
            if (box.right() * scale > state->viewpoint.window().x ||
                box.y * scale < state->viewpoint.window().y) {
                continue;
            }
            desktop.xdotool(move_to(box.centre() * scale));
            ASSERT_TRUE(comes_true([&] { return state->tip && state->tip->beside == box; }));
            if (state->tip->title.front().text.starts_with(name + ' ')) {
                desktop.xdotool("click 1");
                return;
            }
        }
        FAIL() << "The palette has no " << name;
    }

    static constexpr float scale = 0.5F;
    test::Desktop desktop;
    test::ScratchFolder folder;
    std::filesystem::path file = folder.path() / "new.toml";
    std::unique_ptr<platform::Window> window;
    std::unique_ptr<App> game;
    std::optional<WindowLoop> loop;
    editing::EditorState* state = nullptr;
};

TEST_F(EditorInAWindow, ALevelIsDrawnWithTheMouseSavedAndPlayed) {
    drag({10, 2}, {14, 2});
    choose("Rectangle");
    choose("Water");
    drag({5, 7}, {6, 9});
    choose("Tanks");
    choose("Drone");
    drag({8, 8}, {8, 8});
    desktop.xdotool(move_to(Tile{24, 7}) + "click 3 key ctrl+s");
    ASSERT_TRUE(comes_true([&] { return std::filesystem::exists(file); }));
    const std::string saved = test::contents_of(file);
    EXPECT_TRUE(test::mentions(saved, "#.........#####............#\n"));
    EXPECT_TRUE(test::mentions(saved, "#....~~....................#\n"
                                      "#..P.~~.d..................#\n"
                                      "#....~~....................#\n"));
    EXPECT_FALSE(state->unsaved());

    desktop.xdotool("key F5");
    ASSERT_TRUE(comes_true([&] { return on<BattleMode>() != nullptr; }));
    LiveBattle& battle = on<BattleMode>()->battle();
    desktop.xdotool("key c");
    ASSERT_TRUE(comes_true([&] { return !battle.commands().empty(); }));
    EXPECT_EQ(battle.match().setup().level->source.bytes, saved);
    desktop.xdotool(move_to(battle.picture().view().camera().to_screen(centre_of({8, 8}))) + "mousedown 1");
    EXPECT_TRUE(comes_true([&] { return on<EditorScreen>() != nullptr; }));
    EXPECT_TRUE(test::mentions(state->note.text, "Won in"));
}

} // namespace
} // namespace ib::client
