#include "editing.hpp"

namespace ib::client {
namespace {

struct WritingAPassage : AtAnEditor {
    void begin(std::string text, int limit = 2000) {
        sitting.go(to::TextPrompt{"Story", "", std::move(text),
                                  [this](const std::string& typed) { answer = typed; }, limit});
        sitting.frame();
    }
    std::string finish() {
        with_ctrl("Return");
        return answer;
    }

    std::string answer = "none";
};

TEST_F(WritingAPassage, EnterBreaksTheLineAndTheKeysGoByRows) {
    begin("One");
    sitting.tap({"Return"});
    write("Два 三");
    sitting.tap({"Up", "Home"});
    write("[");
    sitting.tap({"End"});
    write("]");
    sitting.tap({"Down", "End", "Backspace"});
    EXPECT_EQ(finish(), "[One]\nДва ");
}

TEST_F(WritingAPassage, WordsAreSelectedReplacedAndUndone) {
    begin("red green blue");
    with_ctrl("Left");
    holding("Left Shift", {"End"});
    write("gold");
    EXPECT_TRUE(sitting.shows("red green gold"));
    with_ctrl("Backspace");
    EXPECT_FALSE(sitting.shows("gold"));
    holding("Left Ctrl", {"Z", "Z"});
    EXPECT_EQ(finish(), "red green blue");
}

TEST_F(WritingAPassage, AnySystemsLineEndsAreTakenAndTheLimitIsInCharacters) {
    begin("", 8);
    write("a\r\nb\rc\t你好吗");
    EXPECT_TRUE(sitting.shows("No room for more: 8 of 8"));
    sitting.tap({"Backspace"});
    EXPECT_TRUE(sitting.shows("Characters: 7 of 8"));
    write("x吗");
    EXPECT_EQ(finish(), "a\nb\nc 你x");
}

TEST_F(WritingAPassage, ALongOneWrapsAndScrollsAndAClickPlacesTheCaret) {
    begin("first\n" + std::string(1900, 'm') + "\nlast");
    EXPECT_FALSE(sitting.shows("first"));
    with_ctrl("Home");
    EXPECT_FALSE(sitting.shows("last"));
    sitting.click("first"); // in the middle of its row, far past its end
    write("!");
    EXPECT_TRUE(finish().starts_with("first!\nmmm"));
}

TEST_F(WritingAPassage, GoingBackKeepsItAndOnlyCancelDoesNot) {
    begin("");
    write("lost");
    sitting.click("Cancel");
    EXPECT_EQ(answer, "none");
    begin("");
    write("kept");
    sitting.tap({"Escape"});
    EXPECT_EQ(answer, "kept");
}

} // namespace
} // namespace ib::client
