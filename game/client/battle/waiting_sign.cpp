#include "client/battle/waiting_sign.hpp"

namespace ib::client {
namespace {

/// Round each person's tank in turn, since those of neighbours would tangle.
void draw_waiting_ripple(ui::Pen& pen, const LiveBattle& battle, Seconds age) {
    constexpr Seconds ripple_time = 1.3F;
    const std::vector<Seat> people = battle.party().peoples_seats();
    const Seat seat = people[static_cast<std::size_t>(age / ripple_time) % people.size()];
    const float ripple = std::fmod(age, ripple_time) / ripple_time;
    const view::Camera& camera = battle.picture().view().camera();
    const std::span<const view::SeatLook> looks = battle.picture().view().seats();
    pen.painter().ring(camera.to_screen(battle.picture().player_position(1, seat)) / pen.scale(),
                       camera.pixels_per_tile() / pen.scale() * mix(0.6F, 1.5F, ui::eased(ripple, 1)), 4,
                       faded(seat < looks.size() ? looks[seat].colour() : ui::colours::accent, 1 - ripple));
}

} // namespace

void draw_waiting_sign(ui::Gui& gui, const Prompts& prompts, const LiveBattle& battle) {
    ui::Pen& pen = gui.pen();
    draw_waiting_ripple(pen, battle, gui.age());

    const view::Camera& camera = battle.picture().view().camera();
    const std::string text = prompts.words("hud.waiting");
    const ui::Rect box =
        ui::Rect::around({pen.screen().centre().x, 100}, {pen.width(text, ui::type::label) + 72, 40});
    pen.painter().set_opacity(std::max(TankPlaces(battle.frame(), camera, pen).opacity_for(box), 0.7F));
    pen.painter().rounded_rect(box, box.height / 2, ui::colours::accent);
    ui::Rect inside = ui::padded(box, 20);
    const Vec2 sign = ui::cut_left(inside, 14, 12).centre();
    pen.painter().polygon({sign + Vec2{-6, -8}, sign + Vec2{8, 0}, sign + Vec2{-6, 8}}, ui::colours::night);
    pen.text(inside, text, ui::type::label.in(ui::colours::night));

    // One who came by a link has had no lesson, and will hesitate.
    constexpr Seconds hesitation = 2.5F;
    if (gui.age() > hesitation && battle.match().setup().level->hints.empty()) {
        const std::vector<ui::Span> keys = prompts.phrase("hud.waiting_keys");
        const Vec2 size = pen.measure(keys, pen.screen().width - 2 * ui::space::large, ui::type::body);
        const ui::Rect line{box.centre().x - size.x / 2, box.bottom() + ui::space::medium, size.x, size.y};
        pen.panel(ui::padded(line, -12, -6), 0.85F);
        pen.paragraph(line, keys, ui::type::body);
    }
    pen.painter().set_opacity(1);
}

} // namespace ib::client
