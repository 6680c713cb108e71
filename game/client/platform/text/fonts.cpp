#include "client/platform/text/fonts.hpp"

#include "client/platform/text/font_search.hpp"
#include "client/platform/text/reading_order.hpp"
#include "client/platform/text/typeface.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace ib::platform {
namespace {

/// In bytes. No screen is as wide.
constexpr std::size_t longest_line = 4096;
constexpr std::size_t most_lines_kept = 2048;
/// Dragging a window's corner asks for size after size.
constexpr std::size_t most_pictures_kept = 8192;
/// A glyph of small type has a picture for each of these.
constexpr float places_in_a_pixel = 3;

char32_t shown_for(char32_t character) {
    constexpr char32_t in_no_font = 0x10ffff;
    // Many fonts lack the no-break spaces.
    if (std::u32string_view(U"\t\n\r\u2028\u2029\u00a0\u202f").find(character) != std::u32string_view::npos) {
        return U' ';
    }
    const bool is_control = utf8proc_category(static_cast<int>(character)) == UTF8PROC_CATEGORY_CC;
    return is_control ? in_no_font : character;
}

bool is_unseen(char32_t character) {
    return utf8proc_get_property(static_cast<int>(character))->ignorable != 0;
}

/// "é" for an "e" and its accent: more fonts have it so.
std::u32string composed(const std::u32string& grapheme) {
    std::vector<utf8proc_int32_t> points(grapheme.begin(), grapheme.end());
    const auto count = utf8proc_normalize_utf32(points.data(), std::ssize(points), UTF8PROC_COMPOSE);
    return {points.begin(), points.begin() + count};
}

/// The planes of pictures, or a mark that asks for one.
bool asks_for_emoji(char32_t character) {
    return (character >= 0x1f000 && character <= 0x1faff) || character == 0xfe0f;
}

/// Tracking would break the joins of the others.
bool has_separate_letters(hb_script_t script) {
    constexpr std::array scripts{HB_SCRIPT_COMMON, HB_SCRIPT_LATIN,    HB_SCRIPT_GREEK,    HB_SCRIPT_CYRILLIC,
                                 HB_SCRIPT_HAN,    HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA, HB_SCRIPT_HANGUL};
    return std::ranges::count(scripts, script) > 0;
}

} // namespace

/// Turns text into glyphs, and those into pictures. It remembers both.
class Fonts::Setter {
public:
    struct Type {
        Typeface* face = nullptr;
        Glyph glyph;
        std::size_t byte = 0; ///< where its text begins
        bool leftwards = false;
        float x = 0;
    };
    struct Line {
        std::vector<Type> types; ///< from left to right
        float width = 0;
    };
    struct Stamp {
        std::string key; ///< in the atlas
        GlyphPicture picture;
    };

    explicit Setter(std::string family) : family_(std::move(family)) { speak("en"); }

    void speak(std::string_view language) {
        const std::string own = language_of_letters(language);
        voice_ = &voices_.try_emplace(own, Voice{FontSearch(family_, own)}).first->second;
    }

    /// Good until the next call.
    const Line& line(std::string_view text, const Lettering& lettering) {
        auto& lines = voice_->lines;
        if (lines.size() > most_lines_kept) {
            lines.clear();
        }
        text = text.substr(0, longest_line);
        const auto found = lines.find(std::tie(text, lettering));
        return found != lines.end()
                   ? found->second
                   : lines.emplace(std::tuple(std::string(text), lettering), set(text, lettering))
                         .first->second;
    }

    /// Good until the next call.
    const Stamp& stamp(const Type& type, const Lettering& lettering, float shift) {
        if (stamps_.size() > most_pictures_kept) {
            stamps_.clear();
        }
        const unsigned id = type.glyph.id;
        const auto [known, fresh] =
            stamps_.try_emplace({type.face, id, lettering.size, lettering.bold, shift});
        if (fresh) {
            const FontFile& file =
                std::ranges::find(faces_, type.face, [](auto& one) { return &one.second; })->first;
            // Short, since it is looked up for every letter of every frame.
            known->second = {fmt::format("{} {} {:d}{:.1} {} {:x}", id, lettering.size, lettering.bold, shift,
                                         file.index, std::hash<std::string>{}(file.path)),
                             id == 0 ? missing_glyph(lettering.size)
                                     : type.face->picture(id, lettering.size, lettering.bold, shift)};
        }
        return known->second;
    }

private:
    /// What depends on the language.
    struct Voice {
        FontSearch search;
        std::map<std::tuple<std::string, Lettering>, Line, std::less<>> lines;
    };
    struct Run : Typeface::Run {
        Typeface* face = nullptr;
        Depth depth = 0;
    };
    /// A line's characters, cut wherever the font, the script or the direction changes.
    struct Runs {
        std::vector<std::uint32_t> characters;
        std::vector<std::size_t> bytes; ///< where each one's grapheme begins
        std::vector<Run> runs;
    };

