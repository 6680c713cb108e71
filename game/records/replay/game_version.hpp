#pragma once

#include <string>

namespace ib::replay {

/// Of this program, such as "1.0.0". Each replay carries it.
std::string game_version();

} // namespace ib::replay
