#include "client/screens/pause/pause_screen.hpp"

#include "client/battle/battle_mode.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/page.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

PauseScreen::PauseScreen(Context context, to::Pause pause)
    : Screen(std::move(context)), pause_(std::move(pause)) {
    sound().set_paused(true);
    sound().play("pause");
}

void PauseScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (user().controls().pressed(input, Action::pause)) {
        close();
    }
}

void PauseScreen::show(Gui& gui) {
    Rect inside = dialogue(gui, {720, 440});
    show_menu(gui, cut_left(inside, 300, 32));
    show_controls(gui.pen(), inside);
    if (gui.input().back) {
        close();
    }
}

void PauseScreen::show_menu(Gui& gui, Rect area) {
    const Words& words = data().words;

    gui.pen().text(cut_top(area, 18), words.level_text(pause_.level_name), type::caption.elided());
    gui.pen().text(cut_top(area, 44, 12), words("pause.title"), type::heading);

    int row = 0;
    const auto item = [&](std::string_view key, std::string detail = "") {
        const bool first = row == 0;
        return button(gui, row_of(area, row++, 6, space::small), words(key),
                      {.primary = first, .align = Align::left, .detail = std::move(detail)});
    };
    if (item("pause.resume")) {
        close();
    }
    if (item("pause.restart")) {
        pause_.battle.restart();
    }
    if (item("difficulty.title", difficulty_text(chosen_category(), words))) {
        go(to::DifficultyChoice{.in_battle = true});
    }
    if (item("guide.title")) {

        go(to::FieldGuide{});
    }
    if (item("options.title")) {
        go(to::Options{});
    }
    if (item("pause.leave")) {
        pause_.battle.leave();
    }
}

void PauseScreen::show_controls(Pen& pen, Rect area) const {
    constexpr auto shown =
        name_list("drive", "aim", "fire", "missile", "lock", "unlock", "boost", "mine", "flare", "restart");
    pen.painter().rounded_rect(area, space::corner, faded(colours::night, 0.6F));
    area = padded(area, 20, 12);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        Rect row = row_of(area, static_cast<int>(index), shown.size());
        const std::vector<Span> keys = prompts().spans(fmt::format("{{{}}}", shown[index]));
        const TextStyle style = type::body.flush_right().elided();
        const Vec2 size = pen.measure(keys, 180, style);
        pen.paragraph(Rect::around(cut_right(row, size.x, space::small).centre(), size), keys, style);
        pen.text(row, data().words(fmt::format("action.{}", shown[index])),
                 type::body.in(colours::muted).elided());
    }
}

} // namespace ib::client
