#pragma once

#include "client/platform/graphics/image.hpp"
#include "client/platform/owned.hpp"
#include "client/platform/text/font_file.hpp"

#include <hb.h>

#include <span>
#include <vector>

namespace ib::platform {

/// Larger type stands on whole pixels, and is sharper for it. Type this small would be unevenly spaced there.
constexpr bool is_small_type(int size) {
    return size <= 12;
}

/// Lengths are in pixels.
struct Glyph {
    unsigned id = 0;           ///< in its typeface; 0 for a character that this lacks
    std::size_t character = 0; ///< the index of the first that it stands for
    Vec2 offset;               ///< from the pen's place on the baseline
    float advance = 0;
};

struct GlyphPicture {
    Image image; ///< white, unless it is `coloured`
    Vec2 corner; ///< from the glyph's place
    bool coloured = false;
};

/// The hollow box that stands for a character that cannot be drawn.
GlyphPicture missing_glyph(int size);
float missing_advance(int size);

/// One font, at any size. One that cannot be read lacks every character.
class Typeface {
public:
    /// A part of a line that is all in one script and one direction.
    struct Run {
        std::size_t start = 0;
        std::size_t end = 0;
        hb_script_t script = HB_SCRIPT_COMMON;
        bool leftwards = false;
    };

    Typeface(FT_Library library, const FontFile& file);

    /// From left to right: joined, mirrored, and with nothing for characters that are not meant to be seen.
    std::vector<Glyph> shape(std::span<const std::uint32_t> line, const Run& run, int size);
    /// `shift` is to the right, and less than a pixel.
    GlyphPicture picture(unsigned id, int size, bool bold, float shift);

private:
    FaceHandle face_;
    Owned<hb_font_t, hb_font_destroy> shaper_;
    bool bold_;
};

} // namespace ib::platform
