#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/menus/difficulty_screen.hpp"
#include "client/screens/menus/guide_screen.hpp"
#include "client/screens/menus/options_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "records/replay/game_version.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

using Arrows = std::array<std::string_view, 4>;

struct Menus : testing::Test, test::Sitting {
    /// Tries every direction from every widget that it has come to.
    void expect_every_widget_in_reach(const Arrows& arrows) {
        frame();
        ui::GuiMemory& memory = app().screens.top()->gui_memory();
        std::vector<int> reached{memory.focus};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const std::string_view arrow : arrows) {
                memory.focus = reached[next];
                tap({arrow});
                if (std::ranges::count(reached, memory.focus) == 0) {
                    reached.push_back(memory.focus);
                }
            }
        }
        EXPECT_EQ(reached.size(), memory.widgets.size());
    }

    template <class Kind>
    void tour(const Arrows& arrows, std::string_view turn_page, std::string_view back, int pages,
              Kind place = {}) {
        go(place);
        for (int page = 0; page < pages; ++page) {
            expect_every_widget_in_reach(arrows);
            tap({turn_page});
        }
        tap({back});
        EXPECT_NE(on<TitleScreen>(), nullptr);
    }

    void tour_all(const Arrows& arrows, std::string_view turn_page, std::string_view back) {
        expect_every_widget_in_reach(arrows);
        tour<to::Hub>(arrows, turn_page, back, 1);
        tour<to::Hub>(arrows, turn_page, back, 1, {to::Hub::Page::workshop});
        tour<to::Garage>(arrows, turn_page, back, 6);
        tour<to::Map>(arrows, turn_page, back, 1);
        tour<to::FieldGuide>(arrows, turn_page, back, 3);
        tour<to::DifficultyChoice>(arrows, turn_page, back, 1);
        tour<to::Options>(arrows, turn_page, back, 4);
    }

    const career::Binding& binding(Action action) const {
        return user().settings.bindings.actions[static_cast<std::size_t>(action)];
    }
};

TEST_F(Menus, WorkByKeyboardAlone) {
    tour_all({"Up", "Down", "Left", "Right"}, "Tab", "Escape");
}

TEST_F(Menus, WorkByPadAlone) {
    tour_all({"pad_up", "pad_left_stick_down", "pad_left", "pad_left_stick_right"}, "pad_right_bumper",
             "pad_b");
}

TEST_F(Menus, WorkByMouseAlone) {
    for (const std::string_view page : {"Battles", "Garage", "Workshop", "Options"}) {
        click(page);
        EXPECT_EQ(on<TitleScreen>(), nullptr);
        click("Back");
    }
    click("Quit");
    EXPECT_TRUE(runner().finished());
}

TEST_F(Menus, OptionsTakeEffectAtOnceAndAreSaved) {
    click("Options");
    click("Picture");
    click("Vsync");
    click("Screen shake");
    tap({"Left", "Left"});
    click("General");
    click_through({"Language", "Русский", "简体中文"});
    EXPECT_TRUE(shows("English") && shows("模型"));
    tap({"Escape"});
    EXPECT_TRUE(shows("选项"));
    relaunch();
    EXPECT_FALSE(user().settings.vsync);
    EXPECT_FLOAT_EQ(user().view_options().shake, 0.9F);
    EXPECT_EQ(data().words.language().code, "zh-Hans");
}

TEST_F(Menus, MovingASliderMakesTheDifficultyCustom) {
    click_through({"Battles", "Difficulty"});
    click("Hard");
    click("Enemy speed");
    tap({"Right"});
    relaunch();
    const Difficulty& hard = *find_named(data().rules->difficulties, "hard");
    EXPECT_EQ(app().screens.top()->chosen_category().difficulty, "custom");
    EXPECT_GT(user().difficulty(*data().rules).enemy_speed, hard.enemy_speed);
    EXPECT_EQ(user().difficulty(*data().rules).reaction, hard.reaction);
}

TEST_F(Menus, RebindingShowsAClashUntilItIsMended) {
    click("Options");
    click("Fighting");
    click("E");
    tap({"F"});
    EXPECT_EQ(binding(Action::mine).slots[0], "F");
    EXPECT_TRUE(shows("!"));
    tap({"Return", "mouse_forward"});
    EXPECT_FALSE(shows("!"));
    relaunch();
    EXPECT_EQ(binding(Action::mine).slots[0], "mouse_forward");
}

TEST_F(Menus, ASlotCanBeLeftAloneEmptiedAndRestored) {
    click("Options");
    click("Fighting");
    click("RT");
    wait(6);
    tap({"pad_a", "Escape"});
    EXPECT_EQ(binding(Action::fire).slots[3], "pad_right_trigger");
    tap({"pad_a", "pad_right_trigger"});
    EXPECT_EQ(binding(Action::fire).slots[3], "");
    click("Restore the defaults");
    EXPECT_EQ(user().settings.bindings, career::default_bindings());
}

TEST_F(Menus, AnEmptySlotShowsNothingThatCouldBeAKey) {
    click_through({"Options", "Moving"});
    EXPECT_EQ(std::ranges::count(runner().transcript(), "-", &ui::DrawnText::text), 1);
    EXPECT_FALSE(shows("–"));
}

TEST_F(Menus, TheTitleGivesTheVersionAndTheOptionsSayWhatTheGameIsMadeOf) {
    frame();
    EXPECT_TRUE(shows("Version " + replay::game_version()));
    click_through({"Options", "About"});
    for (const std::string_view words : {"MIT licence", "model-translated", "FriBidi", "LGPL", "Motoya"}) {
        EXPECT_TRUE(shows(words)) << words;
    }
}

TEST_F(Menus, TheGuideKnowsFromTheStartWhatEveryTankCarries) {
    go(to::FieldGuide{});
    click("Weapons and kit");
    EXPECT_TRUE(shows("Mines") && shows("Flares"));
    EXPECT_FALSE(shows("Swarm"));
}

TEST_F(Menus, TheDefaultControlsAllExistAndNeverClash) {
    for (std::size_t index = 0; index < career::action_count; ++index) {
        const auto action = static_cast<Action>(index);
        for (std::size_t slot = 0; slot <= career::Binding::pad_slot; ++slot) {
            const std::optional<platform::Control> control = user().controls().slots(action)[slot];
            EXPECT_EQ(control ? platform::control_name(*control) : "", binding(action).slots[slot]);
            EXPECT_TRUE(user().controls().clashes(action, slot).empty()) << name_of(action);
        }
    }
}

} // namespace
} // namespace ib::client
