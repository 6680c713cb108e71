#pragma once

#include "client/audio/effects/clip.hpp"
#include "client/audio/effects/effect.hpp"

namespace ib::audio {

/// One of the effect's takes, counted from 0. The same take always sounds the same.
Clip render(const Effect& effect, int take);

} // namespace ib::audio
