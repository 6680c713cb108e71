#pragma once

#include "base/protocol/frame.hpp"
#include "client/audio/effects/clip.hpp"
#include "client/audio/listener.hpp"

#include <array>

namespace ib::audio {

/// The looped effects that run all through a battle.
inline constexpr auto hum_names = name_list("engine", "tracks", "booster", "enemy_engine", "missile_motor");

/// In the order of `hum_names`.
using Hums = std::array<Placing, hum_names.size()>;

Hums hums_of(const Frame& frame, Listener listener);

/// How something at `point` sounds: to the side where it is seen, and fainter and duller far away.
Placing placing_at(Vec2 point, Listener listener);

} // namespace ib::audio
