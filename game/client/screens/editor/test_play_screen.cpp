#include "client/screens/editor/test_play_screen.hpp"

#include "client/panels/way_back.hpp"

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
    if (on_top() && user().device != platform::Device::pad) {
        draw_way_back(gui.pen(), data().words, play_.leave_key);
    }
}

} // namespace ib::client
