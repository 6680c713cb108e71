#pragma once

#include "client/platform/text/fonts.hpp"
#include "client/platform/text/reading_order.hpp"
#include "client/ui/layout.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ib::ui {

/// A stretch of a paragraph: words, or the name of a key, which is drawn on a key cap.
struct Span {
    std::string text;
    bool key = false;
};

/// A line or a paragraph that has been drawn. Key caps stand in [brackets].
struct DrawnText {
    std::string text;
    Rect box;
    /// It did not fit its box, or its box did not fit the screen.
    bool overflows = false;
    /// It ends in an ellipsis or lacks its last lines, as users' text may.
    bool is_cut = false;
    /// Its size as a share of its style's: text that is a little too long is set smaller.
    float shrunk_to = 1;
};

/// Cuts text wherever Unicode lets a line end in that language. Korean words are kept whole.
std::vector<std::string_view> unbreakable_runs(std::string_view text, std::string_view language = "en");

/// Every menu fits in this, so that it still fits the window at the largest interface size.
inline constexpr Vec2 page_size{1000, 552};

/// Pixels to a unit, in a window of `pixels`.
float scale_for(Vec2 pixels, float interface_size);

/// Draws text and panels in interface units. Make one for each frame.
class Pen {
public:
    /// `interface_size` is 1 for the usual size.
    Pen(platform::Painter& painter, platform::Fonts& fonts, float interface_size = 1);

    /// Set to interface units, until something else changes that and `resume` is called.
    platform::Painter& painter() const { return painter_; }
    /// Returns the painter to interface units, with all that follows moved by `shift`.
    void resume(Vec2 shift = {});

    /// Pixels to a unit.
    float scale() const { return scale_; }
    Rect screen() const { return Rect::between({}, painter_.size() / scale_); }
    Rect page() const { return Rect::around(screen().centre(), page_size); }

    float width(std::string_view text, const TextStyle& style) const;
    /// All of it if there is room, or else as much as fits before an ellipsis.
    std::string fitted(std::string_view text, float max_width, const TextStyle& style) const;
    /// How far from the left end of a line its caret stands, after that many bytes.
    float caret(std::string_view text, std::size_t bytes, const TextStyle& style) const;
    /// One line, in the middle of the box's height. Like a paragraph, it shrinks a little if it must.
    void text(Rect box, std::string_view text, const TextStyle& style);
    /// What a paragraph needs if it may be no wider than `max_width`, with its lines as even as can be.
    Vec2 measure(std::span<const Span> spans, float max_width, const TextStyle& style) const;
    /// Wrapped, from the top of the box. Returns the height that it took.
    float paragraph(Rect box, std::span<const Span> spans, const TextStyle& usual_style);
    float paragraph(Rect box, std::string text, const TextStyle& style);
    /// The same, in the middle of the box's height.
    void middle_paragraph(Rect box, std::span<const Span> spans, const TextStyle& style);

    void panel(Rect box, float opacity = 1);
    /// A bar that is `fraction` full.
    void meter(Rect box, float fraction, Colour colour);
    /// An arrowhead that points along `heading`.
    void chevron(Vec2 centre, Degrees heading, Colour colour, float size = 6);

    /// All that it has written, in order.
    const std::vector<DrawnText>& transcript() const { return transcript_; }

private:
    /// A part of a paragraph that runs one way: a word or less, blanks, or a key cap.
    struct Piece {
        Span span;
        platform::Depth depth = 0;
        float width = 0;
    };
    struct Line {
        std::vector<Piece> pieces; ///< as they are read
        float width = 0;
    };

    platform::Lettering lettering_of(const TextStyle& style) const;
    /// The pieces between each two places where a line may end.
    std::vector<std::vector<Piece>> words_of(std::span<const Span> spans, const TextStyle& style) const;
    static std::vector<Line> break_lines(std::span<const std::vector<Piece>> words, float max_width);
    bool has_room(Rect box, std::span<const Span> spans, const TextStyle& style) const;
    /// These are false if it overflows.
    bool write(Rect box, std::string_view text, const TextStyle& style, std::optional<bool> leftwards = {});
    bool write_line(Rect box, const Line& line, const TextStyle& style);
    void key_cap(Rect box, std::string_view name, const TextStyle& style);

    platform::Painter& painter_;
    platform::Fonts& fonts_;
    float scale_;
    std::vector<DrawnText> transcript_;
};

} // namespace ib::ui
