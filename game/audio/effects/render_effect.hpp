#pragma once

#include "audio/effects/clip.hpp"
#include "audio/effects/effect.hpp"

namespace ib::audio {

/// One of the effect's takes, counted from 0. The same take always sounds the same.
Clip render(const Effect& effect, int take);

} // namespace ib::audio
