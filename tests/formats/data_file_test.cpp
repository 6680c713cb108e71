#include "content/formats/data_file.hpp"
#include "support/texts.hpp"

#include <array>

namespace ib {
namespace {

using test::mentions;

void rename_pace_to_speed(DataValue& top) {
    for (DataValue& item : top.items) {
        item.key = item.key == "pace" ? "speed" : item.key;
    }
}

void double_the_speed(DataValue& top) {
    for (DataValue& item : top.items) {
        item.number *= item.key == "speed" ? 2 : 1;
    }
}

constexpr std::array made_up_steps{rename_pace_to_speed, double_the_speed};

/// A file read in a made-up format whose newest version is 3.
struct Reading {
    explicit Reading(std::string_view text) {
        Diagnostics diagnostics;
        result = parse_data(text, "t", TomlFormat{made_up_steps}, diagnostics, [&](DataTable& file) {
            version = file.version();
            file.integer("speed", speed, {0, 100});
            file.flag("fast", fast);
            file.text("name", name);
        });
        said = diagnostics.text();
        errors = diagnostics.error_count();
    }

    ReadResult result{};
    int version = 0;
    int speed = 0;
    bool fast = false;
    std::string name;
    std::string said;
    int errors = 0;
};

TEST(Versions, AFileTakesEachStepAfterItsOwnInOrder) {
    EXPECT_EQ(Reading("pace = 3").speed, 6);
    EXPECT_EQ(Reading("format = 1\npace = 3").speed, 6);
    EXPECT_EQ(Reading("format = 2\nspeed = 3").speed, 6);
    EXPECT_EQ(Reading("format = 3\nspeed = 3").speed, 3);
    EXPECT_TRUE(mentions(Reading("format = 2\npace = 3").said, "unknown key 'pace'"));
}

TEST(Versions, TheReaderIsToldTheFilesOwn) {
    EXPECT_EQ(Reading("").version, 1);
    EXPECT_EQ(Reading("format = 2").version, 2);
}

TEST(Versions, AMistakeInAnUpgradedValueKeepsItsPlace) {
    EXPECT_TRUE(mentions(Reading("\npace = 'x'").said, "t:2:8: error:"));
}

TEST(Versions, ANewerOrImpossibleOneIsRefused) {
    EXPECT_EQ(Reading("format = 4").result, ReadResult::too_new);
    EXPECT_TRUE(mentions(Reading("format = 4").said, "this one reads format 3"));
    EXPECT_EQ(Reading("format = 0").result, ReadResult::bad);
}

TEST(Toml, CapitalsAndNoBreakSpacesAreMendedOnlyOutsideText) {
    const Reading file("fast\u00a0=\u3000TRUE\nname = 'TRUE\u00a0(1,2)'");
    EXPECT_EQ(file.result, ReadResult::good);
    EXPECT_TRUE(file.fast);
    EXPECT_EQ(file.name, "TRUE\u00a0(1,2)");
}

TEST(Toml, ABareWordIsNamedWhateverItBeginsWith) {
    for (const std::string word : {"marsh", "tank", "field", "north", "ice", "truest", "Nano", "infantry"}) {
        EXPECT_TRUE(mentions(Reading("name = " + word).said,
                             "error: this is not a number, true or false; if it is text, put it in quotes"));
    }
}

TEST(Toml, WhatFollowsAMistakeOfUnknownLengthIsNotJudged) {
    for (const char* text :
         {"name = ‘’’\nP..\n’’’", "name = \"\nP..\n\"", "name = [1,\nfast = 1\nspeed = x", "a = ('''\nP"}) {
        EXPECT_EQ(Reading(text).errors, 1) << Reading(text).said;
    }
}

TEST(Toml, WhatWouldBeSlowToParseIsRefused) {
    std::string headings;
    for (int count = 0; count <= 100'000; ++count) {
        headings += "[[a]]\n";
    }
    EXPECT_TRUE(mentions(Reading(headings).said, "t:100001:5: error: too many headings"));
    EXPECT_TRUE(mentions(Reading("a = [" + std::string(1'000'000, ',')).said, "too many values"));
}

} // namespace
} // namespace ib