    /// One that has all of a grapheme, or else its first character, or else the main one.
    Typeface& face_for(std::u32string grapheme, bool bold) {
        const FontStyle plain = bold ? FontStyle::bold : FontStyle::regular;
        const FontStyle style = std::ranges::any_of(grapheme, asks_for_emoji) ? FontStyle::emoji : plain;
        std::erase_if(grapheme, is_unseen);
        const FontFile* file = grapheme.empty() ? nullptr : voice_->search.find(grapheme, style);
        file = file != nullptr ? file : voice_->search.find(grapheme.substr(0, 1), plain);
        file = file != nullptr ? file : voice_->search.find(U"A", plain);
        const FontFile chosen = file != nullptr ? *file : FontFile{};
        return faces_.try_emplace(chosen, library_.get(), chosen).first->second;
    }

    Runs runs_of(std::string_view text, const Lettering& lettering) {
        Runs line;
        hb_script_t script = HB_SCRIPT_COMMON;
        for (auto& [byte, characters, found_depth] : graphemes_of(text)) {
            std::ranges::transform(characters, characters.begin(), shown_for);
            const hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), characters.front());
            script = own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED ? script : own;
            const Depth depth = lettering.leftwards ? static_cast<Depth>(*lettering.leftwards) : found_depth;
            Typeface* face = &face_for(composed(characters), lettering.bold);
            const Run* last = line.runs.empty() ? nullptr : &line.runs.back();
            if (last == nullptr || last->face != face || last->script != script || last->depth != depth) {
                line.runs.push_back(
                    {{line.characters.size(), 0, script, runs_leftwards(depth)}, face, depth});
            }
            line.characters.insert(line.characters.end(), characters.begin(), characters.end());
            line.bytes.resize(line.characters.size(), byte);
            line.runs.back().end = line.characters.size();
        }
        return line;
    }

    Line set(std::string_view text, const Lettering& lettering) {
        const auto [characters, bytes, runs] = runs_of(text, lettering);
        std::vector<Depth> depths(runs.size());
        std::ranges::transform(runs, depths.begin(), &Run::depth);
        Line line;
        for (const int index : left_to_right(depths)) {
            const Run& run = runs[index];
            for (Glyph glyph : run.face->shape(characters, run, lettering.size)) {
                const std::size_t byte = bytes[glyph.character];
                if (!line.types.empty() && line.types.back().byte != byte &&
                    has_separate_letters(run.script)) {
                    line.width +=
                        is_small_type(lettering.size) ? lettering.tracking : std::round(lettering.tracking);
                }
                if (const std::uint32_t digit = characters[glyph.character] - '0';
                    lettering.tabular && digit < 10) {
                    const float box =
                        run.face->shape(std::array{std::uint32_t{'0'}}, {0, 1}, lettering.size)[0].advance;
                    glyph.offset.x += std::round((box - glyph.advance) / 2);
                    glyph.advance = glyph.advance > 0 ? box : 0;
                }
                line.types.push_back({run.face, glyph, byte, run.leftwards, line.width});
                line.width += glyph.advance;
            }
        }
        return line;
    }

    std::string family_;
    FreeTypeHandle library_ = start_freetype();
    std::map<FontFile, Typeface> faces_;
    std::map<std::string, Voice> voices_;
    Voice* voice_ = nullptr;
    std::map<std::tuple<const Typeface*, unsigned, int, bool, float>, Stamp> stamps_;
};

Fonts::Fonts(std::string family) : setter_(std::make_unique<Setter>(std::move(family))) {}

Fonts& Fonts::operator=(Fonts&& other) noexcept = default;

Fonts::~Fonts() = default;

void Fonts::set_language(const std::string& code) {
    language_ = code;
    setter_->speak(code);
}

float Fonts::width(std::string_view text, const Lettering& lettering) {
    return setter_->line(text, lettering).width;
}

// At the far side of the character before it, or else at the near side of the first.
float Fonts::caret(std::string_view text, std::size_t bytes, const Lettering& lettering) {
    const std::vector<Setter::Type>& types = setter_->line(text, lettering).types;
    const auto remoteness = [&](const Setter::Type& type) {
        return type.byte < bytes ? bytes - type.byte : text.size() + type.byte;
    };
    const auto first = std::ranges::min_element(types, {}, remoteness);
    if (first == types.end()) {
        return 0;
    }
    const auto past =
        std::find_if(first, types.end(), [&](const auto& type) { return type.byte != first->byte; });
    const Setter::Type& last = *std::prev(past);
    return (first->byte < bytes) == first->leftwards ? first->x : last.x + last.glyph.advance;
}

void Fonts::draw(Painter& painter, std::string_view text, Vec2 pixel, const Lettering& lettering,
                 Colour colour) {
    if (!has_ink_) {
        return;
    }
    const Transform before = painter.transform();
    painter.set_transform({});
    for (const Setter::Type& type : setter_->line(text, lettering).types) {
        const float place = std::round(type.x * places_in_a_pixel);
        const float whole = std::floor(place / places_in_a_pixel);
        const auto& [key, picture] =
            setter_->stamp(type, lettering, (place - whole * places_in_a_pixel) / places_in_a_pixel);
        if (picture.image.empty()) {
            continue;
        }
        const Sprite known = painter.atlas().find(key);
        const Vec2 corner =
            Vec2{std::round(pixel.x) + whole, std::round(pixel.y)} + type.glyph.offset + picture.corner;
        painter.sprite(known ? known : painter.atlas().add(key, picture.image),
                       Rect::between(corner, corner + picture.image.size()),
                       picture.coloured ? Colour{255, 255, 255, colour.a} : colour);
    }
    painter.set_transform(before);
}

} // namespace ib::platform
