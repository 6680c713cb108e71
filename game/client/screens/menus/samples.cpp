#include "client/screens/menus/samples.hpp"

namespace ib::screens {

using namespace ui;

void draw_stick_sample(Pen& pen, const Words& words, Rect box, std::array<Vec2, 2> sticks, float dead_zone) {
    pen.panel(box);
    box = box.inset(space::medium);
    pen.text(cut_top(box, 18), words("options.sticks"), type::caption);
    pen.text(cut_bottom(box, 22, space::small), words("options.no_pad"), type::note.centred());
    for (int side = 0; side < 2; ++side) {
        Rect cell = column_of(padded(box, space::large), side, 2);
        pen.text(cut_bottom(cell, 24), words(side == 0 ? "control.left_stick" : "control.right_stick"),
                 type::label.sized(15).centred());
        const float radius = cell.height / 2 - 14;
        const bool live = length(sticks[side]) > dead_zone;
        pen.painter().disc(cell.centre(), radius, colours::night);
        pen.painter().ring(cell.centre(), radius, 2, colours::track);
        pen.painter().disc(cell.centre(), radius * dead_zone, colours::track);
        pen.painter().disc(cell.centre() + limited(sticks[side], 1) * radius, live ? 8 : 4,
                           live ? colours::accent : colours::muted);
    }
}

void draw_palette_sample(Pen& pen, const Words& words, Rect box, const view::Signals& signals) {
    platform::Painter& painter = pen.painter();
    pen.panel(box);
    box = box.inset(space::medium);
    pen.text(cut_top(box, 18), words("options.sample"), type::caption);
    int column = 0;
    const auto next = [&](std::string_view key) {
        Rect cell = column_of(box, column++, 4);
        pen.text(cut_bottom(cell, 22), words(key), type::label.sized(15).centred());
        return cell.centre();
    };
    const auto shot = [&](Vec2 at, Colour colour) {
        painter.stroke(std::array<platform::StrokePoint, 2>{
            {{at - Vec2{50, 0}, 2, faded(colour, 0)}, {at + Vec2{20, 0}, 14, colour}}});
        painter.disc(at + Vec2{20, 0}, 16, faded(colour, 0.4F), 20);
        return at + Vec2{20, 0};
    };
    const Vec2 dart = shot(next("options.sample_player"), signals.player);
    for (const auto& [size, fill] : {std::pair{10.0F, signals.player}, {6.0F, platform::white}}) {
        painter.polygon({dart + Vec2{2 * size, 0}, dart + Vec2{0, 0.8F * size}, dart - Vec2{3 * size, 0},
                         dart - Vec2{0, 0.8F * size}},
                        fill);
    }
    const Vec2 ball = shot(next("options.sample_enemy"), signals.enemy);
    painter.disc(ball, 10, signals.enemy);
    painter.disc(ball, 6, platform::white);

    const Vec2 ring = next("options.sample_warning");
    painter.disc(ring, 23, faded(signals.warning, 0.2F));
    painter.ring(ring, 23, 3, signals.warning);
    painter.disc(ring, 5, signals.warning);

    const Vec2 cross = next("options.sample_good");
    painter.rounded_rect(Rect::around(cross, {38, 12}), 3, signals.good);
    painter.rounded_rect(Rect::around(cross, {12, 38}), 3, signals.good);
}

} // namespace ib::screens
