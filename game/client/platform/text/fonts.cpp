#include "client/platform/text/fonts.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/platform/graphics/filters.hpp"
#include "client/platform/owned.hpp"
#include "client/platform/text/font_search.hpp"

#include <SDL_ttf.h>

#include <tuple>

namespace ib::platform {
namespace {

/// A script whose letters change with their neighbours or run leftwards, and so are drawn as one piece.
struct JoinedScript {
    char32_t first;
    char32_t last;
    const char* tag;
    bool leftwards = false;
};

const JoinedScript* joined_script_of(char32_t character) {
    static constexpr std::array<JoinedScript, 6> scripts{{{0x0590, 0x05ff, "Hebr", true},
                                                          {0x0600, 0x077f, "Arab", true},
                                                          {0x0900, 0x097f, "Deva"},
                                                          {0x0980, 0x09ff, "Beng"},
                                                          {0x0b80, 0x0bff, "Taml"},
                                                          {0x0e00, 0x0e7f, "Thai"}}};
    const auto* found = std::ranges::find_if(scripts, [&](const JoinedScript& script) {
        return script.first <= character && character <= script.last;
    });
    return found == scripts.end() ? nullptr : found;
}

/// One character, or a whole phrase of a joined script.
std::string_view first_piece(std::string_view text) {
    std::size_t length = first_character(text).size();
    const JoinedScript* script = joined_script_of(first_code_point(text));
    while (script != nullptr) {
        const std::size_t next = text.find_first_not_of(' ', length);
        if (next == std::string_view::npos ||
            joined_script_of(first_code_point(text.substr(next))) != script) {
            break;
        }
        length = next + first_character(text.substr(next)).size();
    }
    return text.substr(0, length);
}

} // namespace

/// Every piece of text that has been rasterised, by size and weight.
class Fonts::Cache {
public:
    struct Piece {
        std::string key; ///< in the atlas
        Image image;
        Vec2 offset; ///< from the pen's place on the baseline to the image's corner
        float advance = 0;
    };

    explicit Cache(std::string family) : search_(std::move(family)) { TTF_Init(); }
    ~Cache() {
        open_.clear();
        TTF_Quit();
    }
    Cache(const Cache&) = delete;
    Cache& operator=(const Cache&) = delete;

    const std::optional<FontFile>& file_for(char32_t character, bool bold) {
        return search_.find(character, bold);
    }

    /// Calls `place(piece, x)` for each piece of a line, and returns its width.
    template <class Place>
    float lay_out(std::string_view line, const Lettering& lettering, Place place) {
        const std::string valid = as_utf8(line);
        float x = 0;
        for (std::string_view rest = valid; !rest.empty();) {
            const std::string_view text = first_piece(rest);
            rest.remove_prefix(text.size());
            const bool boxed = lettering.tabular && text[0] >= '0' && text[0] <= '9';
            const float box = piece(boxed ? "0" : text, lettering).advance;
            const Piece& type = piece(text, lettering);
            place(type, x + (box - type.advance) / 2);
            x += box + (rest.empty() ? 0 : std::round(lettering.tracking));
        }
        return x;
    }

private:
    using Font = Owned<TTF_Font, TTF_CloseFont>;

    /// Dragging a window's corner asks for size after size.
    static constexpr std::size_t most_sizes = 64;
    /// A font with no bold is thickened by this share of its size. SDL's own way clogs a Chinese character.
    static constexpr float thickening = 0.016F;

    const Piece& piece(std::string_view text, const Lettering& lettering) {
        if (pieces_.size() > most_sizes) {
            pieces_.clear();
            open_.clear();
        }
        auto& pieces = pieces_[{lettering.size, lettering.bold}];
        const auto found = pieces.find(text);
        return found != pieces.end()
                   ? found->second
                   : pieces.emplace(text, rasterise(std::string(text), lettering)).first->second;
    }

    TTF_Font* font_for(char32_t character, const Lettering& lettering) {
        // A character that no font has gets the main font's empty box.
        const std::optional<FontFile>& own = file_for(character, lettering.bold);
        const std::optional<FontFile>& file = own ? own : file_for('A', lettering.bold);
        if (!file) {
            return nullptr;
        }
        Font& font = open_[{*file, lettering.size, lettering.bold}];
        if (!font) {
            font.reset(TTF_OpenFontIndex(file->path.c_str(), lettering.size, file->index));
        }
        return font.get();
    }

    Piece rasterise(const std::string& text, const Lettering& lettering) {
        Piece made{"type " + std::to_string(lettering.size) + (lettering.bold ? " bold " : " ") + text};
        const char32_t character = first_code_point(text);
        TTF_Font* font = character < ' ' ? nullptr : font_for(character, lettering);
        if (font == nullptr) {
            return made;
        }
        const JoinedScript* script = joined_script_of(character);
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
        TTF_SetFontScriptName(font, script != nullptr ? script->tag : "Latn");
        TTF_SetFontDirection(font,
                             script != nullptr && script->leftwards ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        if (const SurfaceHandle surface{TTF_RenderUTF8_Blended(font, text.c_str(), {255, 255, 255, 255}),
                                        SDL_FreeSurface}) {
            made.image = image_of(*surface);
        }
        if (const auto& file = file_for(character, lettering.bold); lettering.bold && file && !file->bold) {
            made.image = thickened(std::move(made.image), thickening * static_cast<float>(lettering.size));
        }
        int left = 0;
        int top = 0;
        int advance = made.image.width();
        if (script == nullptr) {
            TTF_GlyphMetrics32(font, character, &left, nullptr, nullptr, &top, &advance);
        }
        // The image grows to hold a glyph that overhangs to the left or above.
        made.offset = {static_cast<float>(std::min(left, 0)),
                       static_cast<float>(-std::max(top, TTF_FontAscent(font)))};
        made.advance = static_cast<float>(advance);
        return made;
    }

    FontSearch search_;

    std::map<std::tuple<FontFile, int, bool>, Font> open_;
    std::map<std::pair<int, bool>, std::map<std::string, Piece, std::less<>>> pieces_;
};

Fonts::Fonts(std::string family) : cache_(std::make_unique<Cache>(std::move(family))) {}

Fonts::~Fonts() = default;

bool Fonts::can_draw(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
        const char32_t character = first_code_point(text);
        if (character >= ' ' && !cache_->file_for(character, false)) {
            return false;
        }
    }
    return true;
}

float Fonts::width(std::string_view text, const Lettering& lettering) {
    return cache_->lay_out(text, lettering, [](const Cache::Piece&, float) {});
}

void Fonts::draw(Painter& painter, std::string_view text, Vec2 pixel, const Lettering& lettering,
                 Colour colour) {
    const Transform before = painter.transform();
    painter.set_transform({});
    cache_->lay_out(text, lettering, [&](const Cache::Piece& piece, float x) {
        if (piece.image.empty()) {
            return;
        }
        const Sprite known = painter.atlas().find(piece.key);
        const Vec2 corner = Vec2{std::round(pixel.x) + std::round(x), std::round(pixel.y)} + piece.offset;
        painter.sprite(known ? known : painter.atlas().add(piece.key, piece.image),
                       Rect::between(corner, corner + piece.image.size()), colour);
    });
    painter.set_transform(before);
}

} // namespace ib::platform
