#pragma once

#include "client/platform/graphics/painter.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace ib::platform {

/// How a line is set. Sizes are in pixels.
struct Lettering {
    int size = 16;
    bool bold = false;
    float tracking = 0;
    /// Makes all digits equally wide, so that a running clock stands still.
    bool tabular = false;
    /// For a part of a paragraph, whose direction is already known.
    std::optional<bool> leftwards;

    friend auto operator<=>(const Lettering&, const Lettering&) = default;
};

/// Sets lines of text in one family, and borrows from the system's other fonts whatever that lacks. A
/// character that no font has, or a control character, is drawn as a box. A tab or a line end is a space.
class Fonts {
public:
    explicit Fonts(std::string family);
    Fonts& operator=(Fonts&& other) noexcept;
    ~Fonts();

    /// The code of the language that is being written, such as "ja". It decides whose forms of the Chinese
    /// characters are drawn, and where lines break.
    const std::string& language() const { return language_; }
    void set_language(const std::string& code);
    /// Without ink it draws nothing, and so makes no pictures of letters: for laying out what nobody sees.
    void set_ink(bool has_ink) { has_ink_ = has_ink; }

    float width(std::string_view text, const Lettering& lettering);
    /// How far from the line's left end a caret stands, after that many bytes.
    float caret(std::string_view text, std::size_t bytes, const Lettering& lettering);
    /// `pixel` is the left end of the baseline, whatever the painter's transform.
    void draw(Painter& painter, std::string_view text, Vec2 pixel, const Lettering& lettering, Colour colour);

private:
    class Setter;
    std::unique_ptr<Setter> setter_;
    std::string language_ = "en";
    bool has_ink_ = true;
};

} // namespace ib::platform
