#include "records/replay/game_version.hpp"

namespace ib::replay {

std::string game_version() {
    return IRONBEARING_VERSION;
}

} // namespace ib::replay
