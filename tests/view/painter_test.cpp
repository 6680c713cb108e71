#include "base/core/random.hpp"
#include "support/folders.hpp"
#include "view/studio.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace ib::test {
namespace {

using namespace platform;

template <class Draw>
Image painted(Draw draw, Colour background = black) {
    Canvas canvas(64, 64, background);
    Painter painter(canvas, shipped_sprites());
    draw(painter);
    painter.flush();
    return canvas.image();
}

/// In pixels, of white on black.
double area_of(const Image& image) {
    double sum = 0;
    for (const Colour pixel : image.pixels()) {
        sum += pixel.r / 255.0;
    }
    return sum;
}

TEST(Canvas, ABatchThatIsSharedAmongCoresLooksAsItsTrianglesDoOneByOne) {
    const Texture plain(Image(2, 2, white));
    Random random(1);
    Batch all{.texture = &plain};
    Canvas piecemeal(200, 200, black);
    for (int count = 0; count < 500; ++count) {
        Batch one{.texture = &plain, .indices = {0, 1, 2}};
        for (int corner = 0; corner < 3; ++corner) {
            const Colour colour = faded(rgb(static_cast<std::uint32_t>(random.below(1 << 24))), 0.3F);
            one.vertices.push_back({{random.between(-20, 220), random.between(-20, 220)}, colour});
            all.indices.push_back(static_cast<int>(all.vertices.size()));
            all.vertices.push_back(one.vertices.back());
        }
        piecemeal.draw(one);
    }
    Canvas together(200, 200, black);
    together.draw(all);
    EXPECT_GT(area_of(together.image()), 1000);
    EXPECT_EQ(differences(together.image(), piecemeal.image(), 0), 0);
}

TEST(Canvas, AGradientIsTrueToTheVeryEdgeHoweverWide) {
    for (const int width : {1, 2, 3, 5, 130, 2001}) {
        Canvas canvas(width, 3, black);
        Painter painter(canvas, shipped_sprites());
        const Colour left{255, 0, 40, 255};
        const Colour right{0, 255, 47, 255};
        painter.quad(Rect{0, 1, static_cast<float>(width), 1}.corners(), {left, right, right, left});
        painter.flush();
        Image wanted(width, 3, black);
        for (int x = 0; x < width; ++x) {
            wanted.at(x, 1) = mix(left, right, (static_cast<float>(x) + 0.5F) / static_cast<float>(width));
        }
        EXPECT_EQ(differences(canvas.image(), wanted, 2), 0) << width;
    }
}

TEST(Painter, ASpriteThatGoesUnfilteredLooksNoDifferent) {
    int unfiltered = 0;
    for (const char* name : {"effects/glow", "effects/smoke", "effects/star"}) {
        const Sprite sprite = shipped_sprites().sprite(name, 96);
        Sprite filtered = sprite;
        filtered.contrast = 100'000;
        for (const float size : {20.0F, 60.0F, 400.0F}) {
            for (const float opacity : {0.1F, 0.3F, 1.0F}) {
                const auto picture_of = [&](const Sprite& shown) {
                    return painted([&](Painter& p) {
                        p.sprite(shown, {30.3F, 33}, {size, size}, 25, faded(white, opacity));
                    });
                };
                EXPECT_EQ(differences(picture_of(sprite), picture_of(filtered), 12), 0) << name << size;
                unfiltered += picture_of(sprite) == picture_of(filtered) ? 0 : 1;
            }
        }
    }
    EXPECT_GE(unfiltered, 6);
}

TEST(Painter, SmoothShapesCoverTheirTrueArea) {
    constexpr double pi = std::numbers::pi;
    EXPECT_NEAR(area_of(painted([](Painter& p) { p.disc({31.3F, 30.8F}, 20, white); })), pi * 400, 20);
    EXPECT_NEAR(area_of(painted([](Painter& p) { p.ring({32, 32}, 20, 3, white); })), pi * 120, 6);
    EXPECT_NEAR(area_of(painted([](Painter& p) { p.line({10, 10}, {40, 50}, 4, white); })), 200, 4);
    EXPECT_NEAR(area_of(painted([](Painter& p) { p.line({10, 10}, {40, 50}, 0.4F, white); })), 20, 1);
    EXPECT_NEAR(area_of(painted([](Painter& p) { p.rounded_rect({8, 8, 40, 30}, 10, white); })),
                800 + pi * 100, 12);
}

TEST(Painter, TrianglesMeetWithNoGapOrOverlap) {
    const Image image = painted([](Painter& p) { p.disc({32.4F, 31.7F}, 100, faded(white, 0.5F)); });
    EXPECT_EQ(image, Image(64, 64, image.at(0, 0)));
    EXPECT_NEAR(image.at(0, 0).r, 128, 2);
}

TEST(Painter, LightAddsAndStopsAtWhite) {
    const auto shine = [](Painter& p) {
        p.set_blend(Blend::additive);
        p.rect({0, 0, 64, 64}, rgb(0x202020));
    };
    EXPECT_EQ(painted(shine, rgb(0x1040f0)).at(5, 5), rgb(0x3060ff));
}

TEST(Painter, TheClipFollowsTheTransform) {
    const auto fill = [](Painter& p) {
        p.set_transform({{4, 4}, 2});
        p.set_clip(Rect{1, 1, 5, 3});
        p.rect({-50, -50, 500, 500}, white);
    };
    EXPECT_EQ(area_of(painted(fill)), 60);
}

TEST(Painter, ShapesAndSpritesShareOneCall) {
    painted([](Painter& p) {
        p.disc({9, 9}, 5, white);
        p.icon("props/crate", {0, 0, 30, 30});
        p.line({0, 0}, {9, 9}, 2, white);
        p.flush();
        EXPECT_EQ(p.draw_calls(), 1);
    });
}

} // namespace
} // namespace ib::test
