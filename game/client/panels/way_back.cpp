#include "client/panels/way_back.hpp"

#include <array>

namespace ib::client {

using namespace ui;

void draw_way_back(Pen& pen, const Words& words, const std::string& key) {
    const std::array spans{Span{key, true}, Span{" " + words("editor.back_to_editor")}};
    const TextStyle style = type::note.in(colours::text);
    const Vec2 size = pen.measure(spans, 400, style);
    const Rect text{pen.screen().right() - 28 - size.x, 84, size.x, size.y};
    pen.panel(padded(text, -12, -6), 0.85F);
    pen.paragraph(text, spans, style);
}

} // namespace ib::client
