#pragma once

#include "client/platform/graphics/painter.hpp"

#include <memory>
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
};

/// Sets lines of text in one family, and borrows from the system's other fonts whatever that lacks.
class Fonts {
public:
    explicit Fonts(std::string family);
    ~Fonts();

    /// Whether installed fonts have every character of `text`.
    bool can_draw(std::string_view text);
    float width(std::string_view text, const Lettering& lettering);
    /// `pixel` is the left end of the baseline, whatever the painter's transform.
    void draw(Painter& painter, std::string_view text, Vec2 pixel, const Lettering& lettering, Colour colour);

private:
    class Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace ib::platform
