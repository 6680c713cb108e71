#pragma once

#include "audio/effects/effect.hpp"

namespace ib {
class DataTable;
}

namespace ib::audio {

Effect read_effect(std::string name, DataTable& table);

} // namespace ib::audio
