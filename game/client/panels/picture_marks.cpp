#include "client/panels/picture_marks.hpp"

namespace ib::client {

using namespace ui;

void draw_no_picture(Pen& pen, Rect box, Colour colour) {
    pen.painter().rounded_rect(box, 4, colours::night);
    pen.painter().ring(box.centre(), 15, 2.5F, colour);
    pen.text(box, "!", type::label.sized(20).in(colour).centred());
}

void draw_corner_tag(Pen& pen, Rect picture, std::string_view text, Colour colour) {
    const TextStyle style = type::label.sized(12).in(colour).centred().elided();
    const Rect box{picture.x + 3, picture.y + 3, std::min(pen.width(text, style) + 12, picture.width - 36),
                   18};
    pen.painter().rounded_rect(box, 5, faded(colours::night, 0.88F));
    pen.text(padded(box, 4), text, style);
}

} // namespace ib::client
