#include "client/platform/graphics/filters.hpp"
#include "client/platform/text/locale.hpp"
#include "ui/desk.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace ib::ui {
namespace {

using platform::Image;

/// These need the fonts DejaVu Sans and Noto Color Emoji.
struct Scripts : Desk {
    template <class Draw>
    Image picture_of(Draw draw) {
        platform::Canvas sheet(1280, 720, platform::transparent);
        platform::Painter brush(sheet, atlas);
        Pen quill(brush, fonts);
        draw(quill);
        brush.flush();
        Image corner(400, 200);
        corner.paste(sheet.image(), 0, 0);
        return corner;
    }

    Image line(const std::string& text, float room = 300) {
        return picture_of([&](Pen& quill) { quill.text({20, 80, room, 30}, text, type::body.elided()); });
    }

    /// Each part on its own, from left to right.
    Image side_by_side(std::initializer_list<std::string> parts) {
        return picture_of([&](Pen& quill) {
            float x = 20;
            for (const std::string& part : parts) {
                quill.text({x, 80, 300, 30}, part, type::body);
                x += quill.width(part, type::body);
            }
        });
    }

    Image paragraph(const std::vector<Span>& spans, float room) {
        return picture_of([&](Pen& quill) { quill.paragraph({20, 20, room, 150}, spans, type::body); });
    }

