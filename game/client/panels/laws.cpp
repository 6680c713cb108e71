#include "client/panels/laws.hpp"

#include <array>

namespace ib::client {

std::string law_name(const ui::Words& words, Guidance law) {
    return words("range." + std::string(name_of(law)));
}

ui::Colour law_colour(Guidance law) {
    constexpr std::array colours{platform::rgb(0xff7a5c), platform::rgb(0xffd24d), platform::rgb(0xc9a0ff),
                                 ui::colours::accent};
    return colours[static_cast<std::size_t>(law)];
}

void draw_law_badge(platform::Painter& painter, Guidance law, Vec2 centre, float radius) {
    const int count = std::array{3, 4, 5, 16}[static_cast<std::size_t>(law)];
    std::vector<Vec2> corners;
    corners.reserve(count);
    for (int corner = 0; corner < count; ++corner) {
        corners.push_back(
            centre + direction(static_cast<float>(360 * corner) / static_cast<float>(count) - 90) * radius);
    }
    painter.polyline(corners, 3, ui::colours::night, true);
    painter.polygon(corners, law_colour(law));
}

void draw_guide_trail(ui::Pen& pen, const view::Camera& camera, Guidance law, std::span<const Vec2> points) {
    const auto placed = [&](std::size_t index) { return camera.to_screen(points[index]) / pen.scale(); };
    for (std::size_t dash = 0; dash + 1 < points.size(); dash += 2) {
        pen.painter().line(placed(dash), placed(dash + 1), 4, faded(ui::colours::night, 0.45F));
        pen.painter().line(placed(dash), placed(dash + 1), 2, law_colour(law));
    }
    if (!points.empty()) {
        draw_law_badge(pen.painter(), law, placed(points.size() / 2), 5);
    }
}

} // namespace ib::client
