#include "base/core/encoding.hpp"
#include "base/core/escapes.hpp"
#include "base/core/json_line.hpp"
#include "base/core/source.hpp"
#include "base/core/text.hpp"
#include "support/texts.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace ib {
namespace {

using namespace std::string_view_literals;

TEST(Encoding, EveryUsualWayOfSavingGivesTheSameText) {
    for (const std::string_view bytes :
         {"aé\n😀"sv,
          "\xef\xbb\xbf"
          "aé\r\n😀"sv,
          "aé\r😀"sv,
          "\xff\xfe"
          "a\0\xe9\0\r\0\n\0\x3d\xd8\0\xde"sv,
          "\xfe\xff\0a\0\xe9\0\n\xd8\x3d\xde\0"sv, "a\0\xe9\0\n\0\x3d\xd8\0\xde"sv}) {
        const DecodedText decoded = decode_text(bytes);
        EXPECT_EQ(decoded.text, "aé\n😀");
        EXPECT_EQ(decoded.problem, "");
    }
}

TEST(Encoding, MalformedCharactersAreRefused) {
    for (const std::string_view bytes :
         {"ab\xe9 "sv, "ab\xc0\x80"sv, "ab\xed\xa0\x80"sv, "ab\xf4\x90\x80\x80"sv, "ab\xe2\x82"sv, "ab\0"sv,
          "\xff\xfe"
          "a\0b\0c"sv,
          "\xff\xfe"
          "a\0b\0\x3d\xd8"sv}) {
        const DecodedText decoded = decode_text(bytes);
        EXPECT_EQ(decoded.text, "ab");
        EXPECT_NE(decoded.problem, "");
    }
}

TEST(Encoding, EachByteThatIsNotUtf8GetsAMark) {
    EXPECT_EQ(as_utf8("é\xe2\x82z\xf0"), "é��z�");
    EXPECT_EQ(first_code_point("😀é"), U'😀');
    EXPECT_EQ(first_code_point("\xf0\x9f"), U'�');
    EXPECT_EQ(first_code_point(""), 0);
}

TEST(Source, ProblemsComeInTheOrderOfTheirLinesWithEachLineQuoted) {
    Diagnostics diagnostics;
    Source source("a.txt", "one\ntwo é three", diagnostics);
    source.error(source.place_of(11), "late");
    source.warning({1, 2}, "early");
    EXPECT_EQ(diagnostics.text(), "a.txt:1:2: warning: early\n"
                                  "    1 | one\n"
                                  "      |  ^\n"
                                  "a.txt:2:7: error: late\n"
                                  "    2 | two é three\n"
                                  "      |       ^\n");
    EXPECT_EQ(diagnostics.error_count(), 1);
}

TEST(Diagnostics, AFloodIsCountedButNotKept) {
    Diagnostics diagnostics;
    for (int count = 0; count < 130; ++count) {
        diagnostics.error("a", "bad");
    }
    EXPECT_EQ(diagnostics.all().size(), 100);
    EXPECT_TRUE(test::mentions(diagnostics.text(), "30 more"));
}

TEST(Text, ASlipGetsAGuessAndAStrangerGetsTheChoices) {
    const auto known = name_list("speed", "health");
    EXPECT_EQ(suggestion("sepde", known), "; use one of: speed, health");
    EXPECT_EQ(suggestion("Helath", known), "; did you mean 'health'?");
    EXPECT_EQ(suggestion("sped", known), "; did you mean 'speed'?");
}

TEST(Json, TextStaysTextAndEveryNumberIsValid) {
    const JsonValue json{{"name", "\"a\\\n{}\xff"},
                         {"list", {1, 0.5, true, nullptr, JsonValue::array()}},
                         {"nan", std::numeric_limits<double>::quiet_NaN()}};
    EXPECT_EQ(json_line(json),
              R"({"name": "\"a\\\u000a{}�", "list": [1, 0.500000, true, null, []], "nan": null})");
}

TEST(Escapes, ANameIsOneWordToAShell) {
    EXPECT_EQ(shell_word("levels/a-1.toml"), "levels/a-1.toml");
    EXPECT_EQ(shell_word(""), "''");
    EXPECT_EQ(shell_word("it's ~"), R"('it'\''s ~')");
    EXPECT_EQ(shell_word("a\n'\\"), R"($'a\x0a\'\\')");
}

TEST(Escapes, OnlyWhatATerminalWouldObeyIsSpeltOut) {
    EXPECT_EQ(printable("é 关 \x1b\u009b\xff"), R"(é 关 \x1b\xc2\x9b\xff)");
}

} // namespace
} // namespace ib
