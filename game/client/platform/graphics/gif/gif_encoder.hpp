#pragma once

#include "client/platform/graphics/gif/gif_file.hpp"
#include "client/platform/graphics/image.hpp"

namespace ib::platform {

/// Turns pictures into a GIF, of which no five seconds take `most_in_five_seconds`, whatever they show.
///
/// Each frame repaints only the pixels that have come to look wrong, in a palette of its own. So what is
/// still never flickers, and the screen comes to hold far more than 256 colours. Bytes are spent from
/// savings, which grow with time. The lower those are, the more error is let pass; and in debt, frames are
/// left out.
class GifEncoder {
public:
    static constexpr std::size_t most_in_five_seconds = 5'000'000;
    /// With more, one frame could take too much of that.
    static constexpr int most_pixels = 1280 * 720;

    GifEncoder(int width, int height);

    /// Times are in hundredths of a second, from 0, and at least 2 apart.
    void add(const Image& picture, int time);
    std::string finish(int time) { return file_.finish(time); }

private:
    GifPatch patch_towards(const Image& picture, int tolerance, std::size_t colours);

    GifFile file_;
    Image shown_; ///< what a player of the file has on its screen. Transparent until it is painted
    int income_;  ///< in bytes, each hundredth of a second
    int savings_;
    int time_ = 0;
};

} // namespace ib::platform
