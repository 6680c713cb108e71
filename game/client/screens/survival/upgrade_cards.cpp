#include "client/screens/survival/upgrade_cards.hpp"

namespace ib::client {

using namespace ui;

Colour branch_colour(survival::Branch branch) {
    constexpr std::array palette{colours::gold, colours::accent, colours::good, platform::rgb(0xc9a2ff)};
    return palette[static_cast<std::size_t>(branch)];
}

void draw_card_face(platform::Painter& painter, Rect box, Colour colour, float glow) {
    painter.rounded_rect(box.moved({0, 10}), card_corner, faded(platform::black, 0.5F), 30);
    painter.rounded_rect(box, card_corner, faded(colour, 0.5F * glow), 34);
    painter.rounded_rect(box, card_corner, mix(colours::panel, colour, 0.04F + 0.05F * glow));
    painter.rounded_outline(box, card_corner, 2 + glow, mix(mix(colours::track, colour, 0.2F), colour, glow));
}

void draw_card_emblem(platform::Painter& painter, Vec2 centre, const std::string& upgrade, Colour colour,
                      float glow, float scale) {
    std::array<Vec2, 6> hexagon;
    for (float angle = 30; Vec2 & corner : hexagon) {
        corner = centre + direction(angle) * 66 * scale;
        angle += 60;
    }
    painter.disc(centre, 62 * scale, faded(colour, 0.14F + 0.2F * glow), 64 * scale);
    painter.polygon(hexagon, mix(colours::night, colour, 0.1F));
    painter.polyline(hexagon, 2.5F, faded(colour, 0.55F + 0.45F * glow), true);
    painter.icon("upgrades/" + upgrade, Rect::around(centre, Vec2{80, 80} * scale), 0,
                 lightened(colour, 0.3F * glow));
}

void draw_card_ranks(platform::Painter& painter, Vec2 centre, int had, int ranks, Colour colour) {
    for (int rank = 0; rank < ranks; ++rank) {
        const float offset = static_cast<float>(rank) - static_cast<float>(ranks - 1) / 2;
        const Rect pip = Rect::around(centre + Vec2{26 * offset, 0}, {22, 8});
        painter.rounded_rect(pip, 4, rank < had ? colour : colours::track);
        if (rank == had) {
            painter.rounded_outline(pip, 4, 1.5F, colour);
        }
    }
}

} // namespace ib::client
