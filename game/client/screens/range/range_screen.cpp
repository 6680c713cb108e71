#include "client/screens/range/range_screen.hpp"

#include "client/screens/range/range_charts.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

constexpr float range_slow_motion = 0.25F;
constexpr ui::SliderRange launch_angles{-180, 180, 5};

} // namespace

RangeScreen::RangeScreen(Context context, range::Plan plan)
    : Screen(std::move(context)), plan_(std::move(plan)), shot_(plan_.first_shot),
      view_(data().looks, range::scene_of(*data().rules, plan_), user().view_options()) {
    view::Options steady = user().view_options();
    steady.shake = 0; // the diagrams are drawn over the picture, and must stay on it
    view_.set_options(steady);
    refly();
}

RangeScreen::~RangeScreen() {
    sound().leave_battle();
}

void RangeScreen::came_to_top() {
    sound().choose_music("title");
}

void RangeScreen::refly() {
    shot_.laws = {law_};
    if (all_laws_) {
        shot_.laws = {Guidance::pursuit, Guidance::lead, Guidance::pid, Guidance::proportional};
    }
    if (shot_ != flown_) {
        if (shot_.wind != flown_.wind) {
            view_.restart_on(range::scene_of(*data().rules, plan_, shot_));
        }
        flown_ = shot_;
        run_ = range::fly(*data().rules, plan_, shot_);
        replay();
    }
}

void RangeScreen::replay() {
    tick_ = 0;
    view_.restart();
    view_.advance(run_.frames.front());
}

void RangeScreen::step() {
    if (++tick_ == std::ssize(run_.frames)) {
        replay();
        return;
    }
    const ui::Rect seen = view_.camera().visible();
    if (tick_ == 1) { // not in `replay`, which a dragged slider calls on every frame
        sound().hear(run_.frames.front(), {seen.centre(), seen.width});
    }
    sound().hear(run_.frames[tick_], {seen.centre(), seen.width});
    view_.look_at(point_at(track_of(run_, law_), tick_));
    view_.advance(run_.frames[tick_]);
}

void RangeScreen::update(const platform::Input& input, Seconds elapsed) {
    if (const int notches = user().controls().zoom_notches(input); notches != 0) {
        view_.camera().zoom_at_once_by(static_cast<float>(notches));
    }
    for (Ticks due = clock_.advance(elapsed, slow_motion_ ? range_slow_motion : 1); due > 0; --due) {
        step();
    }
}

void RangeScreen::show(ui::Gui& gui) {
    ui::Pen& pen = gui.pen();
    ui::Rect field = pen.screen().inset(ui::space::small);
    const ui::Rect controls = ui::cut_right(field, 350, ui::space::small);
    ui::Rect charts = ui::cut_bottom(field, 140, ui::space::small);
    const ui::Rect lesson = ui::cut_top(field, 76, ui::space::small);

    show_field(gui, field);
    draw_range_lesson(pen, data().words, lesson, law_);
    draw_range_table(pen, data().words,
                     ui::cut_left(charts, std::max(410.0F, charts.width / 2), ui::space::small), run_);
    draw_turn_plot(pen, data().words, charts, run_, flown_.turn_rate, tick_);
    show_controls(gui, controls);
    aim_by_pointer(gui, field);
    refly();
}

void RangeScreen::show_field(ui::Gui& gui, ui::Rect area) {
    ui::Pen& pen = gui.pen();
    const ui::Rect screen = pen.screen();
    const float scale = pen.scale();
    view_.camera().set_viewport(pen.painter().size(),
                                {area.x * scale, area.y * scale, (screen.right() - area.right()) * scale,
                                 (screen.bottom() - area.bottom()) * scale});
    view_.draw(pen.painter(), clock_.blend());
    pen.resume();
    draw_range_trails(pen, data().words, view_.camera(), run_, law_, tick_);
}

void RangeScreen::aim_by_pointer(const ui::Gui& gui, ui::Rect area) {
    const ui::MenuInput& input = gui.input();
    const bool began = input.click && area.contains(gui.pointer());
    aiming_ = began || (aiming_ && input.dragging);
    if (aiming_) {
        const Degrees heading = bearing(centre_of(plan_.field.start), view_.camera().to_world(input.pointer));
        shot_.launch = std::round(turn_between(plan_.line_to(shot_.lane), heading));
    }
    if (began) {
        replay();
    }
}

void RangeScreen::show_controls(ui::Gui& gui, ui::Rect area) {
    const ui::Words& words = data().words;
    gui.pen().panel(area);
    area = area.inset(14);
    gui.pen().text(ui::cut_top(area, 40, ui::space::small), words("range.title"), ui::type::heading);
    const ui::Rect buttons = ui::cut_bottom(area, ui::space::row, ui::space::small);
    const float height = std::min(ui::space::row, area.height / 11 - ui::space::tight);
    const auto row = [&] { return ui::cut_top(area, height, ui::space::tight); };

    if (ui::button(gui, row(), words("range.practise"),
                   {.primary = true,
                    .align = ui::Align::left,
                    .detail = words("range.practise_detail"),
                    .sound = "start"})) {
        go(to::RangeDrive{law_});
    }

    std::vector<std::string> names;
    names.reserve(plan_.lanes.size());
    for (const range::Lane& lane : plan_.lanes) {
        names.push_back(words.phrase_or("range." + lane.name, lane.name));
    }
    int lane = static_cast<int>(shot_.lane);
    ui::choice(gui, row(), words("range.drone"), lane, names);
    shot_.lane = static_cast<std::size_t>(lane);

    names.clear();
    for (const std::string_view law : names_of(Guidance{})) {
        names.push_back(words("range." + std::string(law)));
    }
    int law = static_cast<int>(law_);
    ui::choice(gui, row(), words("range.law"), law, names);
    law_ = static_cast<Guidance>(law);
    ui::toggle(gui, row(), words("range.all_laws"), all_laws_);

    ui::slider(gui, row(), words("range.ratio"), shot_.navigation_ratio, {1, 8, 0.5F},
               words.decimal(shot_.navigation_ratio, 1));
    ui::slider(gui, row(), words("range.speed"), shot_.speed, {8, 24, 1}, fmt::format("{:.0f}", shot_.speed));
    ui::slider(gui, row(), words("range.turn_limit"), shot_.turn_rate, {30, 360, 10},
               words("unit.degrees_a_second", {{"number", words.decimal(shot_.turn_rate, 0)}}));
    ui::slider(gui, row(), words("range.launch"), shot_.launch, launch_angles,
               fmt::format("{:.0f}°", shot_.launch + 0.0F));
    ui::slider(gui, row(), words("range.wind"), shot_.wind, {-6, 6, 1},
               fmt::format("{:.0f}", shot_.wind + 0.0F));
    ui::toggle(gui, row(), words("range.slow_motion"), slow_motion_);
    gui.pen().paragraph(ui::padded(area, ui::space::tight, ui::space::tight), words("range.help"),
                        ui::type::note.sized(14));

    if (ui::button(gui, ui::column_of(buttons, 0, 2, ui::space::small), words("menu.back"),
                   {.sound = "back"}) ||
        gui.input().back) {
        close();
    }
    if (ui::button(gui, ui::column_of(buttons, 1, 2, ui::space::small), words("range.fire"), {.sound = ""})) {
        replay();
    }
}

} // namespace ib::client
