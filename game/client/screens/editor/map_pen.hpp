#pragma once

#include "client/screens/editor/editor_state.hpp"

namespace ib::client::editing {

/// Draws over the map in the pen's units, so that lines keep their width at any zoom.
class MapPen {
public:
    MapPen(Pen& pen, const EditorState& state)
        : pen_(pen), painter_(pen.painter()), state_(state), draft_(state.draft()),
          view_{state.viewpoint.transform().origin / pen.scale(),
                state.viewpoint.transform().scale / pen.scale()},
          window_(platform::Transform{{}, 1 / pen.scale()}.to_pixels(state.viewpoint.window())) {}

protected:
    Vec2 point_of(Tile tile) const { return view_.to_pixels(centre_of(tile)); }
    Rect box_of(Area area) const {
        return view_.to_pixels(Rect::between(corner_of(area.from), corner_of(area.to + Tile{1, 1})));
    }

    void inked(const std::vector<Vec2>& points, float width, Colour colour) const {
        painter_.polyline(points, width + 2, faded(colours::night, 0.45F));
        painter_.polyline(points, width, colour);
    }
    void ring(Vec2 centre, float radius, float width, Colour colour) const {
        painter_.ring(centre, radius, width + 2, faded(colours::night, 0.4F));
        painter_.ring(centre, radius, width, colour);
    }
    void outline(Rect box, Colour colour) const {
        painter_.rounded_outline(box.inset(-1), 4, 4, faded(colours::night, 0.55F));
        painter_.rounded_outline(box, 3, 2, colour);
    }
    void badge(Vec2 centre, const std::string& text, Colour colour, float opacity = 1) const {
        const TextStyle style = TextStyle{.size = 12, .bold = true, .colour = colour}.centred();
        const Rect box = Rect::around(centre, {std::max(17.0F, pen_.width(text, style) + 10), 17});
        if (window_.encloses(box)) {
            painter_.rounded_rect(box, 8.5F, faded(colours::night, 0.9F * opacity));
            pen_.text(box, text, style);
        }
    }

    Pen& pen_;
    platform::Painter& painter_;
    const EditorState& state_;
    const Draft& draft_;
    platform::Transform view_;
    Rect window_;
};

} // namespace ib::client::editing