    float width(const std::string& text) const { return pen.width(text, type::body); }
};

TEST_F(Scripts, ABoldThatItsFontLacksIsHeavierAndHasNoHalo) {
    struct Ink {
        int amount = 0;
        std::set<int> rows;
    };
    const auto ink_of = [&](bool bold) {
        const Image image = picture_of(
            [&](Pen& quill) { quill.text({20, 80, 300, 30}, "三十", {.size = 18, .bold = bold}); });
        Ink ink;
        for_each_in(image.box(), [&](Tile at) {
            ink.amount += image.at(at).a;
            if (image.at(at).a > 0) {
                ink.rows.insert(at.y);
            }
        });
        return ink;
    };
    EXPECT_GT(ink_of(true).amount, ink_of(false).amount);
    EXPECT_EQ(ink_of(true).rows, ink_of(false).rows);
}

TEST_F(Scripts, WordsAndNumbersStandInReadingOrder) {
    ASSERT_NE(line("א"), line("ב")) << "Install fonts-dejavu-core";
    EXPECT_EQ(line("אב 34 גד"), side_by_side({"ד", "ג", " 34 ", "ב", "א"}));
    EXPECT_EQ(line("Go אב גד now"), side_by_side({"Go ", "ד", "ג", " ", "ב", "א", " now"}));
    EXPECT_EQ(line("אב Big Gun!"), side_by_side({"!Big Gun ", "ב", "א"}));
    EXPECT_EQ(line("موقع ١٢ tank"), side_by_side({"tank ", "١", "٢", " ", "موقع"}));
}

TEST_F(Scripts, BracketsAreMirrored) {
    EXPECT_EQ(line("א (ב] ג"), side_by_side({"ג", " [", "ב", ") ", "א"}));
}

TEST_F(Scripts, ArabicLettersJoinUnlessToldNotTo) {
    EXPECT_EQ(line("بب"), side_by_side({"\ufe90", "\ufe91"}));
    EXPECT_EQ(line("ب\u200cب"), side_by_side({"ب", "ب"}));
    EXPECT_EQ(pen.width("بب", type::caption),
              pen.width("بب", type::caption.with(&TextStyle::capitals, false)));
}

TEST_F(Scripts, DirectionMarksAreObeyed) {
    EXPECT_EQ(line("\u202eabc\u202cd"), line("cbad"));
    EXPECT_EQ(line("\u200fabc!"), line("!abc"));
    EXPECT_EQ(line(platform::isolated("אב") + ": 3 left"), side_by_side({"אב", ": 3 left"}));
}

TEST_F(Scripts, AWrappedLineRunsAsItsParagraphDoes) {
    // Alone, the second line would run rightwards.
    EXPECT_EQ(paragraph({{"אבגדהוזחטי כלמ ab גד!"}}, width("אבגדהוזחטי כלמ") + 2),
              paragraph({{"\u202dמלכ יטחזוהדגבא\n\u202d!דג ab"}}, 300));
    EXPECT_EQ(paragraph({{"א "}, {"Q", true}, {" ב"}}, 300),
              paragraph({{"\u202dב "}, {"Q", true}, {" א"}}, 300));
}

TEST_F(Scripts, TheEllipsisStandsWhereReadingEnds) {
    EXPECT_EQ(line("אבגדהוזחטיכלמ", width("אבג…") + 1), side_by_side({"…", "אבג"}));
}

TEST_F(Scripts, ALineIsNeverCutWithinACharacter) {
    const std::string family = "👩\u200d👩\u200d👧";
    EXPECT_EQ(line(family + family + family, width(family + "…") + 1), line(family + "…"));
}

TEST_F(Scripts, TheCaretFollowsWhatWasTyped) {
    EXPECT_EQ(pen.caret("fin", 1, type::body), width("f"));
    EXPECT_EQ(pen.caret("אב", 0, type::body), width("אב"));
    EXPECT_EQ(pen.caret("אב", 2, type::body), width("ב"));
    EXPECT_EQ(pen.caret("אב", 4, type::body), 0);
    EXPECT_EQ(pen.caret("", 0, type::body), 0);
}

TEST_F(Scripts, WhatCannotBeDrawnIsABox) {
    const Image box = line("\U000d1234");
    EXPECT_FALSE(visible_part(box).empty());
    for (const char* control : {"\x01", "\x1b", "\x7f", "\u009b"}) {
        EXPECT_EQ(line(control), box);
    }
    EXPECT_EQ(line("a\tb\nc"), line("a b c"));
}

TEST_F(Scripts, WhatIsNotMeantToBeSeenIsNot) {
    for (const std::string unseen :
         {"\u200d", "\u200b", "\u00ad", "\ufe0f", "\u2060", "\ufeff", "\U000e0100"}) {
        EXPECT_EQ(line(fmt::format("{0}a{0}b", unseen)), line("ab"));
    }
    EXPECT_EQ(line("e\u0301"), line("é"));
}

TEST_F(Scripts, AnEmojiIsInColourAndAsLargeAsItsLine) {
    const Image rocket = line("🚀");
    EXPECT_TRUE(std::ranges::any_of(rocket.pixels(), [](Colour pixel) { return pixel.r > pixel.b + 80; }))
        << "Install fonts-noto-color-emoji";
    EXPECT_NEAR(visible_part(rocket).height(), type::body.size, 4);
    EXPECT_TRUE((Rect{20, 80, width("🚀"), 30}.encloses(rect_of(visible_part(rocket)))));
    EXPECT_EQ(width("🇳🇿"), width("🚀"));
}

TEST(Locales, AreRankedAsGettextRanksThem) {
    using Locales = std::vector<std::string>;
    const auto with = [](const char* language, const char* all, const char* messages, const char* lang) {
        setenv("LANGUAGE", language, 1);
        setenv("LC_ALL", all, 1);
        setenv("LC_MESSAGES", messages, 1);
        setenv("LANG", lang, 1);
        return platform::preferred_locales();
    };
    EXPECT_EQ(with("zh_CN", "", "", "en_GB.UTF-8"), (Locales{"zh_CN", "en_GB"}));
    EXPECT_EQ(with("fr::zh_CN.UTF-8:en", "de_DE@euro", "it", "es"), (Locales{"fr", "zh_CN", "en", "de_DE"}));
    EXPECT_EQ(with("", "", "it_IT", "zh_CN"), Locales{"it_IT"});
    EXPECT_EQ(with("zh_CN", "C", "", "zh_CN"), Locales{"C"});
    EXPECT_EQ(with("zh_CN", "", "", "C.UTF-8"), (Locales{"zh_CN", "C"}));
}

} // namespace
} // namespace ib::ui
