#include "base/core/encoding.hpp"
#include "client/platform/graphics/filters.hpp"
#include "client/platform/graphics/svg/plain_svg.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace ib::platform {
namespace {

std::string file_with(const std::string& body) {
    return R"(<svg viewBox="-16 -16 32 32">)" + body + "</svg>";
}

std::string losses_of(const std::string& svg) {
    std::string text;
    for (const auto& [place, message] : plain_svg(svg).losses) {
        text += fmt::format("{}:{}: {}\n", place.line, place.column, message);
    }
    return text;
}

void expect_alike(const std::string& svg, const std::string& plain_body) {
    const Image expected = rasterise_svg(file_with(plain_body), 32, 32);
    EXPECT_FALSE(visible_part(expected).empty()) << plain_body;
    EXPECT_TRUE(rasterise_svg(svg, 32, 32) == expected) << svg;
    EXPECT_EQ(losses_of(svg), "") << svg;
}

const std::string orange_square = R"(<rect x="2" width="8" height="8" fill="#ffa500"/>)";

TEST(Svg, TheViewBoxAloneSaysWhereThingsAre) {
    const Image plain = rasterise_svg(file_with(orange_square), 32, 32);
    EXPECT_EQ(visible_part(plain).left, 18);
    EXPECT_EQ(plain.at(20, 20), rgb(0xffa500));
    for (const std::string opening :
         {"<svg viewBox='\n -16,-16\t32 32 '>", "<svg viewBox='-16 -16 32 32' width='300'>",
          "<svg width='10mm' height='4in' viewBox='-16 -16 32 32'>",
          "<svg width='100%' height='100%' viewBox='-16-16 32 32'>",
          "\ufeff<?xml?><!DOCTYPE svg><!-- <svg viewBox='0 0 1 1'> --><svg viewBox='-16 -16 32 32'>"}) {
        expect_alike(fmt::format("{}{}</svg>", opening, orange_square), orange_square);
    }
    expect_alike(recoded("\ufeff" + file_with(orange_square), Encoding::utf8, Encoding::utf16_little),
                 orange_square);
}

TEST(Svg, WhatIsNotMeantToBeDrawnIsNot) {
    for (const std::string unseen :
         {"<!-- a > b <circle r='9'/> -->", "<clipPath id='c'><circle r='9'/></clipPath>",
          "<symbol><circle r='9'/></symbol>", "<g style='display:none'><text>A</text></g>",
          "<g visibility='hidden'><circle r='9'/></g>", "<circle r='9' fill='transparent'/>",
          "<sodipodi:namedview id='a'/><metadata><rdf:RDF/></metadata>"}) {
        expect_alike(file_with(unseen + orange_square), orange_square);
    }
}

TEST(Svg, ALinesLastDashBendsAsTheLineDoes) {
    for (const std::string line : {"<path d='M-12,-9 C20,-9 -20,9 12,9'", "<path d='M-9,-9 H9 V9 H-9'"}) {
        const std::string stroked = line + " fill='none' stroke='red' stroke-width='3'";
        expect_alike(file_with(stroked + " stroke-dasharray='500 1'/>"), stroked + "/>");
    }
    const Image dashed = rasterise_svg(
        file_with("<path d='M-16,0 H16' stroke='red' stroke-width='4' stroke-dasharray='8'/>"), 32, 32);
    EXPECT_EQ(dashed.at(4, 16), rgb(0xff0000));
    EXPECT_EQ(dashed.at(12, 16).a, 0);
}

TEST(Svg, AShapeIsTheSameHoweverItIsSaid) {
    for (const char* const body :
         {"<rect x='2' width='8' height='8' fill='Orange'/>",
          "<rect x='2px' width='8' height='8' style='fill: rgb(255, 165, 0)' fill='red'/>",
          "<g color='#FFA500FF'><a><svg:rect x='2' width='8' height='8' fill='currentColor'/></a></g>",
          "<style><![CDATA[ /* { */ .a,.b{fill:orange} rect{fill:red} ]]></style><rect class='c b' x='2' "
          "width='8' height='8'/>",
          "<use xlink:href='#r' x='2' fill='orange'/><defs><rect id='r' width='8' height='8'/></defs>",
          "<symbol id='s'><rect width='4' height='4'/></symbol><use href='#s' x='1' transform='scale(2)' "
          "fill='orange'/>"}) {
        expect_alike(file_with(body), orange_square);
    }
    expect_alike(file_with("<g opacity='.5'><circle r='9' opacity='50%'/></g>"),
                 "<circle r='9' opacity='.25'/>");
    expect_alike(file_with("<path d='M1 4a3 3 0 106 0 3 3 0 10-6 0z'/>"),
                 "<path d='M1 4a3 3 0 1 0 6 0a3 3 0 1 0 -6 0z'/>");
    expect_alike(file_with("<circle r='9' stroke='red' stroke-width='4' paint-order='stroke'/>"),
                 "<circle r='9' fill='none' stroke='red' stroke-width='4'/><circle r='9'/>");
}

TEST(Svg, AGradientMayComeLateAndBorrowItsStops) {
    const std::string stops =
        "<stop stop-color='#f00'/><stop offset='100%' style='stop-color:#00f'/></linearGradient>";
    const std::string late =
        file_with("<circle r='16' fill='url(\"#a\")'/><linearGradient id='a' href='#b' x2='.5'/>"
                  "<linearGradient id='b'>" +
                  stops);
    expect_alike(late, "<linearGradient id='a' x2='50%'>" + stops + "<circle r='16' fill='url(#a)'/>");
    EXPECT_NEAR(rasterise_svg(late, 32, 32).at(8, 16).r, 128, 16);
}

TEST(Svg, AGradientOfOneStopIsThatColour) {
    expect_alike(file_with("<linearGradient id='a'><stop stop-color='#0f0'/></linearGradient>"
                           "<circle r='9' fill='url(#a)'/>"),
                 "<circle r='9' fill='#00ff00'/>");
}

TEST(Svg, WhatCannotBeDrawnIsNamedWithItsPlace) {
    EXPECT_EQ(losses_of(file_with("\n  <text>A</text><text>B</text>")),
              "2:3: <text> is not drawn; turn it into paths\n");
    for (const auto& [body, named] : std::initializer_list<std::pair<const char*, const char*>>{
             {"<image href='a.png'/>", "<image>"},
             {"<svg/>", "<svg>"},
             {"<g clip-path='url(#c)'/>", "clip-path"},
             {"<rect mask='url(#m)'/>", "mask"},
             {"<rect style='filter:url(#f)'/>", "filter"},
             {"<path marker-end='url(#m)'/>", "marker-end"},
             {"<pattern id='p'/><rect fill='url(#p)'/>", "pattern"},
             {"<rect fill='url(#gone)'/>", "#gone"},
             {"<rect fill='papayawhip'/>", "papayawhip"},
             {"<rect transform='translate(1 2 3)'/>", "transform"},
             {"<use href='other.svg#a'/>", "<use>"},
             {"<style>g > rect { fill: red }</style>", "style"},
             {"<g opacity='.5'><rect/><rect/></g>", "opacity"},
             {"<g><rect></g>", "bad XML"},
             {"<g id='a'><use href='#a'/><use href='#a'/></g>", "too intricate"}}) {
        EXPECT_NE(losses_of(file_with(body)).find(named), std::string::npos) << body;
    }
}

} // namespace
} // namespace ib::platform
