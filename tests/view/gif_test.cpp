#include "base/core/random.hpp"
#include "client/platform/graphics/gif/gif_encoder.hpp"
#include "client/platform/graphics/gif/palette.hpp"

#include <gif_lib.h>
#include <gtest/gtest.h>

namespace ib::platform {
namespace {

struct PlayedGifFrame {
    Image screen;
    int delay = 0;
    int painted = 0; ///< pixels
};

/// As a player of GIFs shows them.
std::vector<PlayedGifFrame> play_gif(std::string_view bytes) {
    const auto read = [](GifFileType* file, GifByteType* into, int count) {
        auto& left = *static_cast<std::string_view*>(file->UserData);
        const std::size_t given = left.copy(reinterpret_cast<char*>(into), count);
        left.remove_prefix(given);
        return static_cast<int>(given);
    };
    GifFileType* file = DGifOpen(&bytes, read, nullptr);
    EXPECT_EQ(DGifSlurp(file), GIF_OK);
    std::vector<PlayedGifFrame> frames;
    Image screen(file->SWidth, file->SHeight);
    for (int index = 0; index < file->ImageCount; ++index) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file, index, &control);
        const GifImageDesc& place = file->SavedImages[index].ImageDesc;
        const GifByteType* next = file->SavedImages[index].RasterBits;
        int painted = 0;
        for_each_in({place.Left, place.Top, place.Left + place.Width, place.Top + place.Height},
                    [&](Tile pixel) {
                        if (const int colour = *next++; colour != control.TransparentColor) {
                            const auto [red, green, blue] = place.ColorMap->Colors[colour];
                            screen.at(pixel) = {red, green, blue};
                            ++painted;
                        }
                    });
        frames.push_back({screen, control.DelayTime, painted});
    }
    DGifCloseFile(file, nullptr);
    return frames;
}

Image gif_gradient() {
    Image image(128, 64);
    for_each_in(image.box(), [&](Tile pixel) {
        image.at(pixel) = {static_cast<std::uint8_t>(pixel.x), static_cast<std::uint8_t>(2 * pixel.y), 90};
    });
    return image;
}

TEST(Gif, ShowsEachPictureForItsTimeAndRepaintsOnlyWhatMoves) {
    GifEncoder encoder(128, 64);
    Image picture;
    for (int step = 0; step < 8; ++step) {
        picture = gif_gradient();
        picture.paste(Image(4, 4, rgb(0x00e3ff)), 10 * step, 30);
        encoder.add(picture, 4 * step);
    }
    encoder.add(picture, 32);
    const std::vector<PlayedGifFrame> frames = play_gif(encoder.finish(37));
    ASSERT_EQ(frames.size(), 8U) << "a picture that is the same as the last only lengthens it";
    EXPECT_EQ(frames.front().painted, 128 * 64);
    EXPECT_EQ(frames.front().delay, 4);
    EXPECT_EQ(frames.back().delay, 9);
    EXPECT_GE(frames.back().painted, 2 * 16) << "where the square was, and where it is";
    EXPECT_LE(frames.back().painted, 14 * 4) << "and at most what lies between";
    for_each_in(picture.box(), [&](Tile pixel) {
        ASSERT_LE(unlikeness(frames.back().screen.at(pixel), picture.at(pixel)),
                  unlikeness(black, rgb(0x050505)));
    });
}

TEST(Gif, FiveSecondsOfNoiseAreStillUnderFiveMegabytesAndLastFiveSeconds) {
    Random random(1);
    std::vector<Image> noise(3, Image(640, 360));
    for (Image& image : noise) {
        std::ranges::generate(image.pixels(),
                              [&] { return rgb(static_cast<std::uint32_t>(random.between(0, 0xffffff))); });
    }
    GifEncoder encoder(640, 360);
    for (int step = 0; step < 125; ++step) {
        encoder.add(noise[step % noise.size()], 4 * step);
    }
    const std::string bytes = encoder.finish(500);
    EXPECT_LT(bytes.size(), 5'000'000U);
    EXPECT_GT(bytes.size(), 4'000'000U) << "it uses what it may";
    int length = 0;
    for (const PlayedGifFrame& frame : play_gif(bytes)) {
        length += frame.delay;
    }
    EXPECT_EQ(length, 500);
}

TEST(Gif, OneBrightPixelKeepsItsColourBesideAWideGradient) {
    Image picture = gif_gradient();
    picture.at(0, 0) = rgb(0xffd24d);
    const FittedPalette fitted = fit_palette(picture.pixels(), 255);
    EXPECT_EQ(fitted.colours.size(), 255U);
    EXPECT_EQ(fitted.colours.at(fitted.indices.front()), rgb(0xffd24d));
}

} // namespace
} // namespace ib::platform
