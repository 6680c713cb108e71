#include "client/screens/battle/pause_screen.hpp"

#include "client/screens/battle/battle_screen.hpp"
#include "client/screens/common/frames.hpp"
#include "client/screens/common/phrases.hpp"
#include "client/screens/menus/difficulty_screen.hpp"
#include "client/screens/menus/guide_screen.hpp"
#include "client/screens/menus/options_screen.hpp"

#include <fmt/core.h>

namespace ib::screens {

using namespace ui;

PauseScreen::PauseScreen(Game& game, BattleScreen& paused) : Screen(game), paused_(paused) {
    game.sound.set_paused(true);
    game.sound.play("pause");
}

void PauseScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (game().controls.pressed(input, Action::pause)) {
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
    const Words& words = game().words;
    const match::Setup& setup = paused_.battle().match().setup();
    gui.pen().text(cut_top(area, 18), words.level_text(setup.level->name), type::caption.elided());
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
        paused_.restart();
    }
    if (item("difficulty.title", category_text(game().category(), words))) {
        game().open<DifficultyScreen>(DifficultyScreen::From::battle);
    }
    if (item("guide.title")) {
        paused_.enter_in_field_guide();
        game().open<GuideScreen>();
    }
    if (item("options.title")) {
        game().open<OptionsScreen>();
    }
    if (item("pause.leave")) {
        paused_.close();
    }
}

void PauseScreen::show_controls(Pen& pen, Rect area) const {
    constexpr auto shown =
        name_list("drive", "aim", "fire", "missile", "lock", "unlock", "boost", "mine", "flare", "restart");
    pen.painter().rounded_rect(area, space::corner, faded(colours::night, 0.6F));
    area = padded(area, 20, 12);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        Rect row = row_of(area, static_cast<int>(index), shown.size());
        const std::vector<Span> keys = game().prompts().spans(fmt::format("{{{}}}", shown[index]));
        const TextStyle style = type::body.flush_right().elided();
        const Vec2 size = pen.measure(keys, 180, style);
        pen.paragraph(Rect::around(cut_right(row, size.x, space::small).centre(), size), keys, style);
        pen.text(row, game().words(fmt::format("action.{}", shown[index])),
                 type::body.in(colours::muted).elided());
    }
}

} // namespace ib::screens
