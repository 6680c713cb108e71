#include "client/screens/menus/options_screen.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"
#include "client/panels/player_name.hpp"
#include "client/screens/menus/language_list.hpp"
#include "client/shell/exports.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

enum class OptionsTab : std::uint8_t { general, picture, fighting, moving, files, about };

/// A setting that holds the name of one of an enum's values, or else one of `values`.
template <class Enum>
void choose_by_name(Form& form, const Words& words, std::string_view key, std::string& value,
                    std::vector<std::string> values = {}) {
    constexpr auto known = names_of(Enum{});
    values.insert(values.end(), known.begin(), known.end());
    std::vector<std::string> names;
    names.reserve(values.size());
    for (const std::string& name : values) {
        names.push_back(words(fmt::format("{}_{}", key, name)));
    }
    form.choice(key, value, values, names);
}

/// The left stick and the right, each over its dead zone.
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

void draw_palette_sample(Pen& pen, const Words& words, Rect box, const view::SignalColours& signals) {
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

} // namespace

void OptionsScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    const auto tilt = [&](std::string_view stick) {
        const auto push = [&](std::string_view way) {
            return input.amount(*platform::control_named(fmt::format("pad_{}_stick_{}", stick, way)));
        };
        return Vec2{push("right") - push("left"), push("down") - push("up")};
    };
    sticks_ = {tilt("left"), tilt("right")};
}

void OptionsScreen::show(Gui& gui) {
    if (!focus_beneath_languages_) {
        show_settings(gui);
    } else if (show_language_list(gui, *this)) {
        gui_memory().focus = *focus_beneath_languages_;
        focus_beneath_languages_.reset();
        gui.end_drag(); // or the same press would take hold of a slider
        gui.keep_moving();
    }
}

void OptionsScreen::show_settings(Gui& gui) {
    const Words& words = data().words;
    auto [header, body, footer] = page(gui, words("options.title"));
    tabs(gui, header, tab_,
         std::array{words("options.general"), words("options.picture"), words("options.fighting"),
                    words("options.moving"), words("files.title"), words("about.title")});

    Form form(gui, words, {}, static_cast<OptionsTab>(tab_) == OptionsTab::general ? 47 : 54);
    const Rect left = column_of(body, 0, 2, space::medium);
    const Rect right = column_of(body, 1, 2, space::medium);
    BindingsTable::Remark remark;
    switch (static_cast<OptionsTab>(tab_)) {
    case OptionsTab::general: show_general(gui, form, left, right); break;
    case OptionsTab::picture: show_picture(gui.pen(), form, left, right); break;
    case OptionsTab::fighting:
        remark = bindings_.show(gui, body, footer, BindingsTable::Half::fighting);
        break;
    case OptionsTab::moving: remark = bindings_.show(gui, body, footer, BindingsTable::Half::moving); break;
    case OptionsTab::files: show_files(gui, form, left, right); break;
    case OptionsTab::about: draw_about_page(gui.pen(), words, body, credits_); break;
    }
    if (form.changed()) {
        user().settings_changed();
    }
    if (page_footer(gui, prompts(), footer, form.help() + remark.text,
                    remark.warns ? colours::danger : colours::muted)) {
        close();
    }
}

void OptionsScreen::show_general(Gui& gui, Form& form, Rect left, Rect right) {
    career::Settings& settings = user().settings;
    const Words& words = data().words;
    form.move_to(left);
    form.heading("options.interface");
    if (button(gui, form.row(), words("options.language"),
               {.align = Align::left, .detail = words.language().name})) {
        focus_beneath_languages_ = std::exchange(gui_memory().focus, chosen_language(*this));
        gui.keep_moving();
    }
    form.share("options.interface_size", settings.interface_size,
               {career::smallest_interface, career::largest_interface});
    form.toggle("options.hints", settings.hints);
    form.toggle("options.ghost", settings.ghost);
    form.heading("options.sound");
    form.share("options.master_volume", settings.master_volume);
    form.share("options.effects_volume", settings.effects_volume);
    form.share("options.music_volume", settings.music_volume);

    form.move_to(right);
    form.heading("options.progress");
    form.toggle("options.open_everything", settings.open_everything);
    form.heading("options.gamepad");
    const float rumble_before = settings.rumble;
    form.share("options.rumble", settings.rumble);
    if (settings.rumble != rumble_before) {
        user().rumble({1, 0.15F});
    }
    form.share("options.dead_zone", settings.dead_zone, {0.05F, 0.5F});

    draw_stick_sample(gui.pen(), words, padded(form.rest(), 0, 3).moved({0, -3}), sticks_,
                      settings.dead_zone);
}

void OptionsScreen::show_picture(Pen& pen, Form& form, Rect left, Rect right) {
    career::Settings& settings = user().settings;
    const Words& words = data().words;
    const std::vector<int> caps{0, 30, 60, 90, 120, 144, 240, 360};
    std::vector<std::string> cap_names(caps.size());
    std::ranges::transform(caps, cap_names.begin(), [&](int cap) {
        return words(cap == 0 ? "options.frame_cap_display" : "unit.frames", {{"number", cap}});
    });
    form.move_to(left);
    form.heading("options.display");
    form.toggle("options.fullscreen", settings.fullscreen);
    if (user().browser == nullptr) {
        form.toggle("options.vsync", settings.vsync);
    }
    form.choice("options.frame_cap", settings.frame_cap, caps, cap_names);
    choose_by_name<view::Quality>(form, words, "options.quality", settings.quality,
                                  {std::string(career::automatic_quality)});
    const float left_end = form.rest().y;

    form.move_to(right);
    form.heading("options.comfort");
    form.share("options.shake", settings.shake);
    form.share("options.flash", settings.flash);
    form.share("options.brighten", settings.brighten);
    choose_by_name<view::Palette>(form, words, "options.palette", settings.palette);
    const Rect below =
        Rect::between({left.x, std::max(left_end, form.rest().y) + space::small}, right.bottom_right());
    draw_palette_sample(pen, words, below, data().looks.signals(user().view_options().palette));
}

void OptionsScreen::show_files(Gui& gui, Form& form, Rect left, Rect right) {
    const Words& words = data().words;
    const auto pressed = [&](std::string_view key) {
        const bool was_pressed = button(gui, form.row(), words(key), {.align = Align::left});
        form.explain(key);
        return was_pressed;
    };
    form.move_to(left);
    form.heading("files.backup");
    if (pressed("files.save")) {
        export_backup(context());
    }
    if (pressed("files.load")) {
        ask_for_file(context(), {to::Chooser::Wanted::backup});
    }
    const float bottom = form.rest().y - 6;
    form.heading("replay.title");
    const std::string name = on_one_line(user().name());
    if (button(gui, form.row(), words("options.name"),
               {.align = Align::left, .detail = name.empty() ? words("facts.unnamed") : name})) {
        ask_for_name(*this);
    }
    form.explain("options.name");

    form.move_to(right);
    form.heading("files.where");
    const Rect panel = Rect::between(form.rest().top_left(), {right.right(), bottom});
    std::error_code harmless;
    gui.pen().panel(panel);
    gui.pen().paragraph(panel.inset(space::medium),
                        user().browser != nullptr
                            ? words("files.in_browser")
                            : absolute(library().user_folder, harmless).lexically_normal().string(),
                        type::body.in(colours::muted).elided());
}

} // namespace ib::client
