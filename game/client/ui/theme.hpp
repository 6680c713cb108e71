#pragma once

#include "client/platform/graphics/colour.hpp"
#include "client/platform/graphics/rect.hpp"

// The interface's colours, type and spacing. Lengths are units: pixels, in a window of 1280 by 720.

namespace ib::ui {

using platform::Colour;
using platform::Rect;

inline constexpr const char* type_family = "Play";

namespace colours {
inline constexpr Colour night = platform::rgb(0x0d121b);
inline constexpr Colour panel = platform::rgb(0x171d29);
inline constexpr Colour raised = platform::rgb(0x232c3d);
inline constexpr Colour track = platform::rgb(0x36425a);
inline constexpr Colour faint = platform::rgb(0x66758f);
inline constexpr Colour muted = platform::rgb(0x9dadc7);
inline constexpr Colour text = platform::rgb(0xf2f6fb);
inline constexpr Colour accent = platform::rgb(0x6fe3f5);
inline constexpr Colour gold = platform::rgb(0xffd24d);
inline constexpr Colour danger = platform::rgb(0xff8062);
inline constexpr Colour good = platform::rgb(0x6ee7a0);
} // namespace colours

namespace space {
inline constexpr float tight = 4;
inline constexpr float small = 8;
inline constexpr float medium = 16;
inline constexpr float large = 24;
inline constexpr float row = 44; ///< the height of a widget
inline constexpr float corner = 10;
} // namespace space

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 17;
    bool bold = false;
    Colour colour = colours::text;
    Align align = Align::left;
    bool capitals = false;
    bool tabular = false;
    /// For users' text, whose length is unknown: it ends in an ellipsis instead of overflowing.
    bool elide = false;

    template <class Value>
    constexpr TextStyle with(Value TextStyle::* member, Value value) const {
        TextStyle copy = *this;
        copy.*member = value;
        return copy;
    }
    constexpr TextStyle in(Colour other) const { return with(&TextStyle::colour, other); }
    constexpr TextStyle sized(float other) const { return with(&TextStyle::size, other); }
    constexpr TextStyle centred() const { return with(&TextStyle::align, Align::centre); }
    constexpr TextStyle flush_right() const { return with(&TextStyle::align, Align::right); }
    constexpr TextStyle elided() const { return with(&TextStyle::elide, true); }
};

namespace type {
inline constexpr TextStyle caption{.size = 13, .bold = true, .colour = colours::muted, .capitals = true};
inline constexpr TextStyle note{.size = 15, .colour = colours::muted};
inline constexpr TextStyle body{.size = 17};
inline constexpr TextStyle label{.size = 18, .bold = true};
inline constexpr TextStyle figure{.size = 18, .bold = true, .tabular = true};
inline constexpr TextStyle heading{.size = 30, .bold = true};
inline constexpr TextStyle banner{.size = 44, .bold = true, .capitals = true};
} // namespace type

} // namespace ib::ui
