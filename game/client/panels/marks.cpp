#include "client/panels/marks.hpp"

namespace ib::client {

using namespace ui;

void draw_padlock(platform::Painter& painter, Vec2 at, float size) {
    painter.icon("ui/padlock", Rect::around(at, {size, size}), 0, colours::muted);
}

void draw_star(platform::Painter& painter, Vec2 at, float size, bool earned) {
    painter.icon("ui/star", Rect::around(at, {size, size}), 0, earned ? colours::gold : colours::track);
}

void draw_star_count(Pen& pen, Rect& row, const std::string& count, const TextStyle& style) {
    pen.text(cut_right(row, pen.width(count, style), space::tight), count, style);
    pen.painter().icon("ui/star", cut_right(row, style.size * 1.15F, space::small), 0, style.colour);
}

void draw_tag(Pen& pen, const std::string& text, Vec2 end, float widest) {
    const TextStyle style = type::caption.in(colours::night).centred().elided();
    const float width = std::min(pen.width(text, style) + space::medium, widest);
    const Rect tag{end.x - width, end.y - 11, width, 22};
    pen.painter().rounded_rect(tag.inset(-1.5F), 7, colours::night);
    pen.painter().rounded_rect(tag, 6, colours::gold);
    pen.text(tag, text, style);
}

} // namespace ib::client
