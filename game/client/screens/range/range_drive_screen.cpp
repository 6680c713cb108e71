#include "client/screens/range/range_drive_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/hud/status_panels.hpp"
#include "client/panels/laws.hpp"

namespace ib::client {
namespace {

/// A trail shows as its smoke clears.
constexpr Seconds trail_shows_from = 0.5F;
constexpr Seconds trail_shows_by = 1.5F;

match::Setup setup_on(const Context& context, std::shared_ptr<const Level> ground, Guidance law) {
    return range::drive_setup(context.user.setup_for(context.data->rules, std::move(ground)), law);
}

} // namespace

RangeDriveScreen::RangeDriveScreen(const Context& context, results::Scorekeeper& scorekeeper,
                                   std::shared_ptr<const Level> ground, Guidance law)
    : BattleMode(context, scorekeeper, setup_on(context, ground, law), {results::Counting::test_play}),
      ground_(std::move(ground)), laws_(law) {
    battle().stop_waiting(); // there is no clock to spare
}

void RangeDriveScreen::restart() {
    start(setup_on(context(), ground_, laws_.law()), terms());
    battle().stop_waiting();
    log_ = {};
}

void RangeDriveScreen::update(const platform::Input& input, Seconds elapsed) {
    if (input.pressed("mouse_left") && way_out_.contains(input.pointer())) {
        pause();
        return;
    }
    const bool clicked = laws_.answer_click(input);
    if (clicked || laws_.answer_keys(input, user().controls())) {
        battle().choose(laws_.choice());
        sound().play("toggle");
    }
    if (!clicked) {
        BattleMode::update(input, elapsed);
    }
}

void RangeDriveScreen::show(ui::Gui& gui) {
    // Afresh, since a restart makes a new picture.
    Captions& captions = battle().picture().captions;
    captions.top_strip = std::bind_front(&RangeDriveScreen::draw_top_strip, this);
    captions.side_panels = std::bind_front(&RangeDriveScreen::draw_tally, this);
    BattleMode::show(gui);
}

void RangeDriveScreen::show_on_field(ui::Pen& pen) const {
    const view::BattleView& view = battle().picture().view();
    if (view.closing_in()) {
        return;
    }
    for (const range::Trail& trail : log_.trails) {
        const Seconds age = to_seconds(battle().frame().tick - trail.ended);
        pen.painter().set_opacity(view::ramp(trail_shows_from, trail_shows_by, age));
        draw_guide_trail(pen, view.camera(), trail.law, trail.points);
    }
    pen.painter().set_opacity(1);
}

void RangeDriveScreen::draw_top_strip(ui::Pen& pen, ui::Rect strip, const TankPlaces& under) {
    const std::vector<ui::Span> leave = prompts().phrase("range.way_out");
    const ui::TextStyle small = ui::type::label.sized(15);
    const ui::Rect way_out =
        ui::cut_right(strip, pen.measure(leave, 300, small).x + 2 * ui::space::medium, ui::space::small);
    way_out_ = pen.painter().transform().to_pixels(way_out);
    hud_panel(pen, way_out, under);
    ui::Rect inside = ui::padded(way_out, ui::space::medium - 1);
    draw_inline(pen, inside, leave, small);

    hud_panel(pen, strip, under);
    ui::Rect row = strip.inset(6);
    laws_.draw(pen, row, prompts());
    row = ui::padded(row, ui::space::small);
    const std::array line{ui::Span{data().words("range.brief_" + std::string(name_of(laws_.law())))}};
    draw_inline(pen, row, line, ui::type::body.sized(row.width > 420 ? 16 : 13));
}

void RangeDriveScreen::draw_tally(ui::Pen& pen, ui::Rect column, const TankPlaces& under) const {
    const std::array<Captions::Readout, 3> readouts{
        {{data().words("range.hits"), std::to_string(log_.hits)},
         {data().words("range.tricks"), std::to_string(log_.tricks)},
         {data().words("range.best_bend"), log_.best_bend > 0 ? angle_text(log_.best_bend) : "–"}}};
    const ui::Rect box = ui::cut_bottom(column, 54);
    hud_panel(pen, box, under);
    ui::Rect inside = ui::padded(box, 14, 7);
    for (const auto& [caption, figure] : readouts) {
        ui::Rect cell = ui::cut_left(inside, std::max(pen.width(caption, ui::type::caption), 44.0F), 14);
        pen.text(ui::cut_top(cell, 18), caption, ui::type::caption);
        pen.text(cell, figure, ui::type::figure.elided());
    }
}

} // namespace ib::client
