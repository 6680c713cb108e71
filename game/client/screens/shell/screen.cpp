#include "client/screens/shell/screen.hpp"

#include "client/screens/shell/game.hpp"

namespace ib::screens {

void Screen::close() {
    game_.screens.close(*this);
}

} // namespace ib::screens
