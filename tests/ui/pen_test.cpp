#include "ui/desk.hpp"

namespace ib::ui {
namespace {

struct Writing : Desk {
    std::vector<std::string> overflows() const {
        std::vector<std::string> texts;
        for (const DrawnText& line : pen.transcript()) {
            if (line.overflows) {
                texts.push_back(line.text);
            }
        }
        return texts;
    }
};

TEST_F(Writing, SmallTypeIsSpacedAsLargeTypeIs) {
    for (const char* text : {"iiiiiiii", "TRY YOUR STICKS", "Normal"}) {
        const float large = fonts.width(text, {.size = 1000});
        for (const int size : {9, 10, 11, 12}) {
            EXPECT_NEAR(fonts.width(text, {.size = size}), large * static_cast<float>(size) / 1000, 0.3)
                << text << " at " << size;
        }
    }
}

TEST_F(Writing, TextThatIsTooLongForItsBoxIsReported) {
    pen.text({0, 0, 200, 20}, "Short", type::body);
    pen.text({0, 0, 40, 20}, "Far too long", type::body);
    pen.paragraph({0, 0, 60, 30}, "More lines than there is room for", type::body);
    pen.text({1250, 0, 200, 20}, "Off the screen", type::body);
    EXPECT_EQ(overflows(), (std::vector<std::string>{"Far too long", "More lines than there is room for",
                                                     "Off the screen"}));
}

TEST_F(Writing, TextThatIsALittleTooLongIsSetSmaller) {
    const float needed = pen.width("Einstellungen", type::body);
    pen.text({0, 0, needed, 20}, "Einstellungen", type::body);
    pen.text({0, 0, needed * 0.9F, 20}, "Einstellungen", type::body);
    pen.paragraph({0, 0, needed * 0.9F, 99}, "Die Einstellungen", type::body);
    pen.paragraph({0, 0, needed, 44}, "Die Einstellungen", type::body);
    EXPECT_TRUE(overflows().empty());
    EXPECT_EQ(pen.transcript().front().shrunk_to, 1);
    for (const DrawnText& line : std::span(pen.transcript()).subspan(1)) {
        EXPECT_LT(line.shrunk_to, 1);
    }
}

TEST_F(Writing, JapaneseHasItsOwnFormsOfTheChineseCharacters) {
    const auto ink_in = [&](const std::string& language) {
        painter.clear(platform::black);
        fonts.set_language(language);
        pen.text({0, 0, 200, 60}, "直骨", type::banner);
        return inked_pixels();
    };
    EXPECT_NE(ink_in("ja"), ink_in("zh-Hans")) << "Install fonts-motoya-l-cedar";
}

TEST_F(Writing, AUsersLongNameIsCutShortInsideItsBox) {
    pen.text({0, 0, 100, 30}, std::string(500, 'W'), type::body.elided());
    const int inked = inked_pixels();
    painter.rect({0, 0, 100, 30}, platform::black);
    EXPECT_GT(inked, 0);
    EXPECT_EQ(inked_pixels(), 0);
    EXPECT_TRUE(overflows().empty());
}

TEST_F(Writing, OtherScriptsAreBorrowedFromOtherFonts) {
    pen.text({0, 0, 100, 30}, "一", type::body);
    const int one_stroke = inked_pixels();
    painter.clear(platform::black);
    pen.text({0, 0, 100, 30}, "警", type::body);
    EXPECT_GT(inked_pixels(), 2 * one_stroke) << "Two boxes would be alike: install fonts-wqy-microhei";
}

TEST_F(Writing, BytesThatAreNotTextDoNoHarm) {
    pen.paragraph({0, 0, 300, 100}, std::string("bad \xff\xc3 \0\t end", 13), type::body);
    EXPECT_GT(inked_pixels(), 0);
}

TEST_F(Writing, AClockIsAsWideWhateverItReads) {
    EXPECT_EQ(pen.width("1:11.111", type::figure), pen.width("0:48.300", type::figure));
}

} // namespace
} // namespace ib::ui
