#include "client/hud/badges.hpp"

#include "base/core/tile.hpp"

namespace ib::screens {

using namespace ui;

std::string score_text(int score) {
    std::string text = std::to_string(score);
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) {
        text.insert(at, ",");
    }
    return text;
}

Colour multiplier_colour(int multiplier) {
    if (multiplier >= 8) {
        return colours::danger;
    }
    if (multiplier >= 5) {
        return colours::gold;
    }
    return multiplier >= 2 ? colours::accent : colours::text;
}

void draw_upgrade_badges(Pen& pen, Rect area, std::span<const UpgradeState> upgrades, Align align) {
    constexpr float smallest = 12;
    constexpr int most_dots = 4;
    float pitch = std::min(area.height, 42.0F);
    const auto fitting = [&](float length) { return std::max(1, static_cast<int>(length / pitch)); };
    while (pitch > smallest &&
           fitting(area.width) * fitting(area.height) < static_cast<int>(upgrades.size())) {
        pitch -= 1;
    }
    const int columns = fitting(area.width);
    const int rows = (static_cast<int>(upgrades.size()) + columns - 1) / columns;
    const float width = pitch * static_cast<float>(std::min(columns, static_cast<int>(upgrades.size())));
    const Vec2 origin{align == Align::right ? area.right() - width : area.x,
                      area.centre().y - pitch * static_cast<float>(rows) / 2};

    platform::Painter& painter = pen.painter();
    for (int index = 0; const UpgradeState& upgrade : upgrades) {
        const Vec2 centre = origin + centre_of({index % columns, index / columns}) * pitch;
        const Rect box = Rect::around(centre, {pitch - 3, pitch - 3});
        painter.rounded_rect(box, pitch / 6, faded(colours::raised, 0.94F));
        const int dots = upgrade.rank > 1 ? std::min(upgrade.rank, most_dots) : 0;
        painter.icon("upgrades/" + upgrade.name, box.inset(pitch / 7).moved({0, dots > 0 ? -pitch / 16 : 0}),
                     0, colours::text);
        for (int dot = 0; dot < dots; ++dot) {
            const float offset = (static_cast<float>(dot) - static_cast<float>(dots - 1) / 2) * pitch / 6;
            painter.disc({centre.x + offset, box.bottom() - pitch / 10}, pitch / 19, colours::gold);
        }
        ++index;
    }
}

} // namespace ib::screens
