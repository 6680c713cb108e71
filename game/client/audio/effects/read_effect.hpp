#pragma once

#include "client/audio/effects/effect.hpp"

namespace ib {
class DataTable;
}

namespace ib::audio {

/// `effect` with the keys that the table gives.
Effect read_effect(Effect effect, DataTable& table);

} // namespace ib::audio
