#include "client/screens/common/portrait.hpp"

namespace ib::screens {

void draw_likeness(platform::Painter& painter, ui::Rect box, const std::string& sprite, Degrees angle,
                   bool met) {
    painter.icon(sprite, box, angle, met ? platform::white : ui::colours::night,
                 met ? platform::Finish::plain : platform::Finish::silhouette);
}

void draw_tank_portrait(platform::Painter& painter, ui::Rect box, const std::string& sprite, bool met) {
    const std::string hull = "tanks/" + sprite + "_hull";
    const float tile = std::min(box.width, box.height) / std::max(painter.atlas().size_of(hull).x, 0.5F);
    for (const std::string& part : {hull, "tanks/" + sprite + "_turret"}) {
        draw_likeness(painter, ui::Rect::around(box.centre(), painter.atlas().size_of(part) * tile), part,
                      portrait_pose, met);
    }
}

} // namespace ib::screens
