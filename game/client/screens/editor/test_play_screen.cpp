#include "client/screens/editor/test_play_screen.hpp"

#include "client/hud/phrases.hpp"

namespace ib::client {

using namespace ui;

TestPlayScreen::TestPlayScreen(const Context& context, results::Scorekeeper& scorekeeper, to::TestPlay play)
    : BattleMode(context, scorekeeper, context.user.setup_for(context.data->rules, play.level),
                 {results::Counting::test_play}),
      play_(std::move(play)) {}

void TestPlayScreen::update(const platform::Input& input, Seconds elapsed) {
    if (input.pressed(play_.leave_key)) {
        close();
    } else {
        BattleMode::update(input, elapsed);
    }
}

void TestPlayScreen::show(Gui& gui) {
    BattleMode::show(gui);
    if (!on_top() || user().device == platform::Device::pad) {
        return;
    }
    Pen& pen = gui.pen();
    const std::array spans{Span{play_.leave_key, true}, Span{" " + data().words("editor.back_to_editor")}};
    const TextStyle style = type::note.in(colours::text);
    const Vec2 size = pen.measure(spans, 400, style);
    const Rect text{pen.screen().right() - 28 - size.x, 84, size.x, size.y};
    pen.panel(padded(text, -12, -6), 0.85F);
    pen.paragraph(text, spans, style);
}

} // namespace ib::client
