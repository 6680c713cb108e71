#include "client/screens/editor/dialogues/text_prompt_screen.hpp"
#include "client/screens/pause/pause_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

TEST(KeyNames, FromAnySystemAreKnownOnEveryOther) {
    EXPECT_TRUE(platform::control_named("Left Windows").value() == platform::control_named("Left GUI"));
    EXPECT_TRUE(platform::control_named("Right Windows").value() == platform::control_named("Right GUI"));
}

struct Keyboard : testing::Test, Sitting {
    using Kind = platform::InputEvent::Kind;

    /// Taps the key in that `place`, which the desktop takes for another.
    void tap_as(std::string_view place, std::string_view meaning) {
        for (const float amount : {1.0F, 0.0F}) {
            send({.kind = Kind::pushed,
                  .control = *platform::control_named(place),
                  .amount = amount,
                  .meaning = platform::control_named(meaning)});
            frame();
        }
    }
    void write(Kind kind, std::string text) {
        send({.kind = kind, .text = std::move(text)});
        frame();
    }
    void alt_enter() {
        push("Left Alt");
        frame();
        tap({"Return"});
        release("Left Alt");
    }
    void prompt(std::string text) {
        go(client::to::TextPrompt{"Name", "", std::move(text),
                                  [this](const std::string& line) { answer = line; }});
        frame();
    }

    std::string answer;
};

TEST_F(Keyboard, FixedKeysGoByWhatTheDesktopMakesOfThem) {
    prompt("abc");
    tap_as("Escape", "CapsLock");
    tap_as("F9", "End");
    tap_as("CapsLock", "Backspace");
    tap_as("Right Shift", "Return");
    EXPECT_EQ(answer, "ab");
}

TEST_F(Keyboard, BindingsGoByPlaceButWhateverMeansEscPauses) {
    user().settings.bindings.actions[static_cast<std::size_t>(career::Action::boost)].slots[0] = "CapsLock";
    user().settings_changed();
    const client::LiveBattle& battle = play(one_drone).battle();
    tap_as("CapsLock", "Backspace");
    EXPECT_GT(std::ranges::count(battle.commands(), true, &Command::boost), 0);
    tap_as("F9", "Escape");
    EXPECT_NE(on<client::PauseScreen>(), nullptr);
}

TEST_F(Keyboard, AltEnterChangesFullScreenAndChoosesNothing) {
    alt_enter();
    EXPECT_TRUE(user().settings.fullscreen);
    EXPECT_NE(on<client::TitleScreen>(), nullptr);
    play(one_drone);
    alt_enter();
    EXPECT_FALSE(user().settings.fullscreen);
    prompt("abc");
    alt_enter();
    EXPECT_TRUE(user().settings.fullscreen);
    EXPECT_EQ(answer, "");
}

TEST_F(Keyboard, APlayerMayFightWithAltAndEnter) {
    user().settings.bindings.actions[static_cast<std::size_t>(career::Action::boost)].slots[0] = "Left Alt";
    user().settings.bindings.actions[static_cast<std::size_t>(career::Action::fire)].slots[0] = "Return";
    user().settings_changed();
    const client::LiveBattle& battle = play(one_drone).battle();
    alt_enter();
    EXPECT_FALSE(user().settings.fullscreen);
    EXPECT_GT(std::ranges::count(battle.commands(), true, &Command::fire), 0);
}

TEST_F(Keyboard, UnfinishedTextIsShownAtTheCaretAndKeepsTheKeysToItself) {
    frame();
    EXPECT_FALSE(runner().typing_at());
    prompt("[]");
    tap({"End", "Left"});
    write(Kind::composed, "ni hao");
    EXPECT_TRUE(shows("[ni hao]"));
    const auto line = std::ranges::find(runner().transcript(), "[ni hao]", &ui::DrawnText::text);
    ASSERT_NE(line, runner().transcript().end());
    EXPECT_TRUE(line->box.contains(runner().typing_at().value().centre() / ui::scale_for(size, 1)));

    tap({"Backspace", "Escape", "Return"});
    write(Kind::typed, "你好");
    tap({"Return"});
    EXPECT_EQ(answer, "[你好]");
    EXPECT_FALSE(runner().typing_at());
}

TEST_F(Keyboard, TheSeedTakesTextOnlyWhileItHasTheFocus) {
    go(client::to::SurvivalLobby{7});
    frame();
    EXPECT_FALSE(runner().typing_at());
    click("Seed");
    write(Kind::typed, "12");
    write(Kind::composed, "san");
    EXPECT_TRUE(shows("12san"));
    EXPECT_TRUE(runner().typing_at());
    click("Random arena");
    EXPECT_FALSE(runner().typing_at());
    tap({"Escape"});
    EXPECT_NE(on<client::TitleScreen>(), nullptr);
}

} // namespace
} // namespace ib::test
