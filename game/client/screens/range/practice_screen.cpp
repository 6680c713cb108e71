#include "client/screens/range/practice_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/hud/status_panels.hpp"
#include "client/screens/range/range_charts.hpp"

namespace ib::client {
namespace {

/// In the order of `Guidance`. These give way to whatever the player has bound them to.
constexpr auto law_keys = name_list("1", "2", "3", "4");
constexpr std::string_view next_law_button = "pad_right";

/// A trail shows as its smoke clears.
constexpr Seconds trail_shows_from = 0.5F;
constexpr Seconds trail_shows_by = 1.5F;

match::Setup setup_on(const Context& context, std::shared_ptr<const Level> ground, Guidance law) {
    return range::practice_setup(context.user.setup_for(context.data->rules, std::move(ground)), law);
}

/// Cuts its room from the left of `row`.
void draw_inline(ui::Pen& pen, ui::Rect& row, std::span<const ui::Span> spans, const ui::TextStyle& style) {
    const Vec2 size = pen.measure(spans, row.width, style);
    pen.paragraph(ui::Rect::around(ui::cut_left(row, size.x, 6).centre(), size), spans, style);
}

} // namespace

PracticeScreen::PracticeScreen(const Context& context, results::Scorekeeper& scorekeeper,
                               std::shared_ptr<const Level> ground, Guidance law)
    : BattleMode(context, scorekeeper, setup_on(context, ground, law), {results::Counting::test_play}),
      ground_(std::move(ground)), law_(law) {
    battle().stop_waiting(); // there is no clock to spare
}

void PracticeScreen::restart() {
    start(setup_on(context(), ground_, law_), terms());
    battle().stop_waiting();
    log_ = {};
}

void PracticeScreen::choose(Guidance law) {
    law_ = law;
    battle().choose(range::choice_of(law));
    sound().play("toggle");
}

void PracticeScreen::update(const platform::Input& input, Seconds elapsed) {
    if (input.pressed("mouse_left") && answer_click(input.pointer())) {
        return;
    }
    answer_keys(input);
    BattleMode::update(input, elapsed);
}

bool PracticeScreen::answer_click(Vec2 pixel) {
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        if (tabs_[index].contains(pixel)) {
            choose(static_cast<Guidance>(index));
            return true;
        }
    }
    if (way_out_.contains(pixel)) {
        pause();
    }
    return way_out_.contains(pixel);
}

void PracticeScreen::answer_keys(const platform::Input& input) {
    const auto pressed = [&](std::string_view name) {
        return input.pressed(name) && !user().controls().binds(*platform::control_named(name));
    };
    for (std::size_t index = 0; index < law_keys.size(); ++index) {
        if (pressed(law_keys[index])) {
            choose(static_cast<Guidance>(index));
        }
    }
    if (pressed(next_law_button)) {
        choose(static_cast<Guidance>((static_cast<std::size_t>(law_) + 1) % tabs_.size()));
    }
}

void PracticeScreen::show(ui::Gui& gui) {
    // Afresh, since a restart makes a new picture.
    Captions& captions = battle().picture().captions;
    captions.top_strip = std::bind_front(&PracticeScreen::draw_top_strip, this);
    captions.side_panels = std::bind_front(&PracticeScreen::draw_tally, this);
    BattleMode::show(gui);
}

void PracticeScreen::show_on_field(ui::Pen& pen) const {
    const view::BattleView& view = battle().picture().view();
    // They make way for a hairpin, whose close-up moves the ground from under them.
    float steady = 1;
    for (const view::Celebration& one : view.celebrations().all()) {
        if (one.feat.acclaim() == Acclaim::grand) {
            steady = std::min(steady, view::ramp(one.staging.burns, one.staging.ends, one.age(view.blend())));
        }
    }
    for (const range::Trail& trail : log_.trails) {
        const Seconds age = to_seconds(battle().frame().tick - trail.ended);
        pen.painter().set_opacity(steady * view::ramp(trail_shows_from, trail_shows_by, age));
        draw_guide_trail(pen, view.camera(), trail.law, trail.points);
    }
    pen.painter().set_opacity(1);
}

void PracticeScreen::draw_top_strip(ui::Pen& pen, ui::Rect strip, const TankPlaces& under) {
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
    draw_law_tabs(pen, row);
    row = ui::padded(row, ui::space::small);
    const std::array line{ui::Span{data().words("range.brief_" + std::string(name_of(law_)))}};
    draw_inline(pen, row, line, ui::type::body.sized(row.width > 420 ? 16 : 13));
}

void PracticeScreen::draw_law_tabs(ui::Pen& pen, ui::Rect& row) {
    const auto cap_of = [&](std::string_view control) {
        return std::array{ui::Span{label_of(*platform::control_named(control), data().words), true}};
    };
    const bool pad = user().device == platform::Device::pad;
    const ui::TextStyle cap_style = ui::type::label.sized(13);
    if (pad) {
        ui::cut_left(row, ui::space::tight);
        draw_inline(pen, row, cap_of(next_law_button), cap_style);
    }
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        const auto law = static_cast<Guidance>(index);
        const std::string name = law_name(data().words, law);
        const auto cap = cap_of(law_keys[index]);
        const ui::TextStyle style =
            ui::type::label.sized(16).in(law == law_ ? law_colour(law) : ui::colours::muted);
        const float cap_room = pad ? 0 : pen.measure(cap, row.width, cap_style).x + 6;
        const ui::Rect tab = ui::cut_left(row, cap_room + pen.width(name, style) + 38, ui::space::tight);
        tabs_[index] = pen.painter().transform().to_pixels(tab);

        pen.painter().rounded_rect(tab, 7,
                                   mix(ui::colours::raised, law_colour(law), law == law_ ? 0.14F : 0));
        if (law == law_) {
            pen.painter().rounded_outline(tab, 7, 2, law_colour(law));
        }
        ui::Rect inside = ui::padded(tab, 9);
        if (!pad) {
            draw_inline(pen, inside, cap, cap_style);
        }
        draw_law_badge(pen.painter(), law, ui::cut_right(inside, 12).centre(), 6);
        pen.text(inside, name, style);
    }
}

void PracticeScreen::draw_tally(ui::Pen& pen, ui::Rect column, const TankPlaces& under) const {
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
