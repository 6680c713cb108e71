#include "client/screens/editor/rehearsal_screen.hpp"

#include "client/hud/clock_text.hpp"
#include "client/screens/editor/orders.hpp"

namespace ib::screens::editing {
namespace {

match::Setup rehearsal_of(Desk& desk) {
    desk.bench.interrupt();
    match::Setup setup = desk.game.setup_for(desk.bench.document.level());
    setup.rules = desk.bench.document.rules();
    return setup;
}

} // namespace

RehearsalScreen::RehearsalScreen(Game& game, Desk& desk)
    : BattleScreen(game, rehearsal_of(desk)), desk_(desk) {
    keep_no_replays();
}

void RehearsalScreen::update(const platform::Input& input, Seconds elapsed) {
    if (input.any_pressed({order_named("play").keys})) {
        close();
    } else {
        BattleScreen::update(input, elapsed);
    }
}

void RehearsalScreen::show(Gui& gui) {
    BattleScreen::show(gui);
    if (game().screens.top() != this || game().device == platform::Device::pad) {
        return;
    }
    Pen& pen = gui.pen();
    const std::array spans{Span{std::string(order_named("play").keys), true},
                           Span{" " + game().words("editor.back_to_editor")}};
    const TextStyle style = type::note.in(colours::text);
    const Vec2 size = pen.measure(spans, 400, style);
    const Rect text{28, 84, size.x, size.y};
    pen.panel(padded(text, -12, -6), 0.85F);
    pen.paragraph(text, spans, style);
}

void RehearsalScreen::settled() {
    const match::Match& match = battle().match();
    const bool won = match.outcome() == Outcome::won;
    desk_.note = {game().words(won ? "editor.won" : "editor.lost", {{"time", clock_text(match.ticks())}}),
                  won ? colours::good : colours::gold};
}

} // namespace ib::screens::editing
