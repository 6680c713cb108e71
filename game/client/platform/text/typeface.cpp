#include "client/platform/text/typeface.hpp"

#include "client/platform/graphics/filters.hpp"

#include <freetype/ftoutln.h>
#include <hb-ft.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace ib::platform {
namespace {

constexpr int subpixels = 64;
/// A font with no bold has its strokes widened and heightened by these shares of its size. Height grows only
/// by whole pixels: hinting has laid the level strokes on rows, and anything less would blur and clog them.
constexpr Vec2 emboldening{0.04F, 0.035F};
/// The strokes of small type cover no pixel wholly, and would look faint. Their cover is raised to this
/// power.
constexpr float small_type_gamma = 0.78F;

float whole_pixels(hb_position_t length) {
    return std::round(static_cast<float>(length) / subpixels);
}

Colour pixel_of(const FT_Bitmap& bitmap, Tile at) {
    const unsigned char* row = bitmap.buffer + static_cast<std::ptrdiff_t>(at.y) * bitmap.pitch;
    if (bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
        const bool is_set =
            bitmap.pixel_mode == FT_PIXEL_MODE_MONO && (row[at.x / 8] & 0x80 >> at.x % 8) != 0;
        return {255, 255, 255,
                bitmap.pixel_mode == FT_PIXEL_MODE_GRAY ? row[at.x] : std::uint8_t(is_set ? 255 : 0)};
    }
    const unsigned char* bgra = row + static_cast<std::ptrdiff_t>(at.x) * 4;
    const auto straight = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(255, bgra[channel] * 255 / std::max<int>(bgra[3], 1)));
    };
    return {straight(2), straight(1), straight(0), bgra[3]};
}

/// Returns how much what it gives must still be scaled: a bitmap font has only a few sizes.
float choose_size(FT_Face face, int size) {
    if (FT_IS_SCALABLE(face) || face->num_fixed_sizes == 0) {
        FT_Set_Pixel_Sizes(face, 0, size);
        return 1;
    }
    const std::span strikes(face->available_sizes, face->num_fixed_sizes);
    const auto largest = std::ranges::max_element(strikes, {}, &FT_Bitmap_Size::y_ppem);
    FT_Select_Size(face, static_cast<int>(largest - strikes.begin()));
    return static_cast<float>(size * subpixels) /
           static_cast<float>(std::max<FT_Pos>(largest->y_ppem, subpixels));
}

void embolden(FT_Outline& outline, int size) {
    const Vec2 growth = emboldening * static_cast<float>(size);
    FT_Outline_EmboldenXY(&outline, std::lround(growth.x * subpixels),
                          static_cast<FT_Pos>(growth.y) * subpixels);
}

} // namespace

float missing_advance(int size) {
    return std::ceil(static_cast<float>(size) * 0.62F);
}

GlyphPicture missing_glyph(int size) {
    const int stroke = std::max(1, size / 14);
    Image image(std::max(1, static_cast<int>(missing_advance(size)) - 2 * stroke), std::max(1, size * 7 / 10),
                white);
    const Box hollow = grown(image.box(), -stroke);
    if (!hollow.empty()) {
        image.paste(Image(hollow.width(), hollow.height()), stroke, stroke);
    }
    const Vec2 corner{static_cast<float>(stroke), -image.size().y};
    return {std::move(image), corner};
}

Typeface::Typeface(FT_Library library, const FontFile& file)
    : face_(open_face(library, file)), bold_(file.bold) {
    const Owned<hb_face_t, hb_face_destroy> tables(face_ ? hb_ft_face_create_referenced(face_.get())
                                                         : hb_face_get_empty());
    shaper_.reset(hb_font_create(tables.get()));
}

std::vector<Glyph> Typeface::shape(std::span<const std::uint32_t> line, const Run& run, int size) {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf32(buffer.get(), line.data(), static_cast<int>(line.size()),
                        static_cast<unsigned>(run.start), static_cast<int>(run.end - run.start));
    hb_buffer_set_script(buffer.get(), run.script);
    hb_buffer_set_direction(buffer.get(), run.leftwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_font_set_scale(shaper_.get(), size * subpixels, size * subpixels);
    // Play's "rtla" would mirror brackets back again. Glyphs stand on whole pixels, where kerning is only
    // uneven. "fi" must take a caret, but other scripts need their ligatures.
    const auto without = [](const char* tag) {
        return hb_feature_t{hb_tag_from_string(tag, -1), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    };
    const std::array features{without("rtla"), without("kern"), without("liga")};
    const bool is_plain =
        run.script == HB_SCRIPT_LATIN || run.script == HB_SCRIPT_GREEK || run.script == HB_SCRIPT_CYRILLIC;
    hb_shape(shaper_.get(), buffer.get(), features.data(), is_plain ? 3 : 2);

    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), nullptr);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    std::vector<Glyph> glyphs(hb_buffer_get_length(buffer.get()));
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        const unsigned id = infos[index].codepoint;
        const hb_glyph_position_t& place = places[index];
        const float advance = is_small_type(size) ? static_cast<float>(place.x_advance) / subpixels
                                                  : whole_pixels(place.x_advance);
        glyphs[index] = id == 0 ? Glyph{0, infos[index].cluster, {}, missing_advance(size)}
                                : Glyph{id,
                                        infos[index].cluster,
                                        {whole_pixels(place.x_offset), -whole_pixels(place.y_offset)},
                                        advance};
    }
    return glyphs;
}

GlyphPicture Typeface::picture(unsigned id, int size, bool bold, float shift) {
    const float scale = choose_size(face_.get(), size);
    FT_Vector nudge{std::lround(shift * subpixels), 0};
    FT_Set_Transform(face_.get(), nullptr, &nudge);
    const FT_Int32 source = FT_HAS_COLOR(face_) ? FT_LOAD_COLOR : FT_LOAD_DEFAULT;
    if (FT_Load_Glyph(face_.get(), id, FT_LOAD_TARGET_LIGHT | source) != 0) {
        return missing_glyph(size);
    }
    FT_GlyphSlotRec& slot = *face_->glyph;
    if (bold && !bold_ && slot.format == FT_GLYPH_FORMAT_OUTLINE) {
        embolden(slot.outline, size);
    }
    if (FT_Render_Glyph(&slot, FT_RENDER_MODE_LIGHT) != 0) {
        return missing_glyph(size);
    }
    Image image(static_cast<int>(slot.bitmap.width), static_cast<int>(slot.bitmap.rows));
    if (image.empty()) {
        // Some colour fonts are made in ways that FreeType leaves to others to draw.
        return FT_HAS_COLOR(face_) && slot.advance.x > 0 ? missing_glyph(size) : GlyphPicture{};
    }
    for_each_in(image.box(), [&](Tile at) { image.at(at) = pixel_of(slot.bitmap, at); });
    if (is_small_type(size)) {
        for_each_in(image.box(), [&](Tile at) {
            std::uint8_t& cover = image.at(at).a;
            cover = static_cast<std::uint8_t>(
                std::lround(255 * std::pow(static_cast<float>(cover) / 255, small_type_gamma)));
        });
    }
    return {scale == 1 ? std::move(image) : scaled(image, scale),
            {std::round(static_cast<float>(slot.bitmap_left) * scale),
             std::round(static_cast<float>(-slot.bitmap_top) * scale)},
            slot.bitmap.pixel_mode == FT_PIXEL_MODE_BGRA};
}

} // namespace ib::platform
